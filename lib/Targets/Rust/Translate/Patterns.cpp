// Fills in the placeholders of a rule. docs/mappings.md says what each means.

#include "Writers.h"

#include "decuda/Analysis/Matching.h"
#include "decuda/Analysis/Variables.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda::rust {
using namespace clang;

namespace {

/// How tightly a pattern holds together, by what stands outside its brackets.
Level patternLevel(llvm::StringRef Pattern) {
  std::string Outside;
  int Depth = 0;
  for (const char Byte : Pattern) {
    Depth -= llvm::StringRef(")]}").contains(Byte) ? 1 : 0;
    if (Depth == 0)
      Outside += Byte;
    Depth += llvm::StringRef("([{").contains(Byte) ? 1 : 0;
  }
  if (Outside.starts_with("if ") || Outside.starts_with("match ") ||
      Outside.starts_with("{"))
    return Level::Block;
  Level Binds =
      Outside.find_first_of("*-!&") == 0 ? Level::Unary : Level::Postfix;
  for (const llvm::StringRef Word : llvm::drop_begin(llvm::split(Outside, ' ')))
    if (Word == "as")
      Binds = std::min(Binds, Level::Cast);
    else if (llvm::all_of(Word, llvm::isPunct) && !Word.contains('_'))
      Binds = std::min(
          Binds, Word.ends_with("=") &&
                         !llvm::is_contained({"==", "!=", "<=", ">="}, Word)
                     ? Level::Assignment
                     : Level::Or);
  return Binds;
}

/// Whether a method also exists for const objects, and so changes nothing.
bool hasConstTwin(const CXXMethodDecl &Method) {
  return Method.isConst() || Method.isStatic() ||
         llvm::any_of(Method.getParent()->lookup(Method.getDeclName()),
                      [&](const NamedDecl *Other) {
                        const auto *Twin = dyn_cast_or_null<CXXMethodDecl>(
                            Other->getAsFunction());
                        return Twin && Twin->isConst() &&
                               Twin->getNumParams() == Method.getNumParams();
                      });
}

bool isNull(const Expr &Node) {
  return Node.getType()->isNullPtrType() ||
         isa<GNUNullExpr>(Node.IgnoreImplicit());
}

/// Whether it is such as `v[i]` on a std::vector<bool>, whose proxy stands for
/// a place in the vector.
bool isElementOfBits(const Expr &Node) {
  return isStandard(Node.getType(), "_Bit_reference") && isa<CallExpr>(Node) &&
         isa_and_nonnull<CXXMethodDecl>(cast<CallExpr>(Node).getCalleeDecl());
}

/// The pointer to an object that a `void *` is made from, or else that itself.
const Expr *beforeVoidPointer(const Expr &Node, const ASTContext &Context) {
  const auto *Cast = dyn_cast<CastExpr>(Node.IgnoreParens());
  const Expr *Inner = Cast ? Cast->getSubExpr() : nullptr;
  const bool IsPlain = Inner && Inner->isPRValue() &&
                       Node.getType()->isVoidPointerType() &&
                       Inner->getType()->isObjectPointerType() &&
                       !Inner->getType()->isVariablyModifiedType() &&
                       (isConst(Node.getType()->getPointeeType(), Context) ||
                        !isConst(Inner->getType()->getPointeeType(), Context));
  return IsPlain ? beforeVoidPointer(*Inner, Context) : &Node;
}

/// The call may have written the argument with a typedef's shorter name.
const TemplateArgument &asWritten(const TemplateArgument &Argument,
                                  unsigned Index, const LibraryCall &Call) {
  const auto *Node = dyn_cast<CallExpr>(Call.Node);
  const auto *Named =
      Node ? dyn_cast<DeclRefExpr>(Node->getCallee()->IgnoreParenImpCasts())
           : nullptr;
  return Named && Index < Named->getNumTemplateArgs() &&
                 Argument.getKind() == TemplateArgument::Type
             ? Named->template_arguments()[Index].getArgument()
             : Argument;
}

/// Takes the brackets from the "<T>::" that Text starts with, if T is a path.
std::string withPlainPath(llvm::StringRef Text) {
  const auto [Type, Rest] = Text.drop_front().split(">::");
  return Text.starts_with("<") && Type.find_first_of("<([* ") == Type.npos
             ? (Type + "::" + Rest).str()
             : Text.str();
}

/// Whether Rust takes the argument's type from the function that it calls.
bool infersArgument(unsigned Index, const LibraryCall &Call,
                    llvm::StringRef Pattern, const Translation &Unit) {
  if (Index >= Call.Types.size() || Call.Types[Index]->isReferenceType())
    return false;
  if (Call.Types[Index]->isPointerType() &&
      Call.Types[Index]->getPointeeType()->isVoidPointerType())
    return false;
  return Pattern.starts_with("libc::") ||
         Pattern.starts_with("decuda::Dim3::") ||
         Pattern.starts_with("decuda::heap::") ||
         (Call.Callee->isExternC() && Unit.is(*Call.Callee, Trait::HostOnly));
}

} // namespace

Code LibraryWriter::libraryArgument(unsigned Index, const LibraryCall &Call) {
  const Expr &Given = *Call.Arguments[Index];
  if (Index >= Call.Types.size())
    return isScopedEnum(Given.getType(), Unit)
               ? expressions().convertNumber(
                     expressions().value(Given), Given.getType(),
                     Given.getType()->getAsEnumDecl()->getPromotionType())
               : expressions().value(Given);
  const QualType Type = Call.Types[Index];
  if (const auto *Cast = dyn_cast<CastExpr>(Given.IgnoreParens());
      Cast && Index == 0 && Unit.is(*Call.Callee, Trait::Allocates)) {
    const QualType Pointer = Cast->getSubExpr()->getType()->getPointeeType();
    if (!Pointer.isNull() && !Pointer.isConstQualified() &&
        Pointer->isObjectPointerType() &&
        !isConst(Pointer->getPointeeType(), Context))
      return expressions().value(*Cast->getSubExpr());
  }
  if (!Type->isReferenceType())
    return expressions().convertNumber(expressions().value(Given),
                                       Given.getType(), Type);
  if (Type->getPointeeType().isConstQualified() ||
      Type->isRValueReferenceType())
    return Given.getType()->isScalarType() ? expressions().value(Given)
                                           : expressions().expression(Given);
  return expressions().expression(Given);
}

Code LibraryWriter::symbolAddress(const Expr &Argument, QualType Parameter) {
  const Expr *Named = Argument.IgnoreParenCasts();
  if (const auto *Unary = dyn_cast<UnaryOperator>(Named);
      Unary && Unary->getOpcode() == UO_AddrOf)
    Named = Unary->getSubExpr()->IgnoreParens();
  const Text Wanted = "*const " + library("core::ffi::c_void");
  const auto *Reference = dyn_cast<DeclRefExpr>(Named);
  if (Reference && isa<FunctionDecl>(Reference->getDecl()))
    return castTo(
        {calls().functionPath(*cast<FunctionDecl>(Reference->getDecl()))},
        Wanted);
  if (const VarDecl *Variable = variableIn(Named);
      Variable && spaceOf(*Variable) && !isNamedConstant(*Variable)) {
    types().type(Variable->getType());
    return castTo({"&raw const " + Draft.reference(*Variable), Level::Unary},
                  Wanted);
  }
  if (Parameter->isReferenceType() &&
      !Argument.getType()->isFunctionPointerType())
    return castTo(places().address(Argument, true), Wanted);
  return expressions().convertPointer(
      expressions().value(Argument), Argument.getType(),
      Context.getPointerType(Context.VoidTy.withConst()));
}

Code LibraryWriter::placeholder(llvm::StringRef Kind, unsigned Index,
                                const LibraryCall &Call) {
  if (Kind == "result")
    return {types().type(Call.Node->getType())};
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
  if (Kind == "toconst")
    return {types().type(Call.Node->getType().getCanonicalType())
                    .starts_with("*const")
                ? ".cast_const()"
                : ""};
  // The type that is made may have a shorter name than its class.
  if (Kind == "Self" && isa<CXXConstructExpr>(Call.Node) &&
      Call.Node->getType()->getAsCXXRecordDecl() == Method->getParent())
    return {types().type(Call.Node->getType())};
  if (Kind == "Self" && Method)
    return {types().type(Context.getCanonicalTagType(Method->getParent()))};
  if (Kind == "ptrthis" && Call.Object)
    return places().address(calls().objectOf(*Call.Object), Method->isConst());
  if (Kind == "elements" && Call.Object) {
    const Code Object = calls().objectOf(*Call.Object);
    if (Method->isConst())
      return method(Object, "as_ptr");
    locals().mutate(Object);
    return method(Object, "as_mut_ptr");
  }
  if (Kind == "this" && Call.Object) {
    Code Object = calls().objectOf(*Call.Object);
    if (Method->isConst())
      return Object;
    // A proxy that is kept or passed on is only a copy of the element here.
    if (isStandard(Call.Object->getType(), "_Bit_reference") &&
        !isElementOfBits(*Call.Object->IgnoreUnlessSpelledInSource()))
      return Draft.fail("a store through a std::vector<bool>::reference");
    if (!hasConstTwin(*Method))
      locals().mutate(Object);
    return places().unborrowed(Object, *Call.Object, Call.Arguments);
  }
  if (std::optional<Code> Part =
          Call.Callee ? wrapperPlaceholder(Kind, Index, Call) : std::nullopt)
    return std::move(*Part);
  if (Kind == "invocation" && Call.Callee)
    return calls().invocation(Call.Object, Call.Arguments);
  if (Kind == "tuple" && Call.Callee)
    return {tupleOf(calls().arguments(
        Call.Arguments, Call.Callee->getType()->getAs<FunctionProtoType>()))};
  if (Kind == "number" && Call.Callee) {
    const std::vector<TemplateArgument> All = argumentsWithClass(*Call.Callee);
    if (Index < All.size() && All[Index].getKind() == TemplateArgument::Type &&
        (All[Index].getAsType()->isArithmeticType() ||
         isStandard(All[Index].getAsType(), "basic_string")))
      return {types().templateArgument(All[Index])};
  }
  if ((Kind == "T" || Kind == "new") && Call.Callee) {
    const std::vector<TemplateArgument> All = argumentsWithClass(*Call.Callee);
    if (Index < All.size() && Kind == "new")
      return objects().forwarded(All[Index].getAsType(), Call.Arguments);
    if (Index < All.size())
      return {types().templateArgument(asWritten(All[Index], Index, Call))};
  }
  if (Index < Call.Arguments.size()) {
    const Expr &Given = *Call.Arguments[Index];
    const QualType Type =
        Index < Call.Types.size() ? Call.Types[Index] : Given.getType();
    const auto *Named = dyn_cast<DeclRefExpr>(Given.IgnoreParenCasts());
    const Rule *How =
        Kind == "name" && Named ? Unit.ruleOf(*Named->getDecl()) : nullptr;
    if (How && How->Name)
      return {withLibraryMarks(*How->Name)};
    if (Kind.empty())
      return libraryArgument(Index, Call);
    if (Kind == "ptr")
      return places().address(Given,
                              isConst(Type.getNonReferenceType(), Context));
    if (Kind == "bytes")
      return expressions().value(*beforeVoidPointer(Given, Context));
    if (Kind == "own")
      return objects().owned(Given);
    if (Kind == "addr")
      return symbolAddress(Given, Type);
    if (Kind == "fn")
      return calls().callable(Given);
    if (Kind == "function" && Method)
      return calls().keptFunction(Given, *Method->getParent());
    if (Kind == "task")
      return calls().task(Call.Arguments.drop_front(Index));
    if (Kind == "type")
      return {types().type(Type.getNonReferenceType())};
  }
  return Call.Callee
             ? Draft.failAsUnknown(*Call.Callee, Unit.ruleOf(*Call.Callee))
             : Draft.fail("this macro");
}

/// Part as it stands in the place of Hole.
std::string LibraryWriter::argumentText(const Code &Part,
                                        const Placeholder &Hole, unsigned Index,
                                        llvm::StringRef Written,
                                        const LibraryCall &Call) const {
  const bool IsArgument = Hole.passes(Index) && Index < Call.Arguments.size();
  if (llvm::is_contained({"toconst", "bytes", "visits", "through"}, Hole.Kind))
    return Part.text();
  if ((Hole.Before.ends_with("printf!(") || Hole.Before.ends_with(".put(")) &&
      Hole.After.find_first_of(",)") == 0 && !Part.CString.empty())
    return Part.CString;
  if (Hole.Before.ends_with("number::convert(") && IsArgument &&
      isNull(*Call.Arguments[Index]))
    return library("decuda::number::Null");
  if ((!Hole.IsFirst && Hole.Before.trim().empty()) ||
      !standsAlone(Hole.Before, Hole.After))
    return Hole.After.starts_with(".") || Hole.After.starts_with("[")
               ? Part.receiver()
               : Part.at(Level::Unary);
  // These are the types that Rust gives a number without a suffix.
  const bool HasDefaultType =
      IsArgument && llvm::is_contained(
                        {"i32", "f64"},
                        numberType(Index < Call.Types.size()
                                       ? Call.Types[Index].getNonReferenceType()
                                       : Call.Arguments[Index]->getType(),
                                   Context));
  return (Part.IsLiteral && (HasDefaultType || Written.ends_with("[$0]"))) ||
                 (Hole.Kind.empty() &&
                  infersArgument(Index, Call, Written, Unit))
             ? Part.plain().Text
             : Part.text();
}

Code LibraryWriter::applyPattern(llvm::StringRef Written,
                                 const LibraryCall &Call) {
  const Text Marked = withLibraryMarks(Written);
  const Pattern Form(Marked);
  if (const auto &All = Form.Placeholders;
      All.size() == 1 && All[0].Before.empty() && Form.End.empty())
    return placeholder(All[0].Kind, All[0].Index, Call);
  // The placeholder that the pattern starts with.
  std::optional<Code> Head;
  // The shared references that it lends again.
  std::vector<Text> Reborrowed;
  const auto TextOf = [&](const Placeholder &Hole, unsigned Index) {
    const Code Part = placeholder(Hole.Kind, Index, Call);
    const bool IsHead = Hole.IsFirst && Hole.Before.empty();
    if (Hole.Kind.empty() &&
        (Hole.Before.ends_with("&mut ") ||
         (IsHead && Index < Call.Types.size() &&
          Call.Types[Index]->isLValueReferenceType() &&
          !Call.Types[Index]->getPointeeType().isConstQualified() &&
          !Hole.After.contains(" as "))))
      locals().mutate(Part);
    if (IsHead)
      Head = Part;
    if (Hole.Before.ends_with("&") && Part.Borrow && Part.IsReadOnly &&
        Part.Root && Hole.After.find_first_of(",)") == 0)
      Reborrowed.push_back(Part.Borrow.Text + Hole.After.front());
    // The support crate takes text by value too, which a rule cannot know.
    if (Hole.Kind.empty() && Hole.Before.ends_with("&") && !Part.IsPlace &&
        (isStandard(Call.Arguments[Index]->getType(), "basic_string") ||
         Call.Arguments[Index]->getType()->isCharType()))
      Draft.allow("clippy::needless_borrows_for_generic_args");
    if (Hole.After.find_first_of(".[") == 0 || Hole.Before.ends_with("&") ||
        Hole.Before.ends_with("&mut "))
      places().lend(Part, Hole.After.starts_with("["));
    return std::optional(argumentText(Part, Hole, Index, Written, Call));
  };
  Text Filled = Form.fill(Call.Arguments.size(), TextOf).value_or("");
  for (const Text &Name : Reborrowed)
    if (const size_t At = Filled.find("&*" + Name); At != Text::npos)
      Filled.erase(At, strlen("&*"));
  if (Written.starts_with("<$"))
    Filled = withPlainPath(Filled);
  const bool PassesAll =
      llvm::any_of(Form.Placeholders, [](const Placeholder &Hole) {
        return llvm::is_contained(
            {"tuple", "task", "function", "held", "whole", "owner"}, Hole.Kind);
      });
  for (const auto [Index, Given] : llvm::enumerate(Call.Arguments))
    if (!PassesAll && !Form.passes(Index) && !Given->isDefaultArgument() &&
        !isa<CXXConstructExpr>(Given->IgnoreImplicit()) &&
        Given->getType()->isScalarType() && changesState(*Given))
      Draft.warn(id::DroppedArgument,
                 "argument " + llvm::Twine(Index + 1) + " of '" +
                     qualifiedName(*Call.Callee) +
                     "' has a side effect, and is no longer evaluated",
                 "Evaluate it before the call");

  Code Whole(Filled, patternLevel(Written));
  Draft.NeedsRunTime |= Written.contains('(');
  // Whether such a cast changes anything depends on the use.
  if (Written.contains(" as $") || Written.contains(" as *"))
    Draft.allow("clippy::unnecessary_cast");
  const Expr &Node = *Call.Node;
  // Such as an engine's seed(), which replaces the value that it started with.
  if (Head && Head->Root && Written.starts_with("$this = ") &&
      !isa<CXXOperatorCallExpr>(Node))
    Draft.allow("unused_assignments");
  if (!Node.isGLValue() && !isElementOfBits(Node))
    return Whole;
  if (Whole.Exact.Binds == Level::Assignment && Head)
    return calls().assigned(Node, Filled + ";\n", *Head,
                            Call.Object ? *Call.Object : *Call.Arguments[0]);
  const bool IsPart = Head && !Written.contains('(');
  if (IsPart && Whole.Exact.Binds == Level::Postfix)
    return partOf(*Head, Filled.substr(Head->receiver().size()));
  if (Written.starts_with("*")) {
    Whole.IsPlace = Draft.MayBeUnsafe = true;
    Whole.IsReadOnly = isConst(Node.getType(), Context);
    Whole.Discarded = "_ = " + Filled + ";\n";
    return Whole;
  }
  if (isConst(Node.getType(), Context))
    return Whole;
  Code Place = prefixed("*", Whole);
  Place.IsPlace = true;
  Place.Borrow = Whole.Exact;
  Place.Discarded = Filled + ";\n";
  return Place;
}

} // namespace decuda::rust
