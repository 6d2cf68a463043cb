#include "decuda/Analysis/Dispatch.h"

#include "decuda/Analysis/DeviceCode.h"

#include "clang/AST/ASTContext.h"
#include "clang/Index/USRGeneration.h"
#include "llvm/Support/xxhash.h"

namespace decuda {
using namespace clang;

namespace {

const Expr *objectOfCall(const Expr &Call) {
  if (const auto *Delete = dyn_cast<CXXDeleteExpr>(&Call))
    return Delete->getArgument();
  if (const auto *Method = dyn_cast<CXXMemberCallExpr>(&Call))
    return Method->getImplicitObjectArgument();
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Call);
  return Operator ? Operator->getArg(0) : nullptr;
}

bool isMarkedForDevice(const FunctionDecl &Function) {
  const auto *Qualifier = Function.getAttr<CUDADeviceAttr>();
  return Qualifier && !Qualifier->isImplicit();
}

} // namespace

const CXXMethodDecl *virtualCallee(const Expr &Call) {
  const CXXMethodDecl *Method = nullptr;
  if (const auto *Delete = dyn_cast<CXXDeleteExpr>(&Call)) {
    if (!Delete->isArrayForm())
      Method = destructorOf(Delete->getDestroyedType());
  } else if (isa<CXXMemberCallExpr, CXXOperatorCallExpr>(Call)) {
    const auto &Written = cast<CallExpr>(Call);
    const auto *Member =
        dyn_cast<MemberExpr>(Written.getCallee()->IgnoreParens());
    if (!Member || !Member->hasQualifier())
      Method = dyn_cast_or_null<CXXMethodDecl>(Written.getDirectCallee());
  }
  if (!Method || !Method->isVirtual())
    return nullptr;
  const CXXMethodDecl *Known =
      Method->getDevirtualizedMethod(objectOfCall(Call), false);
  return declaresSameEntity(Known, Method) ? nullptr : Method;
}

const CXXRecordDecl &staticClassOf(const Expr &Call) {
  const Expr *Object = objectOfCall(Call);
  while (const auto *Cast = dyn_cast<ImplicitCastExpr>(Object)) {
    if (Cast->path_empty() && Cast->getCastKind() != CK_NoOp)
      break;
    Object = Cast->getSubExpr();
  }
  const QualType Type = Object->getType();
  return *(Type->isPointerType() ? Type->getPointeeType() : Type)
              ->getAsCXXRecordDecl()
              ->getDefinition();
}

const FunctionProtoType *pointedCallee(const Expr &Call) {
  const auto *Written = dyn_cast<CallExpr>(&Call);
  if (!Written || Written->getDirectCallee() ||
      isa<CUDAKernelCallExpr>(Written) ||
      !Written->getCallee()->getType()->isFunctionPointerType())
    return nullptr;
  return Written->getCallee()
      ->getType()
      ->getPointeeType()
      ->getAs<FunctionProtoType>();
}

bool isIndirect(const Expr &Call) {
  return virtualCallee(Call) || pointedCallee(Call);
}

const CXXMethodDecl *overriderIn(const CXXRecordDecl &Class,
                                 const CXXMethodDecl &Method) {
  return isa<CXXDestructorDecl>(Method)
             ? Class.getDestructor()
             : Method.getCorrespondingMethodInClass(&Class);
}

std::vector<const CXXRecordDecl *> lineageOf(const CXXRecordDecl &Class) {
  std::vector<const CXXRecordDecl *> Line;
  for (const CXXRecordDecl *Next = Class.getDefinition();
       Next && Next->isDynamicClass();) {
    Line.push_back(Next);
    Next = Next->getNumBases() > 0
               ? Next->bases_begin()->getType()->getAsCXXRecordDecl()
               : nullptr;
  }
  return Line;
}

bool hasPlainLineage(const CXXRecordDecl &Class) {
  return Class.getNumVBases() == 0 &&
         llvm::all_of(lineageOf(Class), [](const CXXRecordDecl *Next) {
           return llvm::all_of(Next->bases(), [&](const auto &Base) {
             return &Base == Next->bases_begin() ||
                    !Base.getType()->getAsCXXRecordDecl()->isDynamicClass();
           });
         });
}

bool hasDeviceVirtuals(const CXXRecordDecl &Class) {
  return Class.isDynamicClass() &&
         (llvm::any_of(Class.methods(),
                       [](const CXXMethodDecl *Method) {
                         return Method->isVirtual() &&
                                isMarkedForDevice(*Method);
                       }) ||
          llvm::any_of(Class.bases(), [](const CXXBaseSpecifier &Base) {
            return hasDeviceVirtuals(*Base.getType()->getAsCXXRecordDecl());
          }));
}

bool mayHaveObjects(const CXXRecordDecl &Class) {
  // A template's virtual functions are instantiated with its first object.
  return llvm::all_of(lineageOf(Class), [](const CXXRecordDecl *Next) {
    return llvm::all_of(Next->methods(), [](const CXXMethodDecl *Method) {
      return !Method->isVirtual() || Method->isPureVirtual() ||
             Method->isDefaulted() || Method->isDefined() ||
             !Method->isTemplateInstantiation();
    });
  });
}

const CXXDestructorDecl *destructorOf(QualType Type) {
  const CXXRecordDecl *Class =
      Type.isNull() ? nullptr
                    : Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  return Class && Class->hasDefinition() && !Class->hasTrivialDestructor()
             ? Class->getDestructor()
             : nullptr;
}

uint32_t numberOf(const NamedDecl &Entity) {
  llvm::SmallString<128> Id;
  index::generateUSRForDecl(&Entity, Id);
  return static_cast<uint32_t>(llvm::xxh3_64bits(Id.str()) >> 33) | 1;
}

std::vector<Candidate> CallTargets::candidatesOf(const Expr &Call) const {
  std::vector<Candidate> Found;
  if (const CXXMethodDecl *Method = virtualCallee(Call)) {
    const CXXRecordDecl &Base = staticClassOf(Call);
    for (const CXXRecordDecl *Class : Classes) {
      if ((Class != &Base && !Class->isDerivedFrom(&Base)) ||
          !mayHaveObjects(*Class))
        continue;
      const CXXMethodDecl *Own = overriderIn(*Class, *Method);
      if (Own && !Own->isPureVirtual() &&
          (Own->hasAttr<CUDADeviceAttr>() || Own->isDefaulted()))
        Found.push_back({Class, Own});
    }
    return Found;
  }
  const FunctionProtoType *Wanted = pointedCallee(Call);
  for (const FunctionValue &Value : Functions)
    if (Wanted &&
        Value.Function->getASTContext()
            .hasSameFunctionTypeIgnoringExceptionSpec(Value.Function->getType(),
                                                      QualType(Wanted, 0)) &&
        llvm::none_of(Found, [&](const Candidate &Known) {
          return declaresSameEntity(Known.Function, Value.Function);
        }))
      Found.push_back({nullptr, Value.Function});
  return Found;
}

void CallTargets::addValuesIn(const Stmt *Root, const VarDecl *Holder) {
  // A node comes before its parts, which it may explain.
  llvm::DenseSet<const Stmt *> Explained;
  forEachNode(Root, [&](const Stmt &Node) {
    const auto Explain = [&](const Stmt *Part) {
      forEachNode(Part, [&](const Stmt &Next) { Explained.insert(&Next); });
    };
    if (const auto *Call = dyn_cast<CallExpr>(&Node);
        Call && Call->getDirectCallee()) {
      const Expr *Callee = Call->getCallee()->IgnoreParenImpCasts();
      if (isa<MemberExpr>(Callee))
        Explained.insert(Callee);
      else
        Explain(Call->getCallee());
    } else if (isa<UnaryExprOrTypeTraitExpr>(Node)) {
      Explain(&Node);
    }
    if (!isa<DeclRefExpr, MemberExpr, SubstNonTypeTemplateParmExpr>(Node) ||
        Explained.contains(&Node))
      return;
    const auto *Function = dyn_cast_or_null<FunctionDecl>(
        cast<Expr>(Node).getReferencedDeclOfCallee());
    if (!Function || Function->isCXXInstanceMember() ||
        !Function->hasAttr<CUDADeviceAttr>())
      return;
    if (llvm::none_of(Functions, [&](const FunctionValue &Known) {
          return Known.Node == &Node;
        }))
      Functions.push_back({cast<Expr>(&Node), Function, Holder});
    Explain(&Node);
  });
}

} // namespace decuda
