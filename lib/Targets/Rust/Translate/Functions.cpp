// Functions, kernels, methods, constructors and the bodies of lambdas.

#include "Writer.h"

#include "decuda/Analysis/Matching.h"

#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"

namespace decuda::rust {
using namespace clang;

namespace {

/// Whether rustc sees that control never gets past the statement.
bool neverFinishes(const Stmt *Node) {
  if (const auto *Block = dyn_cast_or_null<CompoundStmt>(Node))
    return !Block->body_empty() && neverFinishes(Block->body_back()) &&
           !contains<GotoStmt>(Block);
  if (const auto *If = dyn_cast_or_null<IfStmt>(Node))
    return neverFinishes(If->getThen()) && neverFinishes(If->getElse());
  return isa_and_nonnull<ReturnStmt>(Node);
}

/// Turns a `return` on the last line into the block's value.
std::string withTailValue(llvm::StringRef Body, llvm::StringRef Last) {
  const size_t At = Last.empty() ? llvm::StringRef::npos : Body.rfind(Last);
  if (At == llvm::StringRef::npos)
    return Body.str();
  llvm::StringRef Value =
      Last.drop_front(strlen("return")).drop_back(2).ltrim();
  return (Body.take_front(At) + Value + (Value.empty() ? "" : "\n") +
          Body.drop_front(At + Last.size()))
      .str();
}

} // namespace

void Writer::writeFunction(const FunctionDecl &Declaration) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Declaration);
  begin(Method ? Item::Method : Item::Function, Declaration);
  if (Method) {
    Result.Owner = Unit.idOf(*Method->getParent());
    Unit.require(*Method->getParent());
  }
  Function = Declaration.hasBody() ? Declaration.getDefinition() : nullptr;
  if (Declaration.isExternC()) {
    Result.Prototype = prototypeOf(Declaration);
    if (!Function && originOf(Unit.Out.Unit, Declaration) == Origin::Project)
      Writer(Unit).writeAdapter(Declaration);
  }
  if (!Function || !Unit.siteOf(writtenForm(*Function).getLocation()))
    return finish(undefinedFunction(Declaration));

  OnDevice = Result.IsDeviceOnly = runsOnlyOnDevice(*Function);
  Result.IsForDevice = Function->hasAttr<CUDADeviceAttr>();
  Result.IsKernel = Function->hasAttr<CUDAGlobalAttr>();
  Result.IsRoot = Result.IsKernel || (Result.IsRoot && !Function->isInlined());
  Result.TakesArguments = Function->isMain() && Function->getNumParams() > 0;
  Uses = LocalUses(Function->getBody());
  const SourceRange Written = writtenForm(*Function).getSourceRange();
  Text Head = Method && !Method->isImplicit() && !Function->isOutOfLine() &&
                      !isLambdaCallOperator(Method)
                  ? leadingAsides(*Function)
                  : "";
  if (!Function->isImplicit())
    skipAsidesTo(Written.getBegin());
  const Text Signature = signature(*Function);
  if (Failure) {
    // Callers fail on the same types.
    Result.IsKernel = false;
    return finish(reportFailure(Written) + "pub fn " + mark::OwnName +
                  "() {\ntodo!()\n}\n");
  }
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(Function);
  Text Body = Constructor ? constructorBody(*Constructor) : functionBody();
  if (Failure) {
    forgetMutationsAfter(0);
    Body = reportFailure(Written) + "todo!()\n";
  }
  if (Result.IsKernel)
    Head += "#[decuda::kernel]\n";
  const Text Definition = settleBindings(Signature + " " + braced(Body) + "\n");
  // rustc does not see the assignments that a todo!() makes unreachable.
  if (llvm::StringRef(Body).contains("todo!()") &&
      llvm::StringRef(Definition).contains("mut "))
    Head += "#[allow(unused_mut)]\n";
  finish(Head + Definition);
}

std::string Writer::signature(const FunctionDecl &Declaration) {

  if (Declaration.isMain() && Declaration.getNumParams() != 0 &&
      Declaration.getNumParams() != 2)
    fail("a main with these parameters");
  std::vector<Text> Parameters;
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Declaration)) {
    Visible.emplace_back("this");
    const Receiver Form = receiverOf(*Method, Unit);
    if (Form == Receiver::Reference)
      Parameters.emplace_back(Method->isConst() ? "&self" : "&mut self");
    else if (Form == Receiver::Pointer)
      Parameters.emplace_back(Method->isConst() ? "this: *const Self"
                                                : "this: *mut Self");
  }
  for (const ParmVarDecl *Parameter : Declaration.parameters()) {
    const QualType Type = Parameter->getType();
    declare(*Parameter,
            !Type->isReferenceType() || Type->isFunctionReferenceType()
                ? Local::Value
            : isConst(Type->getPointeeType(), Context) ? Local::ConstPointer
                                                       : Local::Pointer);
    Parameters.push_back(binding(*Parameter) + ": " + type(Type));
  }
  if (Declaration.isVariadic() &&
      originOf(Unit.Out.Unit, Declaration) != Origin::System) {
    VariableArguments = temporary("rest");
    Parameters.push_back(VariableArguments + ": &[" +
                         library("decuda::variadic::Argument]"));
  }
  const QualType Returned = Declaration.getReturnType();
  return Text("pub ") + mark::Unsafe + "fn " + mark::OwnName + "(" +
         listOf(Parameters) + ")" +
         (isa<CXXConstructorDecl>(Declaration) ? " -> Self"
          : Declaration.isMain()               ? " -> i32"
          : Returned->isVoidType()             ? ""
                                               : " -> " + type(Returned));
}

std::string Writer::functionBody() {
  const Stmt *Body = Function->getBody();
  const auto *Block = dyn_cast<CompoundStmt>(Body);
  Text Lines = Block ? sequence({Block->body_begin(), Block->body_end()})
                     : statement(*Body);
  const Text Last = Block && !Block->body_empty() &&
                            isa<ReturnStmt>(Block->body_back()) &&
                            llvm::StringRef(Lines).ends_with(LastReturn)
                        ? LastReturn
                        : "";
  Lines += asidesBefore(Body->getEndLoc());
  if (isa<CXXConstructorDecl>(Function))
    return Lines;
  const QualType Returned = Function->getReturnType();
  if (!Last.empty())
    return withTailValue(Lines, Last);
  if (neverFinishes(Body) || (Returned->isVoidType() && !Function->isMain()))
    return Lines;
  // Programs do run off the end of a function whose result they ignore.
  return Lines +
         (Function->isMain()         ? "0"
          : Returned->isScalarType() ? zero(Returned).plain().Text
                                     : "unreachable!()") +
         "\n";
}

std::string Writer::constructorBody(const CXXConstructorDecl &Constructor) {
  if (keepsOwnAddress(Constructor))
    return fail("a constructor that keeps an address inside its object").text();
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
    else if (Next->getMember() && Next->getMember()->isBitField())
      fail("a bit-field");
    else
      type(Next->getInit()->getType());
  const auto ValueOf = [&](const Slot &Wanted) -> std::optional<Code> {
    for (const CXXCtorInitializer *Next : Constructor.inits()) {
      if (Wanted.Base && Next->isBaseInitializer() &&
          Context.hasSameType(QualType(Next->getBaseClass(), 0),
                              Wanted.Base->getType()))
        return value(*Next->getInit());
      if (!Wanted.Field || Next->getMember() != Wanted.Field)
        continue;
      Code Value = initializer(*Next->getInit(), Wanted.Field->getType());
      if (!ReadsOwnFields)
        return Value;
      const Text Name = temporary("own_" + Wanted.Name);
      Lines += "let " + Name + ": " + type(Wanted.Field->getType()) + " = " +
               Value.plain().Text + ";\n";
      (*EarlyFields)[Wanted.Field] = Name;
      return Code(Name);
    }
    return std::nullopt;
  };
  const Code Made = Constructor.isDelegatingConstructor()
                        ? value(*(*Constructor.init_begin())->getInit())
                        : recordLiteral(*Constructor.getParent(), ValueOf);
  EarlyFields.reset();
  if (Failure)
    return "";
  Locals[&Constructor].Name = "this";
  Result.Locals.insert("this");
  Text Rest;
  for (const CXXCtorInitializer *Next : Nested) {
    Code Place = ownObject();
    for (const NamedDecl *Step : Next->getIndirectMember()->chain())
      Place = field(Place, *cast<FieldDecl>(Step));
    const QualType Type = Next->getAnyMember()->getType();
    Rest += store(Place, Type, initializer(*Next->getInit(), Type));
  }
  Rest += functionBody();
  if (Rest.empty())
    return Lines + Made.text() + "\n";
  return Lines + "let " + binding(Constructor) + " = " + Made.text() + ";\n" +
         Rest + "this\n";
}

std::string Writer::undefinedFunction(const FunctionDecl &Declaration) {
  Function = nullptr;
  Result.IsDeclaration = Result.IsUnsafe = true;
  Result.IsRoot = false;
  Text Signature = signature(Declaration);
  if (!Failure && originOf(Unit.Out.Unit, Declaration) == Origin::System) {
    const auto *Renamed =
        Declaration.getMostRecentDecl()->getAttr<AsmLabelAttr>();
    llvm::erase(Signature, mark::Unsafe);
    if (Declaration.isVariadic())
      Signature.insert(Signature.rfind(')'), ", ...");
    return settleBindings(
        "extern \"C\" " +
        braced("#[link_name = \"" +
               (Renamed ? Renamed->getLabel() : Declaration.getName()) +
               "\"]\n" + Signature + ";\n") +
        "\n");
  }
  if (Failure)
    Signature = Text("pub fn ") + mark::OwnName + "()";
  Failure.reset();
  fail("no input defines '" + qualifiedName(Declaration) + "'",
       id::UndefinedSymbol, "Migrate the file that defines it too");
  return settleBindings(Signature + " " +
                        braced(reportFailure({}) + "todo!()\n") + "\n");
}

void Writer::writeAdapter(const FunctionDecl &Declaration) {
  begin(Item::Function, Declaration);
  Result.Id = adapterId(Result.Id);
  Result.Names = {Result.Names.front() + "_as_declared"};
  Result.Prototype = prototypeOf(Declaration);
  Result.IsDeclaration = Result.IsUnsafe = true;
  Result.IsExternal = false;
  const Text Signature = signature(Declaration);
  std::vector<Text> Values;
  for (const auto &[Parameter, Declared] : Locals)
    Values.push_back(Declared.Name);
  const Text Call =
      "core::mem::transmute::<*const (), " +
      functionType(*Declaration.getType()->castAs<FunctionType>()) + ">(" +
      reference(Declaration) + " as *const ())(" + listOf(Values) + ")\n";
  if (!Failure && !Declaration.hasAttr<CUDAGlobalAttr>())
    finish(settleBindings(Signature + " " + braced(Call) + "\n"));
}

Code Writer::ownObject() {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Function);
  if (!Method || EarlyFields)
    return fail("this use of an object that is still being initialised");
  const Receiver Form = receiverOf(*Method, Unit);
  if (Form == Receiver::Pointer)
    return dereference({"this"}, Method->getFunctionObjectParameterType());
  Code Object = Form == Receiver::None ? Code("this") : prefixed("*", {"self"});
  Object.IsPlace = true;
  if (Form == Receiver::None) {
    Object.Root = Method;
  } else {
    Object.Borrow = {"self"};
    Object.IsReadOnly = Method->isConst();
  }
  return Object;
}

Code Writer::thisObject() {
  if (!Function || !isLambdaCallOperator(Function))
    return ownObject();
  llvm::DenseMap<const ValueDecl *, FieldDecl *> Captures;
  FieldDecl *Captured = nullptr;
  cast<CXXMethodDecl>(Function)->getParent()->getCaptureFields(Captures,
                                                               Captured);
  if (!Captured)
    return fail("this use of 'this'");
  const Code Held = field(ownObject(), *Captured);
  return Captured->getType()->isPointerType()
             ? dereference(Held, Captured->getType()->getPointeeType())
             : Held;
}

} // namespace decuda::rust
