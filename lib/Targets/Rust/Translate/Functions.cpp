// Functions, kernels, methods, constructors and the bodies of lambdas.

#include "Writers.h"

#include "decuda/Analysis/Matching.h"
#include "decuda/Support/CLibrary.h"

#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"

namespace decuda::rust {
using namespace clang;

void DeclarationWriter::writeFunction(const FunctionDecl &Declaration) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Declaration);
  Draft.begin(Method ? Item::Method : Item::Function, Declaration);
  if (Method) {
    Draft.Result.Owner = Unit.idOf(*Method->getParent());
    Unit.require(*Method->getParent());
  }
  Draft.Function =
      Declaration.hasBody() ? Declaration.getDefinition() : nullptr;
  // The unit that defines it may have made Rust's references of C++'s.
  const bool MayBorrow =
      !Method &&
      llvm::any_of(Declaration.parameters(), [](const ParmVarDecl *Parameter) {
        return Parameter->getType()->isLValueReferenceType();
      });
  if (Declaration.isExternC() || MayBorrow) {
    Draft.Result.Prototype = prototypeOf(Declaration);
    for (const size_t Index : llvm::seq(Declaration.getNumParams()))
      Draft.Result.Prototype += Unit.borrows(Declaration, Index) ? "&" : "";
    if (!Draft.Function &&
        originOf(Unit.Out.Unit, Declaration) == Origin::Project)
      Writers(Unit).Declarations.writeAdapter(Declaration);
  }
  if (!Draft.Function ||
      !Unit.siteOf(writtenForm(*Draft.Function).getLocation()))
    return Draft.finish(undefinedFunction(Declaration));

  Draft.OnDevice = Draft.Result.IsDeviceOnly =
      runsOnlyOnDevice(*Draft.Function);
  Draft.Result.IsForDevice = Draft.Function->hasAttr<CUDADeviceAttr>();
  Draft.Result.IsKernel = Draft.Function->hasAttr<CUDAGlobalAttr>();
  Draft.Result.IsRoot = Draft.Result.IsKernel ||
                        (Draft.Result.IsRoot && !Draft.Function->isInlined());
  Draft.Result.TakesArguments = Draft.Function->isMain() &&
                                Draft.Function->getNumParams() > 0 &&
                                Draft.Function->isReferenced();
  Draft.HasUnsafeBlocks = isSafeToCall(*Draft.Function);
  locals().study(*Draft.Function->getBody(), Draft.Function);
  const SourceRange Written = writtenForm(*Draft.Function).getSourceRange();
  Text Head = Method && !Method->isImplicit() &&
                      !Draft.Function->isOutOfLine() &&
                      !isLambdaCallOperator(Method)
                  ? Draft.leadingComments(*Draft.Function)
                  : "";
  if (!Draft.Function->isImplicit())
    Draft.skipCommentsTo(Written.getBegin());
  Text Signature = signature(*Draft.Function);
  if (Draft.Failure) {
    // Callers fail on the same types.
    Draft.Result.IsKernel = false;
    return Draft.finish(Draft.reportFailure(Written) + "pub fn " +
                        mark::OwnName + "() {\ntodo!()\n}\n");
  }
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(Draft.Function);
  Text Body = Draft.guardedLines([&] {
    return Constructor ? constructorBody(*Constructor) : functionBody();
  });
  Body.insert(0, Prologue);
  // While a destructor runs, the object is of its class again.
  if (isa<CXXDestructorDecl>(Declaration) &&
      Unit.hasVtable(*Method->getParent()) &&
      contains<CXXThisExpr>(Draft.Function->getBody()) &&
      contains<CallExpr>(Draft.Function->getBody()))
    Body = setVtable(*Method->getParent(), ownObject()) + Body;
  if (Draft.Failure) {
    locals().forgetMutationsAfter(0);
    Body = Draft.reportFailure(Written) + "todo!()\n";
  }
  if (const size_t Object = Signature.find("(this: ");
      Object != Text::npos && Method && !UsesObject)
    Signature.insert(Object + 1, "_");
  if (Draft.Result.IsKernel)
    Head += "#[decuda::kernel]\n";
  // A CPU mispredicts each return that a switch of coroutines has crossed.
  else if (const DeviceFunction *Facts = Unit.Device.find(Draft.Function);
           Facts && Facts->Waits != Team::None)
    Head += "#[inline(always)]\n";
  const Text Definition =
      locals().settleBindings(Signature + " " + braced(Body) + "\n");
  // rustc does not see the assignments that a todo!() makes unreachable.
  if (llvm::StringRef(Body).contains("todo!()"))
    for (const char *Lint : {"unused", "clippy::diverging_sub_expression"})
      Draft.allow(Lint);
  Draft.finish(Head + Definition);
}

bool DeclarationWriter::isSafeToCall(const FunctionDecl &Function) const {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  const Receiver Form = Method ? receiverOf(*Method, Unit) : Receiver::None;
  if (Function.hasAttr<CUDAGlobalAttr>() ||
      Function.hasAttr<CUDADeviceAttr>() || Function.isVariadic() ||
      Form == Receiver::Pointer ||
      (Form == Receiver::Reference &&
       holdsPointer(Method->getFunctionObjectParameterType(), Unit)))
    return false;
  return (Function.isMain() && !Draft.Result.TakesArguments) ||
         llvm::none_of(
             Function.parameters(), [&](const ParmVarDecl *Parameter) {
               const QualType Type = Parameter->getType();
               return holdsPointer(
                   Unit.borrows(Function, Parameter->getFunctionScopeIndex())
                       ? Type.getNonReferenceType()
                       : Type,
                   Unit);
             });
}

std::string DeclarationWriter::signature(const FunctionDecl &Declaration) {

  if (Declaration.isMain() && Declaration.getNumParams() != 0 &&
      Declaration.getNumParams() != 2)
    Draft.fail("a main with these parameters");
  std::vector<Text> Parameters;
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Declaration)) {
    locals().Visible.emplace_back("this");
    const Receiver Form = receiverOf(*Method, Unit);
    ObjectName = Form == Receiver::Reference ? "self" : "this";
    if (Form == Receiver::Reference)
      Parameters.emplace_back(Method->isConst() ? "&self" : "&mut self");
    else if (Form == Receiver::Pointer)
      Parameters.emplace_back(Method->isConst() ? "this: *const Self"
                                                : "this: *mut Self");
  }
  for (const ParmVarDecl *Parameter : Declaration.parameters()) {
    const QualType Type = Parameter->getType();
    const bool IsBorrowed =
        Unit.borrows(Declaration, Parameter->getFunctionScopeIndex());
    locals().declare(*Parameter, IsBorrowed ? LocalWriter::Local::Borrow
                                 : !Type->isReferenceType() ||
                                         Type->isFunctionReferenceType()
                                     ? LocalWriter::Local::Value
                                 : isConst(Type->getPointeeType(), Context)
                                     ? LocalWriter::Local::ConstPointer
                                     : LocalWriter::Local::Pointer);
    const QualType Referent = Type.getNonReferenceType();
    Parameters.push_back(locals().binding(*Parameter) + ": " +
                         (IsBorrowed
                              ? (Referent.isConstQualified() ? "&" : "&mut ") +
                                    types().type(Referent)
                              : types().type(Type)));
    if (IsBorrowed && isStandard(Referent, "vector"))
      Draft.allow("clippy::ptr_arg");
  }
  // With no pointer to take, main is safe to call.
  if (Declaration.isMain() && Draft.Function && Parameters.size() == 2 &&
      !Draft.Result.TakesArguments) {
    const auto [Count, CountType] = llvm::StringRef(Parameters[0]).split(": ");
    const auto [List, ListType] = llvm::StringRef(Parameters[1]).split(": ");
    Prologue = ("let (" + Count + ", " + List + "): (" + CountType + ", " +
                ListType + ") = " + library("decuda::arguments();\n"))
                   .str();
    Parameters.clear();
  }
  if (Declaration.isVariadic() &&
      originOf(Unit.Out.Unit, Declaration) != Origin::System) {
    locals().VariableArguments = locals().temporary("rest");
    Parameters.push_back(locals().VariableArguments + ": &[" +
                         library("decuda::variadic::Argument]"));
  }
  constexpr size_t MostForClippy = 7;
  if (Parameters.size() > MostForClippy && !Draft.Result.IsKernel)
    Draft.allow("clippy::too_many_arguments");
  const QualType Returned = Declaration.getReturnType();
  return Text("pub ") + mark::Unsafe + "fn " + mark::OwnName + "(" +
         listOf(Parameters) + ")" +
         (isa<CXXConstructorDecl>(Declaration) ? " -> Self"
          : Declaration.isMain()               ? " -> i32"
          : Returned->isVoidType() ? ""
                                   : " -> " + types().type(Returned));
}

std::string DeclarationWriter::functionBody() {
  const Stmt *Body = Draft.Function->getBody();
  const auto *Block = dyn_cast<CompoundStmt>(Body);
  statements().FinalReturns = finalReturns(*Draft.Function, Unit);
  Text Lines =
      Block ? statements().sequence({Block->body_begin(), Block->body_end()})
            : statements().statement(*Body);
  Lines += Draft.commentsBefore(Body->getEndLoc());
  if (isa<CXXConstructorDecl>(Draft.Function))
    return Lines;
  const QualType Returned = Draft.Function->getReturnType();
  if (Returned->isVoidType() && !Draft.Function->isMain())
    return Lines;
  if (neverFinishes(Body, Context)) {
    if (statements().FinalReturns.empty() && Block &&
        isa<ReturnStmt>(Block->body_back()))
      Draft.allow("clippy::needless_return");
    return Lines;
  }
  if (neverFinishes(Body, Context, Certainty::Perhaps))
    Draft.allow("unreachable_code");
  // Programs do run off the end of a function whose result they ignore.
  return Lines +
         (Draft.Function->isMain()   ? "0"
          : Returned->isScalarType() ? constants().zero(Returned).plain().Text
                                     : "unreachable!()") +
         "\n";
}

std::string
DeclarationWriter::constructorBody(const CXXConstructorDecl &Constructor) {
  if (keepsOwnAddress(Constructor))
    return Draft.fail("a constructor that keeps an address inside its object")
        .text();
  Text Lines;
  EarlyFields.emplace();
  const bool ReadsOwnFields =
      llvm::any_of(Constructor.inits(), [](const CXXCtorInitializer *Next) {
        const Expr *Value = Next->getInit();
        if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(Value))
          Value = Default->getExpr();
        return contains<CXXThisExpr>(Value);
      });
  // Members of an unnamed union are set once the object exists.
  std::vector<const CXXCtorInitializer *> Nested;
  for (const CXXCtorInitializer *Next : Constructor.inits())
    if (Next->isIndirectMemberInitializer())
      Nested.push_back(Next);
    else if (Next->getInit()->getType().isNull())
      return Draft.failAsUnparsed("a constructor").text();
    else
      types().type(Next->getInit()->getType());
  const auto ValueOf =
      [&](const TypeWriter::Slot &Wanted) -> std::optional<Code> {
    for (const CXXCtorInitializer *Next : Constructor.inits()) {
      if (Wanted.Base && Next->isBaseInitializer() &&
          Context.hasSameType(QualType(Next->getBaseClass(), 0),
                              Wanted.Base->getType()))
        return expressions().value(*Next->getInit());
      if (!Wanted.Field || Next->getMember() != Wanted.Field)
        continue;
      Code Value =
          objects().initializer(*Next->getInit(), Wanted.Field->getType());
      if (!ReadsOwnFields)
        return Value;
      const Text Name = locals().temporary("own_" + Wanted.Name);
      Lines += "let " + Name + ": " + types().type(Wanted.Field->getType()) +
               " = " + Value.plain().Text + ";\n";
      (*EarlyFields)[Wanted.Field] = Name;
      return Code(Name);
    }
    return std::nullopt;
  };
  const Code Made =
      Constructor.isDelegatingConstructor()
          ? expressions().value(*(*Constructor.init_begin())->getInit())
          : types().recordLiteral(*Constructor.getParent(), ValueOf);
  EarlyFields.reset();
  if (Draft.Failure)
    return "";
  locals().Locals[&Constructor] = {.Name = "this", .IsUsed = true};
  Draft.Result.Locals.insert("this");
  Text Rest;
  for (const CXXCtorInitializer *Next : Nested) {
    Code Place = ownObject();
    for (const NamedDecl *Step : Next->getIndirectMember()->chain())
      Place = types().field(Place, *cast<FieldDecl>(Step));
    const QualType Type = Next->getAnyMember()->getType();
    Rest += places().store(Place, Type,
                           objects().initializer(*Next->getInit(), Type));
  }
  Rest += functionBody();
  if (Rest.empty())
    return Lines + Made.text() + "\n";
  return Lines + "let " + locals().binding(Constructor) +
         (Constructor.hasTrivialBody() && Nested.empty() ? ": Self" : "") +
         " = " + Made.text() + ";\n" + Rest + "this\n";
}

std::string
DeclarationWriter::undefinedFunction(const FunctionDecl &Declaration) {
  Draft.Function = nullptr;
  Draft.Result.IsDeclaration = Draft.Result.IsUnsafe = true;
  Draft.Result.IsRoot = false;
  Text Signature = signature(Declaration);
  if (!Draft.Failure &&
      (originOf(Unit.Out.Unit, Declaration) == Origin::System ||
       (Declaration.isExternC() && !Declaration.isVariadic() &&
        isInCLibrary(Declaration.getNameAsString())))) {
    const auto *Renamed =
        Declaration.getMostRecentDecl()->getAttr<AsmLabelAttr>();
    llvm::erase(Signature, mark::Unsafe);
    // Each unit has its own types for the library's structs.
    if (llvm::StringRef(Signature).contains(mark::Reference))
      Draft.allow("clashing_extern_declarations");
    for (auto &[Parameter, Declared] : locals().Locals)
      Declared.IsUsed = true;
    if (Declaration.isVariadic())
      Signature.insert(Signature.rfind(')'), ", ...");
    return locals().settleBindings(
        "extern \"C\" " +
        braced("#[link_name = \"" +
               (Renamed ? Renamed->getLabel() : Declaration.getName()) +
               "\"]\n" + Signature + ";\n") +
        "\n");
  }
  if (Draft.Failure)
    Signature = Text("pub fn ") + mark::OwnName + "()";
  Draft.Failure.reset();
  if (isa<CXXMethodDecl>(Declaration))
    Draft.allow("unused_variables");
  // After a missing header, Clang instantiates no more templates.
  if (Declaration.isTemplateInstantiation() &&
      Context.getDiagnostics().hasFatalErrorOccurred()) {
    Draft.failAsUnparsed("a template in a file");
    // The error has its own warning.
    if (Draft.Failure)
      Draft.Failure->second.Level = Severity::Note;
  } else {
    Draft.fail("no input defines '" + qualifiedName(Declaration) + "'",
               id::UndefinedSymbol, "Migrate the file that defines it too");
  }
  return locals().settleBindings(
      Signature + " " + braced(Draft.reportFailure({}) + "todo!()\n") + "\n");
}

void DeclarationWriter::writeAdapter(const FunctionDecl &Declaration) {
  Draft.begin(Item::Function, Declaration);
  Draft.Result.Id = adapterId(Draft.Result.Id);
  Draft.Result.Names = {snakeCase(Draft.Result.Names.front() + "_as_declared")};
  Draft.Result.Prototype = prototypeOf(Declaration);
  Draft.Result.IsDeclaration = Draft.Result.IsUnsafe = true;
  Draft.Result.IsExternal = false;
  const Text Signature = signature(Declaration);
  std::vector<Text> Values;
  for (auto &[Parameter, Declared] : locals().Locals) {
    Declared.IsUsed = true;
    Values.push_back(Declared.Name);
  }
  const Text Call =
      "core::mem::transmute::<*const (), " +
      types().functionType(*Declaration.getType()->castAs<FunctionType>()) +
      ">(" + Draft.reference(Declaration) + " as *const ())(" + listOf(Values) +
      ")\n";
  if (!Draft.Failure && !Declaration.hasAttr<CUDAGlobalAttr>())
    Draft.finish(
        locals().settleBindings(Signature + " " + braced(Call) + "\n"));
}

Code DeclarationWriter::ownObject() {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Draft.Function);
  if (!Method || EarlyFields)
    return Draft.fail("this use of an object that is still being initialised");
  UsesObject = true;
  const Receiver Form = receiverOf(*Method, Unit);
  if (Form == Receiver::Pointer)
    return places().dereference({ObjectName},
                                Method->getFunctionObjectParameterType());
  Code Object =
      Form == Receiver::None ? Code(ObjectName) : prefixed("*", {ObjectName});
  Object.IsPlace = true;
  if (Form == Receiver::None) {
    Object.Root = Method;
  } else {
    Object.Borrow = {ObjectName};
    Object.IsReadOnly = Method->isConst();
  }
  return Object;
}

Code DeclarationWriter::thisObject() {
  if (!Draft.Function || !isLambdaCallOperator(Draft.Function))
    return ownObject();
  llvm::DenseMap<const ValueDecl *, FieldDecl *> Captures;
  FieldDecl *Captured = nullptr;
  cast<CXXMethodDecl>(Draft.Function)
      ->getParent()
      ->getCaptureFields(Captures, Captured);
  if (!Captured)
    return Draft.fail("this use of 'this'");
  const Code Held = types().field(ownObject(), *Captured);
  return Captured->getType()->isPointerType()
             ? places().dereference(Held, Captured->getType()->getPointeeType())
             : Held;
}

} // namespace decuda::rust
