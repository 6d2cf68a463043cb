// Local variables and parameters. A reference that may alias, as C++ lets it,
// is a raw pointer.

#include "Lints.h"
#include "Writers.h"

#include "decuda/Analysis/Variables.h"

#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"

namespace decuda::rust {
using namespace clang;

namespace {

/// Around the index of a local whose `mut` is still undecided.
constexpr char BindingMark = '\16';

bool mentionsDeeply(const LambdaExpr &Lambda, const VarDecl *Variable) {
  return mentions(Lambda.getBody(), Variable) ||
         contains<LambdaExpr>(Lambda.getBody(), [&](const LambdaExpr &Inner) {
           return mentionsDeeply(Inner, Variable);
         });
}

/// The value, if the reference only gives a temporary a name.
const Expr *boundTemporary(const VarDecl &Variable) {
  const Expr *Value = Variable.getInit();
  if (const auto *Full = dyn_cast_or_null<FullExpr>(Value))
    Value = Full->getSubExpr();
  const auto *Made = dyn_cast_or_null<MaterializeTemporaryExpr>(
      Value ? Value->IgnoreParenNoopCasts(Variable.getASTContext()) : nullptr);
  return Made && Variable.getType()->isReferenceType() ? Made->getSubExpr()
                                                       : nullptr;
}

/// The bytes that it asks for, if its type does not have them anyway; or 0.
unsigned askedAlignment(const VarDecl &Variable) {
  const QualType Type = Variable.getType();
  return Variable.hasAttr<AlignedAttr>() && !Type->isReferenceType() &&
                 Variable.getMaxAlignment() >
                     Variable.getASTContext().getTypeAlign(
                         Type.getCanonicalType())
             ? Variable.getMaxAlignment() / 8
             : 0;
}

bool needsAlignment(const VarDecl &Variable, const LocalUses &Uses) {
  return Uses.Realigned.contains(&Variable) || askedAlignment(Variable) > 0;
}

/// The least and the most that the support crate has a wrapper for.
constexpr unsigned UsualAlignment = 16, WidestAlignment = 4096;

std::string alignedWrapper(const VarDecl &Variable) {
  const unsigned Bytes = std::min(askedAlignment(Variable), WidestAlignment);
  return "decuda::array::Aligned" +
         (Bytes > UsualAlignment ? std::to_string(Bytes) : "");
}

} // namespace

void LocalWriter::study(const Stmt &Body, const FunctionDecl *Function) {
  Uses = LocalUses(&Body);
  Late = LateDeclarations(
      Body, Uses, !Draft.OnDevice && !Draft.Function->hasAttr<CUDADeviceAttr>(),
      Unit);
  Stores = StoreUses(Body, Function, Unit);
  if (Stores.HasIdleStore)
    Draft.allow("unused_assignments");
  if (Stores.HasIdleVariable)
    Draft.allow("unused_variables");
  allowSourceLints(Body, Unit, Draft);
  forEachNode(&Body, [&](const Stmt &Node) {
    if (const auto *Named = dyn_cast<DeclRefExpr>(&Node);
        Named && variableIn(Named) && variableIn(Named)->hasLocalStorage())
      WrittenNames.insert(variableIn(Named)->getName());
    const auto *Return = dyn_cast<ReturnStmt>(&Node);
    if (const Expr *Value = Return ? Return->getRetValue() : nullptr)
      Returned.insert(variableIn(Value->IgnoreUnlessSpelledInSource()));
  });
}

std::string LocalWriter::temporary(llvm::StringRef Wanted) {
  const Text Plain = snakeCase(Wanted);
  Text Name = Plain == "size_of" ? Plain + "_" : legalName(Plain);
  for (unsigned Count = 2; llvm::is_contained(Visible, Name); ++Count)
    Name = (llvm::StringRef(Plain).rtrim('_') + "_" + llvm::Twine(Count)).str();
  Visible.push_back(Name);
  Draft.Result.Locals.insert(Name);
  return Name;
}

LocalWriter::Local &LocalWriter::declare(const ValueDecl &Variable,
                                         Local::Form Holds) {
  llvm::StringRef Name = Variable.getIdentifier() ? Variable.getName() : "";
  // Clang's own, in a range-based loop.
  if (Variable.isImplicit() && Name.consume_front("__"))
    Name = Name.rtrim("0123456789");
  // As where there are both an "N" and an "n".
  const bool HasTwin =
      snakeCase(Name) != Name && WrittenNames.contains(snakeCase(Name));
  Text Chosen = temporary(Name.empty() ? "unnamed"
                          : HasTwin    ? Name.str() + "_upper"
                                       : Name.str());
  if (llvm::is_contained({"foo", "baz", "quux"}, Chosen))
    Draft.allow("clippy::disallowed_names");
  return Locals[&Variable] = {std::move(Chosen), Holds};
}

std::string LocalWriter::binding(const ValueDecl &Variable) {
  return BindingMark + std::to_string(Locals.find(&Variable) - Locals.begin()) +
         BindingMark;
}

std::string LocalWriter::settleBindings(llvm::StringRef Body) {
  Text Finished;
  while (true) {
    const auto [Before, After] = Body.split(BindingMark);
    Finished += Before;
    if (After.empty())
      return Finished;
    Body = After;
    unsigned Index = 0;
    Body.consumeInteger(10, Index);
    Body = Body.drop_front();
    const Local &Bound = Locals.begin()[Index].second;
    if (Bound.IsSetLate && !Bound.IsMutated)
      Draft.allow("clippy::needless_late_init");
    Text Name = Bound.Name;
    if (!Bound.IsUsed && !Bound.IsMutated && !Name.starts_with('_')) {
      // Another variable may have that name.
      do
        Name.insert(0, "_");
      while (Draft.Result.Locals.contains(Name));
      Name = Finished.ends_with("for ") ? "_" : Name;
    }
    Finished += (Bound.IsMutated ? "mut " : "") + Name;
  }
}

void LocalWriter::mutate(const Code &Place) {
  if (Place.Root && Locals[Place.Root].Holds != Local::Borrow &&
      !std::exchange(Locals[Place.Root].IsMutated, true))
    Mutations.push_back(Place.Root);
}

void LocalWriter::forgetMutationsAfter(size_t Count) {
  for (; Mutations.size() > Count; Mutations.pop_back())
    Locals[Mutations.back()].IsMutated = false;
}

std::string LocalWriter::sharedDeclaration(const VarDecl &Variable) {
  // A lambda is a function of its own, so the variable must be a global one.
  if (contains<LambdaExpr>(Draft.Function->getBody(),
                           [&](const LambdaExpr &Lambda) {
                             return mentionsDeeply(Lambda, &Variable);
                           }))
    return "";
  const QualType Type = Variable.getType();
  const ArrayType *Array = Context.getAsArrayType(Type);
  const std::vector<Text> Bounds = types().writtenBounds(Variable);
  const Text Element = Array ? types().type(Array->getElementType(),
                                            llvm::ArrayRef(Bounds).drop_front(
                                                Bounds.empty() ? 0 : 1))
                             : types().type(Type);
  const Text Start = isDynamicShared(Variable)
                         ? library("decuda::dynamic_shared()")
                         : library("decuda::shared!(") +
                               types().type(Type, Bounds) + ")" +
                               (Array ? ".cast()" : "");
  if (Draft.Failure)
    return "";
  declare(Variable, Array ? Local::Elements : Local::Pointer);
  return "let " + binding(Variable) + ": *mut " + Element + " = " + Start +
         ";\n";
}

std::string LocalWriter::variableArray(const VarDecl &Variable) {
  QualType Element = Variable.getType();
  std::vector<const VariableArrayType *> Dimensions;
  while (const auto *Array = Context.getAsVariableArrayType(Element)) {
    Dimensions.push_back(Array);
    Element = Array->getElementType();
  }
  // All dimensions lie in one vector. The length of each row gets a name.
  Text Lines;
  Phrase Count;
  for (const VariableArrayType *Array : llvm::reverse(Dimensions)) {
    const Expr &Size = *Array->getSizeExpr();
    const Code Length = expressions().convertNumber(
        expressions().value(Size), Size.getType(), Context.getSizeType());
    Count = Count ? infix(Length.Exact, "*", Count) : Length.Exact;
    if (Array == Dimensions.front())
      break;
    const Text Name = temporary(Variable.getNameAsString() + "_stride");
    Lines += "let " + Name + " = " + Count.Text + ";\n";
    Count = Strides[&Size] = {Name};
  }
  const Text Storage = temporary(Variable.getNameAsString() + "_storage");
  Lines += "let mut " + Storage + " = vec![" +
           constants().zero(Element).text() + "; " + Count.Text + "];\n";
  if (!isCopy(Element, Unit))
    Draft.fail("an array of objects with a variable length");
  return Draft.Failure
             ? ""
             : Lines + "let " + declare(Variable, Local::Elements).Name +
                   " = " + Storage + ".as_mut_ptr();\n";
}

std::string LocalWriter::declaration(const VarDecl &Variable) {
  Draft.Here = Variable.getLocation();
  if (Variable.isInvalidDecl())
    return Draft.failAsUnparsed("a declaration").text();
  auto *const Known = Locals.find(&Variable);
  const bool IsHoisted = Known != Locals.end() && Known->second.IsHoisted;
  if (Variable.hasAttr<CUDASharedAttr>())
    return IsHoisted ? "" : sharedDeclaration(Variable);
  if (!Variable.hasLocalStorage())
    return Variable.isStaticLocal() && declarations().isFilledLater(Variable)
               ? declarations().fill(Variable)
               : "";
  const Expr *Temporary = boundTemporary(Variable);
  const Expr *Given = Temporary ? Temporary : Variable.getInit();
  const QualType Type =
      Temporary ? Variable.getType().getNonReferenceType() : Variable.getType();
  // These two lie in storage of another type.
  const bool TakesWrapper =
      !Type->isVariableArrayType() && !arrayThatEnds(Type, Unit);
  if (askedAlignment(Variable) > (TakesWrapper ? WidestAlignment : 0))
    return Draft.fail("this variable's alignment").text();
  if (IsHoisted) {
    const Text Name = Known->second.Name +
                      (Known->second.Holds == Local::Aligned ? ".0" : "");
    if (Given)
      Draft.allow("unused_assignments");
    return Given ? Name + " = " +
                       objects().initializer(*Given, Type).plain().Text + ";\n"
                 : "";
  }
  if (Type->isVariableArrayType())
    return variableArray(Variable);

  const std::vector<Text> Bounds = types().writtenBounds(Variable);
  Text Spelled = types().type(Type, Bounds);
  if (Draft.Failure)
    return "";
  if (Late.Counters.contains(&Variable))
    return "";
  if (Late.Moved.contains(&Variable)) {
    declare(Variable, Local::Value);
    return "";
  }
  if (Stores.StartUnset.contains(&Variable) &&
      !needsAlignment(Variable, Uses)) {
    Local &Unset = declare(Variable, Local::Value);
    Unset.IsUsed = true;
    Unset.IsSetLate = Late.SetByChoice.contains(&Variable);
    return "let " + binding(Variable) + ": " + Spelled + ";\n";
  }
  // A std::function that calls itself needs its address before its value.
  if (contains<LambdaExpr>(Given,
                           [&](const LambdaExpr &Lambda) {
                             return llvm::any_of(
                                 Lambda.captures(),
                                 [&](const LambdaCapture &Next) {
                                   return Next.capturesVariable() &&
                                          Next.getCapturedVar() == &Variable;
                                 });
                           }) &&
      isStandard(Type, "function")) {
    declare(Variable, Local::Value).IsMutated = true;
    const Text Value = objects().initializer(*Given, Type).plain().Text;
    return "let " + binding(Variable) + " = " + constants().zero(Type).text() +
           ";\n" + Locals[&Variable].Name + " = " + Value + ";\n";
  }
  const size_t Mutated = Mutations.size();
  Code Value = Draft.guarded([&] {
    return Given ? objects().initializer(*Given, Type)
                 : constants().zero(Type, Bounds);
  });
  if (arrayThatEnds(Type, Unit) && !Draft.Failure &&
      !isa<DecompositionDecl>(Variable) && !Variable.isNRVOVariable()) {
    const Text Storage = temporary(Variable.getNameAsString() + "_storage");
    return "let mut " + Storage + ": " + types().storedType(Type) + " = " +
           types().stored(Value.plain().Text, Type) + ";\nlet " +
           declare(Variable, Local::Pointer).Name + ": *mut " + Spelled +
           " = (&raw mut " + Storage + ").cast();\n";
  }
  Local::Form Holds = Local::Value;
  if (Type->isReferenceType() && !Type->isFunctionReferenceType())
    Holds = isConst(Type->getPointeeType(), Context) ? Local::ConstPointer
                                                     : Local::Pointer;
  else if (needsAlignment(Variable, Uses))
    Holds = Local::Aligned;
  declare(Variable, Holds);
  if (Holds == Local::Aligned) {
    Spelled = library(alignedWrapper(Variable) + "<") + Spelled + ">";
    Value = {library(alignedWrapper(Variable) + "(") + Value.plain().Text +
             ")"};
  }
  // What follows may well use the variable.
  if (Draft.Failure) {
    forgetMutationsAfter(Mutated);
    const Text Comment = Draft.reportFailure(Variable.getSourceRange());
    return Comment + "let " + binding(Variable) + ": " + Spelled +
           " = todo!();\n";
  }
  Text Lines = letStatement(Variable, Spelled, Value);
  if (const auto *Whole = dyn_cast<DecompositionDecl>(&Variable))
    for (const BindingDecl *Part : Whole->bindings())
      if (const VarDecl *Holder = Part->getHoldingVar())
        Lines += declaration(*Holder);
  return Lines;
}

std::string LocalWriter::letStatement(const VarDecl &Variable,
                                      const Text &Spelled, const Code &Value) {
  const QualType Type = Variable.getType();
  llvm::StringRef Initial = Value.plain().Text;
  if (Initial.starts_with(mark::UnsafeBlock))
    Initial = Initial.drop_front(2).drop_back();
  // Clippy would have a returned value written in place, unless it is typed.
  const bool IsEvident =
      Locals[&Variable].Holds == Local::Value && !Value.Inferred &&
      !Returned.contains(&Variable) &&
      (Initial.ends_with(" as " + Spelled) ||
       Initial.starts_with(Spelled + " {") ||
       Initial.starts_with(Spelled + "::") ||
       Initial.starts_with("<" + Spelled + ">::") ||
       (Type->getContainedAutoType() && Type->isRecordType()));
  if (Initial == Locals[&Variable].Name)
    Draft.allow("clippy::redundant_locals");
  return "let " + binding(Variable) + (IsEvident ? "" : ": " + Spelled) +
         " = " + Value.plain().Text + ";\n";
}

std::string LocalWriter::lateDeclaration(const VarDecl &Variable,
                                         const Code &Value) {
  return Locals[&Variable].Comment +
         letStatement(Variable, types().type(Variable.getType()), Value);
}

std::string LocalWriter::counterDeclaration(const VarDecl &Variable,
                                            const Expr &Value) {
  const Code Start = Draft.guarded([&] { return expressions().value(Value); });
  declare(Variable, Local::Value);
  return lateDeclaration(Variable, Start);
}

std::optional<std::string> LocalWriter::firstAssignment(const Expr &Node) {
  if (const VarDecl *Pointer = Late.Declaring.lookup(&Node); isLate(Pointer))
    if (const auto Parts = asAllocation(Node, Unit))
      return lateDeclaration(*Pointer, Draft.guarded([&]() -> Code {
        return {library("decuda::memory::allocated(") +
                expressions().value(*Parts->Source).plain().Text + ")"};
      }));
  const std::optional<PlainAssignment> Sides = asPlainAssignment(Node, Unit);
  const VarDecl *Variable = Sides ? variableIn(Sides->Target) : nullptr;
  if (!Locals.contains(Variable))
    return std::nullopt;
  const auto Value = [&] {
    return Draft.guarded([&] { return expressions().value(*Sides->Source); });
  };
  if (Late.Declaring.contains(&Node))
    return lateDeclaration(*Variable, Value());
  if (Late.BranchValues.contains(&Node))
    return Value().plain().Text + "\n";
  if (!Stores.FirstStores.contains(&Node) || Late.Moved.contains(Variable) ||
      Uses.Realigned.contains(Variable))
    return std::nullopt;
  const Text Name = Locals[Variable].Name;
  return Name + " = " + Value().plain().Text + ";\n";
}

std::string LocalWriter::hoist(Statements Range) {
  Text Lines;
  for (const Stmt *Next : Range) {
    while (isa<LabelStmt, SwitchCase>(Next))
      Next = isa<LabelStmt>(Next) ? cast<LabelStmt>(Next)->getSubStmt()
                                  : cast<SwitchCase>(Next)->getSubStmt();
    const auto *Group = dyn_cast<DeclStmt>(Next);
    if (!Group)
      continue;
    for (const Decl *Declared : Group->decls()) {
      const auto *Variable = dyn_cast<VarDecl>(Declared);
      if (Variable && Variable->hasAttr<CUDASharedAttr>()) {
        Lines += sharedDeclaration(*Variable);
        if (Locals.contains(Variable))
          Locals[Variable].IsHoisted = true;
      }
      if (!Variable || !Variable->hasLocalStorage())
        continue;
      const QualType Type = Variable->getType();
      if (!isCopy(Type, Unit) || boundTemporary(*Variable))
        Draft.fail("a jump around an object with a destructor");
      Local &Hoisted =
          declare(*Variable, !Type->isReferenceType() ? Local::Value
                             : isConst(Type->getPointeeType(), Context)
                                 ? Local::ConstPointer
                                 : Local::Pointer);
      Hoisted.IsHoisted = true;
      Hoisted.IsMutated = Variable->hasInit();
      Text Spelled = types().type(Type);
      Text Zero = constants().zero(Type).plain().Text;
      if (!Type->isReferenceType() && needsAlignment(*Variable, Uses)) {
        Locals[Variable].Holds = Local::Aligned;
        Spelled.insert(0, library(alignedWrapper(*Variable) + "<")) += ">";
        Zero.insert(0, library(alignedWrapper(*Variable) + "(")) += ")";
      }
      Lines += (llvm::Twine("let ") + binding(*Variable) + ": " + Spelled +
                " = " + Zero + ";\n")
                   .str();
    }
  }
  return Lines;
}

Code LocalWriter::variable(const VarDecl &Variable) {
  const QualType Type = Variable.getType();
  if (auto *const Known = Locals.find(&Variable); Known != Locals.end()) {
    Known->second.IsUsed = true;
    const Local Found = Known->second;
    Draft.NeedsRunTime = true;
    Code Place(Found.Name);
    if (Found.Holds == Local::Value || Found.Holds == Local::Aligned) {
      Place.IsPlace = true;
      Place.Root = &Variable;
      return Found.Holds == Local::Value ? Place : partOf(Place, ".0");
    }
    if (Found.Holds == Local::Borrow) {
      Place = prefixed("*", Place);
      Place.IsPlace = true;
      Place.IsReadOnly = isConst(Type->getPointeeType(), Context);
      Place.Borrow = {Found.Name};
      Place.Root = &Variable;
      return Place;
    }
    Draft.MayBeUnsafe = true;
    if (Found.Holds != Local::Elements)
      return pointee(Place, Found.Holds == Local::ConstPointer);
    if (Type->isConstantArrayType())
      Place = method(Place, "cast::<" + types().type(Type) + ">");
    Place = pointee(Place, false);
    Place.Elements = {Found.Name};
    return Place;
  }
  if (Draft.Function && isLambdaCallOperator(Draft.Function)) {
    llvm::DenseMap<const ValueDecl *, FieldDecl *> Captures;
    FieldDecl *Object = nullptr;
    cast<CXXMethodDecl>(Draft.Function)
        ->getParent()
        ->getCaptureFields(Captures, Object);
    if (const FieldDecl *Captured = Captures.lookup(&Variable)) {
      const Code Held = types().field(declarations().ownObject(), *Captured);
      return Captured->getType()->isReferenceType()
                 ? places().dereference(Held,
                                        Captured->getType()->getPointeeType())
                 : Held;
    }
  }
  if (!Variable.hasLocalStorage())
    return declarations().global(Variable);
  // A lambda, a bound or a static may use a constant of the function around.
  if (Type.isConstQualified() && Variable.hasInit() &&
      !Variable.getInit()->isValueDependent())
    if (const APValue *Known = Variable.evaluateValue())
      return constants().constant(*Known, Type);
  types().type(Type);
  return Draft.fail("this use of '" + Variable.getNameAsString() + "'");
}

} // namespace decuda::rust
