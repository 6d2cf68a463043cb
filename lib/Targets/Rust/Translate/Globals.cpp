// Variables with static storage, those of functions and classes too.

#include "Writer.h"

#include "decuda/Analysis/Matching.h"
#include "decuda/Analysis/Variables.h"

#include "clang/AST/Attr.h"
#include "llvm/Support/SaveAndRestore.h"

namespace decuda::rust {
using namespace clang;

namespace {

const VarDecl &fullestDeclaration(const VarDecl &Variable) {
  const VarDecl *Best = nullptr;
  if (!Variable.getAnyInitializer(Best))
    Best = Variable.getDefinition();
  if (!Best)
    Best = Variable.getActingDefinition();
  return *(Best ? Best : &Variable);
}

/// Whether nothing is written to it, and threads may share it in safe Rust.
bool isTable(const VarDecl &Variable) {
  const ASTContext &Context = Variable.getASTContext();
  const QualType Element = Context.getBaseElementType(Variable.getType());
  return Element.isConstQualified() && Element->isArithmeticType() &&
         !spaceOf(Variable) && Variable.hasInit() &&
         Variable.getInit()->isConstantInitializer(Variable.getASTContext(),
                                                   false);
}

bool isDynamicShared(const VarDecl &Variable) {
  return Variable.hasAttr<CUDASharedAttr>() && Variable.hasExternalStorage();
}

} // namespace

std::optional<Code> Writer::constantInitializer(const VarDecl &Variable) {
  const QualType Type = Variable.getType();
  const Expr *Given = Variable.getInit();
  const llvm::SaveAndRestore IsConstant(NeedsRunTime, false);
  const auto *Made = dyn_cast_or_null<CXXConstructExpr>(Given);
  Code Value;
  if (!Given || (Made && Made->getNumArgs() == 0 &&
                 (Made->getConstructor()->isTrivial() || spaceOf(Variable))))
    return zero(Type, writtenBounds(Variable));
  if (succeeds([&] { Value = initializer(*Given, Type); }) && !NeedsRunTime)
    return Value;
  NeedsUnsafeBlock = false;
  const APValue *Known =
      Given->isValueDependent() ? nullptr : Variable.evaluateValue();
  if (Known && succeeds([&] { Value = constant(*Known, Type); }))
    return Value;
  return std::nullopt;
}

bool Writer::isFilledLater(const VarDecl &Variable) {
  if (!isCopy(Variable.getType(), Unit))
    return true;
  // The variable of a function has to remember whether it has been set.
  return Variable.isStaticLocal() && !spaceOf(Variable) &&
         !Writer(Unit).constantInitializer(Variable);
}

std::string Writer::fill(const VarDecl &Variable) {
  const QualType Type = Variable.getType();
  const Text Value =
      (Variable.hasInit() ? initializer(*Variable.getInit(), Type) : zero(Type))
          .plain()
          .Text;
  Result.IsUnsafe = true;
  return reference(Variable) +
         (Variable.isStaticLocal()  ? ".init_once(|| " + Value + ");\n"
          : isFilledLater(Variable) ? ".init(" + Value + ");\n"
                                    : " = " + Value + ";\n");
}

void Writer::writeGlobal(const VarDecl &Declaration) {
  const VarDecl &Variable = fullestDeclaration(Declaration);
  if (isDynamicShared(Variable))
    return;
  const std::optional<Space> Where = spaceOf(Variable);
  const bool IsConstant = isNamedConstant(Variable);
  begin(IsConstant ? Item::Constant : Item::Variable, Variable);
  Result.IsPerUnit =
      !Result.IsExternal && (Where || !isConst(Variable.getType(), Context));
  Result.IsRoot &= !IsConstant;
  const Text Name(1, mark::OwnName);
  const Text Type = type(Variable.getType(), writtenBounds(Variable));
  if (Variable.getTLSKind() != VarDecl::TLS_None)
    warn(id::UnsupportedCode, "all threads share this variable in Rust",
         "Use thread_local! if the program has several threads");
  Result.IsInDeviceMemory = Where && !IsConstant;
  Result.IsCommentedOut = Failure.has_value();
  if (Failure)
    return finish(reportFailure(Variable.getSourceRange()));
  if (Where == Space::Shared)
    return finish("pub fn " + Name + "() -> *mut " + Type + " " +
                  braced(library("decuda::shared!(") + Type + ")\n") + "\n");

  Text Head;
  if (!Variable.hasInit() && !Variable.hasDefinition()) {
    Result.IsDeclaration = true;
    fail("no input defines '" + qualifiedName(Variable) + "'",
         id::UndefinedSymbol, "Migrate the file that defines it too");
    Head = reportFailure({});
  }
  std::optional<Code> Value;
  if (isFilledLater(Variable)) {
    Head += "pub static " + Name + ": " + library("decuda::object::Global<") +
            Type + "> = " + library("decuda::object::Global::new();\n");
  } else {
    NeedsUnsafeBlock = false;
    Value = constantInitializer(Variable);
    NeedsUnsafeBlock &= Value.has_value();
    if (Where && !IsConstant)
      Head += Where == Space::Managed ? "#[decuda::managed]\n"
                                      : "#[decuda::device]\n";
    const Text Initial =
        (Value ? *Value : zero(Variable.getType())).plain().Text;
    Head += (IsConstant                   ? "pub const "
             : Value && isTable(Variable) ? "pub static "
                                          : "pub static mut ") +
            Name + ": " + Type + " = " +
            (NeedsUnsafeBlock ? "unsafe { " + Initial + " }" : Initial) + ";\n";
  }
  if (!Value && !Variable.isStaticLocal() && !Result.IsDeclaration) {
    Writer Start(Unit);
    Start.Here = Here;
    Start.begin(Item::Function, Variable);
    Start.Result.Id += "@start";
    Start.Result.Names = {"initialize_" + Result.Names.front()};
    Start.Result.RunsAtStartup = true;
    if (Where)
      Start.fail("the initialiser of this device variable");
    Text Body = Start.fill(Variable);
    // The program may never use the variable, so this must not stop it.
    if (Start.Failure)
      Body = Start.reportFailure(Variable.getSourceRange());
    Text Whole = Text("pub ") + mark::Unsafe + "fn " + Name + "() " +
                 braced(Body) + "\n";
    finish(Head);
    return Start.finish(Start.settleBindings(Whole));
  }
  finish(Head);
}

Code Writer::global(const VarDecl &Variable) {
  const VarDecl &Fullest = fullestDeclaration(Variable);
  const QualType Type = Fullest.getType();
  const std::optional<Space> Where = spaceOf(Fullest);
  if (isDynamicShared(Fullest)) {
    const ArrayType *Array = Context.getAsArrayType(Type);
    const Code Start(library("decuda::dynamic_shared::<") +
                     type(Array ? Array->getElementType() : Type) + ">()");
    Code Place = dereference(Start, Context.VoidTy);
    Place.Elements = Start.Exact;
    return Place;
  }
  type(Type);
  const Text Name = reference(Fullest);
  if (isNamedConstant(Fullest))
    return {Name};
  Result.IsUnsafe |= !isTable(Fullest);
  Code Place(Name);
  // Another unit may have made a `const` of it, which has no address.
  Place.IsPlace =
      !Type.isConstQualified() || !Type->isArithmeticType() || Where;
  Place.IsReadOnly = isConst(Type, Context);
  if (Where == Space::Shared)
    Place = dereference({Name + "()"}, Context.VoidTy);
  else if (Where == Space::Managed)
    Place =
        dereference({library("decuda::managed_address(&raw mut ") + Name + ")"},
                    Context.VoidTy);
  else if (isFilledLater(Fullest))
    Place = dereference({Name + ".get()"}, Context.VoidTy);
  NeedsRunTime |= bool(Place.Pointer);
  return Type->isReferenceType() ? dereference(Place, Type->getPointeeType())
                                 : Place;
}

} // namespace decuda::rust
