// Variables with static storage, those of functions and classes too.

#include "Writers.h"

#include "decuda/Analysis/Matching.h"
#include "decuda/Analysis/TextureReferences.h"
#include "decuda/Analysis/Variables.h"
#include "decuda/Support/CLibrary.h"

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

} // namespace

std::optional<Code>
DeclarationWriter::constantInitializer(const VarDecl &Variable) {
  const QualType Type = Variable.getType();
  const Expr *Given = Variable.getInit();
  const llvm::SaveAndRestore IsConstant(Draft.NeedsRunTime, false);
  const auto *Made = dyn_cast_or_null<CXXConstructExpr>(Given);
  Code Value;
  if (!Given || (Made && Made->getNumArgs() == 0 &&
                 (Made->getConstructor()->isTrivial() || spaceOf(Variable))))
    return constants().zero(Type, types().writtenBounds(Variable));
  if (Draft.succeeds([&] { Value = objects().initializer(*Given, Type); }) &&
      !Draft.NeedsRunTime)
    return Value;
  Draft.NeedsUnsafeBlock = false;
  const APValue *Known =
      Given->isValueDependent() ? nullptr : Variable.evaluateValue();
  if (Known &&
      Draft.succeeds([&] { Value = constants().constant(*Known, Type); }))
    return Value;
  return std::nullopt;
}

bool DeclarationWriter::isFilledLater(const VarDecl &Variable) {
  if (!isCopy(Variable.getType(), Unit))
    return true;
  // The variable of a function has to remember whether it has been set.
  return Variable.isStaticLocal() && !spaceOf(Variable) &&
         !Writers(Unit).Declarations.constantInitializer(Variable);
}

std::string DeclarationWriter::fill(const VarDecl &Variable) {
  const QualType Type = Variable.getType();
  const Text Value = types().stored(
      (Variable.hasInit() ? objects().initializer(*Variable.getInit(), Type)
                          : constants().zero(Type))
          .plain()
          .Text,
      Type);
  Draft.Result.IsUnsafe |= !isFilledLater(Variable);
  if (Variable.isStaticLocal() && Value.ends_with("()"))
    Draft.allow("clippy::redundant_closure");
  return Draft.reference(Variable) +
         (Variable.isStaticLocal()  ? ".init_once(|| " + Value + ");\n"
          : isFilledLater(Variable) ? ".init(" + Value + ");\n"
                                    : " = " + Value + ";\n");
}

void DeclarationWriter::writeGlobal(const VarDecl &Declaration) {
  const VarDecl &Variable = fullestDeclaration(Declaration);
  if (isDynamicShared(Variable))
    return;
  const std::optional<Space> Where = spaceOf(Variable);
  const bool IsConstant = isNamedConstant(Variable);
  Draft.begin(IsConstant ? Item::Constant : Item::Variable, Variable);
  Draft.Result.IsPerUnit = !Draft.Result.IsExternal &&
                           (Where || !isConst(Variable.getType(), Context));
  Draft.Result.IsRoot &= !IsConstant;
  const Text Name(1, mark::OwnName);
  const Text Type =
      types().type(Variable.getType(), types().writtenBounds(Variable));
  if (Variable.getTLSKind() != VarDecl::TLS_None)
    Draft.warn(id::UnsupportedCode, "all threads share this variable in Rust",
               "Use thread_local! if the program has several threads");
  Draft.Result.IsInDeviceMemory = Where && !IsConstant;
  Draft.Result.IsCommentedOut = Draft.Failure.has_value();
  if (Draft.Failure)
    return Draft.finish(Draft.reportFailure(Variable.getSourceRange()));
  if (Where == Space::Shared)
    return Draft.finish("pub fn " + Name + "() -> *mut " + Type + " " +
                        braced(library("decuda::shared!(") + Type + ")\n") +
                        "\n");

  Text Head;
  if (!Variable.hasInit() && !Variable.hasDefinition()) {
    Draft.Result.IsDeclaration = true;
    if (const Text Symbol = Variable.getNameAsString();
        Variable.isExternC() && !Where && isInCLibrary(Symbol))
      return Draft.finish("extern \"C\" " +
                          braced("#[link_name = \"" + Symbol +
                                 "\"]\npub static mut " + Name + ": " + Type +
                                 ";\n") +
                          "\n");
    Draft.fail("no input defines '" + qualifiedName(Variable) + "'",
               id::UndefinedSymbol, "Migrate the file that defines it too");
    Head = Draft.reportFailure({});
  }
  std::optional<Code> Value;
  if (isFilledLater(Variable)) {
    Head += "pub static " + Name + ": " + library("decuda::object::Global<") +
            types().storedType(Variable.getType(),
                               types().writtenBounds(Variable)) +
            "> = " + library("decuda::object::Global::new();\n");
  } else {
    Draft.NeedsUnsafeBlock = false;
    Value = constantInitializer(Variable);
    Draft.NeedsUnsafeBlock &= Value.has_value();
    if (Where && !IsConstant)
      Head += Where == Space::Managed ? "#[decuda::managed]\n"
                                      : "#[decuda::device]\n";
    const Text Initial =
        (Value ? *Value : constants().zero(Variable.getType())).plain().Text;
    Head += (IsConstant                   ? "pub const "
             : Value && isTable(Variable) ? "pub static "
                                          : "pub static mut ") +
            Name + ": " + Type + " = " +
            (Draft.NeedsUnsafeBlock ? "unsafe { " + Initial + " }" : Initial) +
            ";\n";
  }
  if (!Value && !Variable.isStaticLocal() && !Draft.Result.IsDeclaration) {
    Writers Start(Unit);
    Start.Draft.Here = Draft.Here;
    Start.Draft.begin(Item::Function, Variable);
    Start.Draft.Result.Id += "@start";
    Start.Draft.Result.Names = {
        snakeCase("initialize_" + Draft.Result.Names.front())};
    Start.Draft.Result.RunsAtStartup = true;
    if (Where && !isTextureReference(Variable))
      Start.Draft.fail("the initialiser of this device variable");
    Start.Draft.HasUnsafeBlocks = true;
    Text Body = Start.Draft.guardedLines(
        [&] { return Start.Declarations.fill(Variable); });
    // The program may never use the variable, so this must not stop it.
    if (Start.Draft.Failure)
      Body = Start.Draft.reportFailure(Variable.getSourceRange());
    Text Whole = Text("pub ") + mark::Unsafe + "fn " + Name + "() " +
                 braced(Body) + "\n";
    Draft.finish(Head);
    return Start.Draft.finish(Start.Locals.settleBindings(Whole));
  }
  Draft.finish(Head);
}

Code DeclarationWriter::global(const VarDecl &Variable) {
  const VarDecl &Fullest = fullestDeclaration(Variable);
  const QualType Type = Fullest.getType();
  const std::optional<Space> Where = spaceOf(Fullest);
  if (isDynamicShared(Fullest)) {
    const ArrayType *Array = Context.getAsArrayType(Type);
    const Code Start(library("decuda::dynamic_shared::<") +
                     types().type(Array ? Array->getElementType() : Type) +
                     ">()");
    Code Place = places().dereference(Start, Context.VoidTy);
    Place.Elements = Start.Exact;
    return Place;
  }
  types().type(Type);
  const Text Name = Draft.reference(Fullest);
  if (isNamedConstant(Fullest))
    return {Name};
  Draft.MayBeUnsafe |= !isTable(Fullest);
  Code Place(Name);
  // Another unit may have made a `const` of it, which has no address.
  Place.IsPlace =
      !Type.isConstQualified() || !Type->isArithmeticType() || Where;
  Place.IsReadOnly = isConst(Type, Context);
  Place.IsStatic = !isTable(Fullest);
  if (Where == Space::Shared)
    Place = places().dereference({Name + "()"}, Context.VoidTy);
  else if (Where == Space::Managed)
    Place = places().dereference(
        {library("decuda::managed_address(&raw mut ") + Name + ")"},
        Context.VoidTy);
  else if (isFilledLater(Fullest))
    Place = places().dereference(
        {Name + ".get()" +
         (arrayThatEnds(Type, Unit) ? ".cast::<" + types().type(Type) + ">()"
                                    : "")},
        Context.VoidTy);
  Draft.NeedsRunTime |= bool(Place.Pointer);
  return Type->isReferenceType()
             ? places().dereference(Place, Type->getPointeeType())
             : Place;
}

} // namespace decuda::rust
