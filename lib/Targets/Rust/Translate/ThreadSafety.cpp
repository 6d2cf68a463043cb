// Tells the code that several threads may run at once.

#include "OpenMP.h"
#include "SourceQueries.h"
#include "decuda/Analysis/Matching.h"
#include "decuda/Lowering/Instances.h"

#include "clang/AST/StmtCXX.h"
#include "clang/Basic/Builtins.h"

namespace decuda::rust {
using namespace clang;

namespace {

class ThreadSafety {
public:
  ThreadSafety(const Translation &Unit, llvm::ArrayRef<const VarDecl *> Private)
      : Unit(Unit), Own(llvm::from_range, Private) {}

  bool allows(const Stmt &Code) {
    return !hasPragma(Code) && !contains<Stmt>(&Code, [&](const Stmt &Node) {
      return !allowsNode(Node);
    });
  }

private:
  /// Rust drops these, so a critical section would protect nothing.
  bool hasPragma(const Stmt &Code) const {
    const std::optional<Site> First = Unit.siteOf(Code.getBeginLoc());
    const std::optional<Site> Last = Unit.siteOf(Code.getEndLoc());
    if (!First || !Last || First->File != Last->File)
      return true;
    const Tokens &Source = First->source();
    return llvm::any_of(Source.directives(), [&](TokenRange Line) {
      return Line.First > First->Token && Line.First < Last->Token &&
             (Source[Line.First + 1] == "include" ||
              (Source[Line.First + 2] == "omp" &&
               Source[Line.First + 3] != "simd"));
    });
  }

  bool allowsNode(const Stmt &Node) {
    if (const auto *List = dyn_cast<DeclStmt>(&Node))
      return llvm::all_of(List->decls(), [&](const Decl *Next) {
        const auto *Variable = dyn_cast<VarDecl>(Next);
        Own.insert(Variable);
        return !Variable || isNamedConstant(*Variable) ||
               (Variable->hasLocalStorage() &&
                endsQuietly(Variable->getType()));
      });
    if (const auto *Made = dyn_cast<CXXConstructExpr>(&Node))
      return endsQuietly(Made->getType()) && allowsCall(Made->getConstructor());
    if (const auto *Call = dyn_cast<CallExpr>(&Node))
      return !isIndirect(*Call) && allowsCall(Call->getDirectCallee());
    if (const auto *Value = dyn_cast<Expr>(&Node); Value && isUpdate(*Value)) {
      // Otherwise the source has a race, or lacks a `private`.
      const VarDecl *Target = variableIn(cast<Expr>(*Node.child_begin()));
      return !Target || Own.contains(Target);
    }
    if (const auto *Named = dyn_cast<DeclRefExpr>(&Node))
      return !variableIn(Named) || !variableIn(Named)->getTLSKind();
    return !isa<LambdaExpr, AsmStmt, CXXThrowExpr, CXXTryStmt, CXXDeleteExpr>(
        Node);
  }

  bool endsQuietly(QualType Type) const {
    const CXXDestructorDecl *Destructor = destructorOf(Type);
    return !Destructor ||
           (isStandard(Type, "vector") &&
            endsQuietly(
                templateArgumentsOf(*Destructor->getParent())[0].getAsType()));
  }

  bool allowsCall(const FunctionDecl *Callee) {
    if (!Callee || Callee->hasAttr<CUDAGlobalAttr>())
      return false;
    if (Callee->isTrivial() || !Seen.insert(Callee->getCanonicalDecl()).second)
      return true;
    const FunctionDecl *Definition = Callee->getDefinition();
    if (!Definition || originOf(Unit.Out.Unit, *Callee) != Origin::Project)
      return hasNoState(*Callee);
    Own.insert_range(Definition->parameters());
    bool Allows = Definition->getBody() && !hasPragma(*Definition->getBody());
    forEachNodeOf(*Definition,
                  [&](const Stmt &Node) { Allows &= allowsNode(Node); });
    return Allows;
  }

  bool hasNoState(const FunctionDecl &Callee) const {
    const std::string Name = Callee.getNameAsString();
    const Origin Owner = originOf(Unit.Out.Unit, Callee);
    if (const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
        Method && Owner == Origin::System)
      return llvm::is_contained({"complex", "numeric_limits", "pair", "array",
                                 "__normal_iterator", "initializer_list",
                                 "allocator"},
                                Method->getParent()->getName()) ||
             (llvm::is_contained({"vector", "basic_string", "unique_ptr"},
                                 Method->getParent()->getName()) &&
              (Method->isConst() || isa<CXXConstructorDecl>(Method) ||
               llvm::is_contained({"operator[]", "data", "begin", "end"},
                                  Name)));
    const Builtin::Context &Builtins = Unit.Context.BuiltinInfo;
    if (const unsigned Id = Callee.getBuiltinID();
        Id && (Builtins.isConst(Id) || Builtins.isPure(Id) ||
               Builtins.isConstWithoutErrnoAndExceptions(Id)))
      return true;
    if (Owner == Origin::Cuda)
      return Callee.hasAttr<CUDADeviceAttr>() &&
             !Unit.is(Callee, Trait::HostOnly) &&
             llvm::none_of(Callee.parameters(),
                           [](const ParmVarDecl *Parameter) {
                             return Parameter->getType()->isPointerType();
                           }) &&
             Callee.getNumParams() > 0 && !Callee.isExternC();
    const auto IsNumber = [](const ParmVarDecl *Parameter) {
      const QualType Type = Parameter->getType().getNonReferenceType();
      return Type->isArithmeticType() || isStandard(Type, "complex") ||
             Type.getCanonicalType().getAsString().starts_with(
                 "const __gnu_cxx::__normal_iterator");
    };
    return Owner == Origin::System &&
           (llvm::is_contained({"memcpy", "memset", "__assert_fail"}, Name) ||
            (!Callee.isExternC() && Callee.getNumParams() > 0 &&
             llvm::all_of(Callee.parameters(), IsNumber)));
  }

  const Translation &Unit;
  /// The variables that each thread has for itself.
  llvm::DenseSet<const VarDecl *> Own;
  llvm::DenseSet<const FunctionDecl *> Seen;
};

} // namespace

bool mayRunInParallel(const Stmt &Code, llvm::ArrayRef<const VarDecl *> Private,
                      const Translation &Unit) {
  return ThreadSafety(Unit, Private).allows(Code);
}

} // namespace decuda::rust
