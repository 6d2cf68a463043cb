// What CUDA and the math library provide, by the rules of the mappings.

#include "FunctionWriter.h"

#include "decuda/Analysis/Matching.h"

namespace decuda::opencl {
using namespace clang;

namespace {

/// OpenCL C gets a value where C++ has a reference to const. A toolkit's
/// shuffles forward their value.
std::vector<QualType> valuesTaken(const FunctionDecl &Callee, bool IsShuffle) {
  std::vector<QualType> Types = typesTaken(Callee);
  for (QualType &Type : Types) {
    if (Type->isReferenceType() &&
        (Type->getPointeeType().isConstQualified() || IsShuffle))
      Type = Type->getPointeeType();
    Type = Type.getUnqualifiedType();
  }
  return Types;
}

/// Whether a pattern's text between these needs no parentheses of its own.
bool isDelimited(llvm::StringRef Before, llvm::StringRef After) {
  Before = Before.rtrim();
  return (Before.ends_with("(") || Before.ends_with(",") ||
          Before.ends_with("{")) &&
         (After.starts_with(")") || After.starts_with(",") ||
          After.starts_with("}"));
}

/// How tightly a pattern holds together, by what stands outside its brackets.
Level levelOf(llvm::StringRef Pattern) {
  int Depth = 0;
  for (const auto [Index, Byte] : llvm::enumerate(Pattern)) {
    Depth += (llvm::StringRef("([{").contains(Byte) ? 1 : 0) -
             (llvm::StringRef(")]}").contains(Byte) ? 1 : 0);
    if (Depth == 0 && Byte == ' ')
      return Level::Binary;
  }
  return llvm::isAlpha(Pattern.empty() ? ' ' : Pattern.front()) ||
                 Pattern.starts_with("$")
             ? Level::Postfix
             : Level::Unary;
}

} // namespace

/// OpenCL's built-in functions are overloaded, and convert nothing.
Code FunctionWriter::converted(const Expr &Argument, QualType Type) {
  if (Type->isReferenceType())
    return address(Argument);
  if (const std::optional<Passed> Inner = behindLastResort(Argument))
    return converted(*Inner->Value, Inner->Type);
  const Expr *Written = &Argument;
  while (isa<ImplicitCastExpr, MaterializeTemporaryExpr, FullExpr,
             CXXDefaultArgExpr>(Written))
    Written = isa<CXXDefaultArgExpr>(Written)
                  ? wrappedBy(*Written)
                  : llvm::cast<Expr>(*Written->child_begin());
  const llvm::StringRef Word = numberWord(Type);
  if (Word.empty() || Word == "bool" ||
      Word == numberWord(Written->getType()) ||
      (Word == "int" && isa<BinaryOperator>(Written->IgnoreParens()) &&
       llvm::cast<BinaryOperator>(Written->IgnoreParens())->isComparisonOp()))
    return expression(Argument);
  if (isa<IntegerLiteral, FloatingLiteral>(Written) &&
      Written->getBeginLoc().isFileID() &&
      Word == numberWord(Argument.getType()))
    return made(Argument, *Constants::fold(Argument, Context));
  Code Item = expression(Argument);
  const bool IsLoose = Item.Binds > Level::Unary;
  surround(Item, "(" + Word.str() + (IsLoose ? ")(" : ")"), IsLoose ? ")" : "",
           Level::Unary);
  return Item;
}

/// What a placeholder other than an argument's stands for; empty if nothing.
std::string FunctionWriter::placeholder(const Placeholder &Part,
                                        const Expr &Node, const CallParts &Call,
                                        llvm::ArrayRef<QualType> Types) {
  const auto SpaceOf = [&](const Expr &Place) {
    const Spaces Where =
        spaces(Place.getType()->isPointerType() ? Solved.value(Place)
                                                : Solved.address(Place));
    return Where[0] == AddressSpace::Generic ? "" : spaceName(Where[0]).str();
  };
  const llvm::StringRef Name = Part.Kind;
  const unsigned Index = Part.Index;
  if (Name == "warp" || Name == "status") {
    (Name == "warp" ? Result.Needs.Warp : Result.Needs.Status) = true;
    return "decuda_" + Name.str();
  }
  if (Name == "heap") {
    Result.Needs.Heap = true;
    return "decuda_heap";
  }
  if (Name == "active")
    return Idling.Flags.lookup_or(&Node, "true");
  if (Name == "result")
    return Spelled.word(Node.getType());
  if (Name == "spacethis")
    return Call.Object ? SpaceOf(*Call.Object) : "";
  // A static method may be called on an object too.
  if (const auto *Written = dyn_cast<CallExpr>(&Node);
      Written && Name == "this" && !Call.Object)
    if (const auto *Member =
            dyn_cast<MemberExpr>(Written->getCallee()->IgnoreImpCasts()))
      return text(*Member->getBase(), Level::Postfix);
  if (Name == "this" && Call.Object) {
    const bool IsPointer = Call.Object->getType()->isPointerType();
    const Code Object = IsPointer ? expression(*Call.Object) : Code();
    if (llvm::cast<CXXMethodDecl>(Call.Callee)->isConst())
      return text(IsPointer ? dereferenced(*Call.Object, Object)
                            : expression(*Call.Object),
                  Level::Postfix);
    return text(IsPointer ? Object : address(*Call.Object), Level::Postfix);
  }
  if (Name == "space" && Index < Call.Arguments.size())
    return SpaceOf(*Call.Arguments[Index]);
  if (Name == "type" && Index < Types.size())
    return Spelled.word(Types[Index]->isPointerOrReferenceType()
                            ? Types[Index]->getPointeeType()
                            : Types[Index]);
  const std::vector<TemplateArgument> Arguments =
      argumentsWithClass(*Call.Callee);
  if (Name != "T" || Index >= Arguments.size())
    return "";
  return Arguments[Index].getKind() == TemplateArgument::Type
             ? Spelled.word(Arguments[Index].getAsType())
         : Arguments[Index].getKind() == TemplateArgument::Integral
             ? llvm::toString(Arguments[Index].getAsIntegral(), 10)
             : "";
}

std::optional<Code>
FunctionWriter::applyPattern(llvm::StringRef Form, const Expr &Node,
                             const CallParts &Call,
                             llvm::ArrayRef<QualType> Types) {
  const auto Argument = [&](size_t Index) {
    return Index < Types.size()
               ? converted(*Call.Arguments[Index], Types[Index])
               : expression(*Call.Arguments[Index]);
  };
  // A call that only changes its name keeps its layout.
  std::string InOrder;
  for (const size_t Index : llvm::seq(Call.Arguments.size()))
    InOrder += (Index ? ", $" : "$") + std::to_string(Index);
  const Level Binds = levelOf(Form);
  const bool IsRenaming =
      Binds != Level::Binary && Form.consume_back("(" + InOrder + ")");
  // The address space of a pointer would be lost on its way through the bytes.
  const std::string Copy =
      Pattern(Form).has("copy") && Solved.value(Node).empty()
          ? temporary(Node.getType(), {}, "copy")
          : "";
  const std::optional<std::string> Text = Pattern(Form).fill(
      Call.Arguments.size(),
      [&](const Placeholder &Part,
          unsigned Index) -> std::optional<std::string> {
        if (!Part.Kind.empty()) {
          std::string Word =
              Part.Kind == "copy" ? Copy : placeholder(Part, Node, Call, Types);
          return Word.empty() ? std::nullopt : std::optional(std::move(Word));
        }
        if (Index >= Call.Arguments.size())
          return std::nullopt;
        const bool IsAccessed = Part.After.starts_with(".") ||
                                Part.After.starts_with("[") ||
                                Part.After.starts_with("->");
        return text(Argument(Index), isDelimited(Part.Before, Part.After)
                                         ? Level::Binary
                                     : IsAccessed ? Level::Postfix
                                                  : Level::Unary);
      });
  if (!Text)
    return std::nullopt;
  std::vector<Code> Arguments;
  for (size_t Index = 0; IsRenaming && Index < Call.Arguments.size(); ++Index)
    Arguments.push_back(Argument(Index));
  Code Item = IsRenaming ? assemble(Node, *Text, std::move(Arguments), {})
                         : made(Node, *Text);
  Item.Binds = Binds;
  return Item;
}

Code FunctionWriter::mappedCall(const Expr &Node, const CallParts &Call) {
  const FunctionDecl &Callee = *Call.Callee;
  const Origin Owner = Whole.originOf(Callee);
  const bool IsLibrary = Owner == Origin::System && Callee.getIdentifier() &&
                         !Callee.isCXXClassMember();
  const NameUse *Use = isa<CallExpr>(Node) ? From.Code.cudaName(Node) : nullptr;
  const bool IsGroupShuffle =
      Use && Use->is(Trait::Shuffle) && Use->is(Trait::GroupWide);
  const std::vector<QualType> Types = valuesTaken(Callee, IsGroupShuffle);
  UseFacts Facts{
      .ArgumentCount = llvm::count_if(
          Call.Arguments,
          [](const Expr *Argument) { return !Argument->isDefaultArgument(); }),
      .Parameters = (IsLibrary && !Node.isGLValue()) || IsGroupShuffle
                        ? parameterTypes(Types, Context)
                        : parameterTypes(Callee)};
  std::string Name = qualifiedName(Callee);
  if (IsLibrary) {
    llvm::StringRef Own = Callee.getName();
    Own.consume_front("__builtin_");
    Name = Own;
  }
  // A method goes by the type of its object, which the analysis has seen to.
  if (Use && Callee.isCXXClassMember())
    Name = Use->Name;
  const Rule *Chosen =
      Owner == Origin::Library ? nullptr : Whole.ruleFor(Name, Facts);

  const std::string Quoted = "'" + Name + "'";
  const bool IsForHost =
      Chosen && llvm::StringRef(Chosen->Name.value_or("") + Chosen->Call)
                    .contains("decuda::");
  if (Chosen && !Chosen->Unsupported.empty()) {
    Whole.report(id::UnsupportedApi, Quoted + ": " + Chosen->Unsupported,
                 Chosen->Hint);
  } else if (const Entry *Mapping = From.Out.Unit.Names.find(Name);
             IsForHost && Mapping->is(Trait::HostOnly)) {
    Whole.report(id::DeviceRuntimeCall,
                 Quoted +
                     " is called in device code, where OpenCL has no runtime",
                 "Move the call to the host");
  } else if (Chosen && !IsForHost && Chosen->Source.empty()) {
    Whole.include(Chosen->Includes);
    for (const Expr *Argument : Call.Arguments)
      if (llvm::is_contained(
              spaces(Argument->isGLValue() &&
                             !Argument->getType().isConstQualified()
                         ? Solved.address(*Argument)
                         : Solved.value(*Argument)),
              AddressSpace::Generic))
        Whole.refuse("give " + Quoted +
                         " a pointer that may lie in either of "
                         "two address spaces",
                     "Use a pointer, or a branch, for each");
    std::string Form = Chosen->Call;
    if (Form.empty()) {
      Form = Chosen->Name.value_or(Name) + "(";
      for (const size_t Index : llvm::seq(Call.Arguments.size()))
        Form += (Index ? ", $" : "$") + std::to_string(Index);
      Form += ")";
    }
    for (const auto [Index, Argument] : llvm::enumerate(Call.Arguments))
      if (!Pattern(Form).passes(Index) &&
          !isa<CXXConstructExpr>(Argument->IgnoreImplicit()) &&
          Argument->HasSideEffects(Context))
        Whole.report(id::DroppedArgument,
                     "argument " + std::to_string(Index + 1) + " of " + Quoted +
                         " has a side effect, and is no longer evaluated",
                     "Evaluate it before the call");
    if (std::optional<Code> Item = applyPattern(Form, Node, Call, Types))
      return std::move(*Item);
    Whole.refuse("call " + Quoted + " with these types",
                 "Pass numbers, one at a time");
  } else {
    Whole.report(Owner == Origin::Library ? id::Library : id::UnknownApi,
                 "no mapping gives " + Quoted + " an OpenCL C counterpart",
                 "Replace it by hand, or add a rule with --mappings");
  }
  return {.Range = Stream.rangeOf(Node.getSourceRange())};
}

} // namespace decuda::opencl
