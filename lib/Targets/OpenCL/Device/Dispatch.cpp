// A virtual call, or one through a pointer, goes to a function with a switch.
// An object starts with the number of its class, and a pointer to a function is
// that function's number.

#include "Program.h"

namespace decuda::opencl {
using namespace clang;

namespace {

const FunctionProtoType &signatureOf(const Expr &Call) {
  const CXXMethodDecl *Method = virtualCallee(Call);
  return *(Method ? Method->getType()->castAs<FunctionProtoType>()
                  : pointedCallee(Call));
}

/// Whether what the overrider gives is at the same address as what it stands
/// for.
bool givesAlike(QualType Own, QualType Wanted) {
  const CXXRecordDecl *Class = Own->getPointeeCXXRecordDecl();
  return Own.getCanonicalType().getAsString() ==
             Wanted.getCanonicalType().getAsString() ||
         (Class && Class->hasDefinition() &&
          llvm::any_of(lineageOf(*Class), [&](const CXXRecordDecl *Base) {
            const CXXRecordDecl *Other = Wanted->getPointeeCXXRecordDecl();
            return Other && identityOf(*Base) == identityOf(*Other);
          }));
}

} // namespace

bool Program::isCalledIndirectly(const FunctionDecl &Function) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  return (Method && Method->isVirtual()) ||
         llvm::any_of(Sources, [&](const Source &From) {
           return llvm::any_of(
               From.Code.Targets.Functions, [&](const FunctionValue &Value) {
                 return identityOf(*Value.Function) == identityOf(Function);
               });
         });
}

std::string Program::numberFor(const NamedDecl &Entity) {
  std::string &Name = Numbers[numberOf(Entity)];
  if (Name.empty()) {
    Name = claim(Spelled.readableName(Entity) +
                 (isa<FunctionDecl>(Entity) ? "_function" : "_class"));
    define("enum { " + Name + " = 0x" +
           llvm::utohexstr(numberOf(Entity), /*LowerCase=*/true) + " };");
  }
  return Name;
}

Lowered &Program::dispatcher(Source &From, const Expr &Call,
                             const Spaces &Signature) {
  const CXXMethodDecl *Method = virtualCallee(Call);
  const std::string Family =
      Method ? identityOf(staticClassOf(Call)) + identityOf(*Method)
             : QualType(&signatureOf(Call), 0).getCanonicalType().getAsString();
  const auto [Known, IsNew] =
      Dispatchers.try_emplace({&From, Family, Signature});
  Lowered &Result = Known->second;
  if (!IsNew)
    return Result;
  Result.IsDispatcher = true;
  Result.Declaration = Current->Declaration;
  Result.Name = claim(Method ? Spelled.readableName(*Method) + "_virtual"
                             : "call_function");
  build(Result, [this, &From, &Call, Signature] {
    Here = Call.getExprLoc();
    writeDispatcher(From, Call, Signature);
  });
  return Result;
}

void Program::writeDispatcher(Source &From, const Expr &Call,
                              const Spaces &Signature) {
  const CXXMethodDecl *Method = virtualCallee(Call);
  const FunctionProtoType &Type = signatureOf(Call);
  ASTContext &Context = From.Out.Unit.Context;
  llvm::ArrayRef<AddressSpace> Rest = Signature;
  const auto Next = [&](QualType Part) {
    const auto Own = Rest.take_front(Layout.slotCount(Part));
    Rest = Rest.drop_front(Own.size());
    return Spaces(Own);
  };
  const QualType Subject = Method ? Method->getThisType()
                                  : Context.getPointerType(QualType(&Type, 0));
  const Spaces SubjectSpaces = Next(Subject);
  std::vector<std::string> Parameters = {
      Spelled.declare(Subject, SubjectSpaces, Method ? "self" : "function")
          .text()};
  std::vector<std::string> Passed;
  for (const QualType Parameter : Type.param_types()) {
    Passed.push_back("argument" + std::to_string(Passed.size() + 1));
    Parameters.push_back(
        Spelled.declare(Parameter, Next(Parameter), Passed.back()).text());
  }
  Definition Parts{.Result = Type.getReturnType().getUnqualifiedType()};
  Parts.ResultSpaces = Next(Parts.Result);
  if (Type.isVariadic())
    refuse("take a variable number of arguments", "Use a template");

  std::string Cases;
  for (const auto &[Class, Named] : From.Code.Targets.candidatesOf(Call)) {
    const FunctionDecl *Function = definitionOf(Named);
    const std::string Quoted = "'" + Named->getQualifiedNameAsString() + "'";
    if (Class && !hasPlainLineage(*Class)) {
      refuse("call a virtual function of '" + Class->getNameAsString() +
                 "', which has a virtual base, or has them in a second base",
             "Use a template, or switch on a field that tells the type");
      continue;
    }
    if (!Function ||
        !givesAlike(Layout.resultOf(*Function), Type.getReturnType())) {
      refuse("call " + Quoted + " indirectly",
             "Define it in a migrated file, and let it return what the others "
             "do");
      continue;
    }
    Cases +=
        "  case " +
        numberFor(Class ? *static_cast<const NamedDecl *>(Class) : *Named) +
        ":\n    ";
    const auto *Own = dyn_cast<CXXMethodDecl>(Function);
    if (isa<CXXDestructorDecl>(Function) && doesNothing(*Own)) {
      Cases += "return;\n";
      continue;
    }
    Lowered &Target = lower(*Function, Signature, false);
    std::vector<std::string> Arguments = Passed;
    if (Method)
      Arguments.insert(Arguments.begin(),
                       "(" + Spelled.name(Own->getThisType(), SubjectSpaces) +
                           ")self");
    Current->Needs.add(Target.Needs);
    for (const VarDecl *Variable : Target.Needs.Variables)
      Arguments.push_back(nameOf(*Variable));
    llvm::append_range(Arguments, Target.Needs.others(false));
    std::string Made = callTo(Target, Arguments);
    Made += "(" + llvm::join(Arguments, ", ") + ");\n";
    if (Parts.Result->isVoidType())
      Cases += Made + "    return;\n";
    else if (Method && Parts.Result->isPointerOrReferenceType())
      Cases += "return (" + Spelled.name(Parts.Result, Parts.ResultSpaces) +
               ")" + Made;
    else
      Cases += "return " + Made;
  }

  Current->Needs.Status = true;
  include({"decuda/trap.clh"});
  for (const VarDecl *Variable : Current->Needs.Variables)
    Parameters.push_back(parameterFor(*Variable));
  llvm::append_range(Parameters, Current->Needs.others(true));
  Parts.Parameters = llvm::join(Parameters, ", ");
  const std::string Guard = guardOf(Parts.Result, Parts.ResultSpaces);
  Parts.Body =
      " {\n  " + (Guard.empty() ? "" : Guard + "\n  ") + "switch (" +
      (Method ? "self->" + Spelled.classNumberPath(*Method->getParent())
              : "function") +
      ") {\n" + Cases + "  }\n  decuda_call_unknown(decuda_status);\n  " +
      Spelled.returnOfZeros(Parts.Result, Parts.ResultSpaces) + "\n}";
  for (const Problem &Item : Current->Problems)
    Parts.Comments += todoComment(Item) + "\n";
  complete("static ", Parts);
}

} // namespace decuda::opencl
