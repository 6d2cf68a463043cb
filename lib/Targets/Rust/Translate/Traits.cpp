// The traits through which Rust, and the support crate's containers and
// algorithms, reach a class's own functions.

#include "Writers.h"

#include "clang/AST/DeclFriend.h"

namespace decuda::rust {
using namespace clang;

namespace {

/// Whether it can be called here, with two operands of the type.
bool takesTwo(const FunctionDecl &Callee, QualType Type, bool CountsObject) {
  const ASTContext &Context = Callee.getASTContext();
  return (Callee.hasBody() || Callee.isUsed()) && !Callee.isDeleted() &&
         Callee.getNumParams() ==
             (CountsObject && isa<CXXMethodDecl>(Callee) ? 1 : 2) &&
         Callee.getReturnType()->isIntegerType() &&
         llvm::all_of(Callee.parameters(), [&](const ParmVarDecl *Parameter) {
           return Context.hasSameUnqualifiedType(
               Parameter->getType().getNonReferenceType(), Type);
         });
}

const FunctionDecl *findOperator(const CXXRecordDecl &Class,
                                 OverloadedOperatorKind Operator,
                                 QualType Operand) {
  ASTContext &Context = Class.getASTContext();
  const DeclarationName Name =
      Context.DeclarationNames.getCXXOperatorName(Operator);
  std::vector<const NamedDecl *> Candidates;
  llvm::append_range(Candidates, Class.lookup(Name));
  llvm::append_range(Candidates,
                     Class.getEnclosingNamespaceContext()->lookup(Name));
  for (size_t Index = 0; Index < Candidates.size(); ++Index) {
    if (const auto *Template =
            dyn_cast<FunctionTemplateDecl>(Candidates[Index]))
      llvm::append_range(Candidates, Template->specializations());
    const auto *Callee = dyn_cast<FunctionDecl>(Candidates[Index]);
    if (Callee && takesTwo(*Callee, Operand, Operator != OO_Call) &&
        (!isa<CXXMethodDecl>(Callee) || Callee->getParent() == &Class))
      return Callee;
  }
  return nullptr;
}

} // namespace

bool DeclarationWriter::implement(
    const CXXRecordDecl &Class, const Text &Trait,
    llvm::function_ref<TraitMethod(Writers &)> Make) {
  Writers Other(Unit);
  Other.Draft.begin(Item::Implementation, Class);
  Other.Draft.Result.Owner = Other.Draft.Result.Id;
  Other.Draft.Result.Id += "@" + Trait;
  TraitMethod Method;
  Other.Draft.HasUnsafeBlocks = true;
  const Code Value =
      Other.Draft.guarded([&] { return Code((Method = Make(Other)).Value); });
  if (Other.Draft.Failure)
    return false;
  Other.Draft.finish("impl " + (Method.Trait.empty() ? Trait : Method.Trait) +
                     " for " + Other.Draft.reference(Class) + " " +
                     braced("fn " + Method.Signature + " " +
                            braced(Value.text() + "\n") + "\n") +
                     "\n");
  return true;
}

void DeclarationWriter::writeLifeCycle(const CXXRecordDecl &Class) {
  const QualType Type = Context.getCanonicalTagType(&Class);
  const auto Implement = [&](const Text &Trait, const Text &Signature,
                             llvm::function_ref<Text(Writers &)> Body) {
    implement(Class, Trait, [&](Writers &Other) {
      return TraitMethod{Signature, Body(Other)};
    });
  };
  const CXXDestructorDecl *Destructor = Class.getDestructor();
  const bool HasBody =
      Destructor && Destructor->isUserProvided() &&
      (Destructor->hasBody() || !Destructor->isTemplateInstantiation());
  std::vector<Text> Steps;
  for (const TypeWriter::Slot &Part : types().slotsOf(Class))
    if ((Part.Field && isDroppedByHand(*Part.Field, Unit)) ||
        (Part.Base && isDroppedByHand(Class, *Part.Base, Unit)))
      Steps.push_back(library("core::mem::ManuallyDrop::drop(&mut self.") +
                      legalName(Part.Name) + ")");
  if (HasBody || !Steps.empty())
    Implement("Drop", "drop(&mut self)", [&](Writers &Other) {
      Other.Draft.Result.IsUnsafe = !Steps.empty();
      if (HasBody)
        Steps.push_back("Self::" + Other.Draft.reference(*Destructor) +
                        "(self)");
      return llvm::join(llvm::reverse(Steps), ";\n");
    });
  // Containers make and copy their elements through these.
  if (Class.hasTrivialDefaultConstructor() && !types().derivesDefault(Type))
    Implement("Default", "default() -> Self", [](Writers &Other) {
      Other.Draft.Result.IsUnsafe = true;
      return "core::mem::zeroed()";
    });
  if (!isCopy(Type, Unit) && Class.hasTrivialCopyConstructor() &&
      (Class.hasSimpleCopyConstructor() ||
       llvm::any_of(Class.ctors(), [](const CXXConstructorDecl *Made) {
         return Made->isCopyConstructor() && !Made->isDeleted();
       })))
    Implement("Clone", "clone(&self) -> Self", [](Writers &Other) {
      Other.Draft.Result.IsUnsafe = true;
      return library("core::ptr::read(self)");
    });
  for (const CXXConstructorDecl *Made : Class.ctors()) {
    if (Made->isTrivial() || Made->isDeleted() ||
        !(Made->hasBody() || Made->isUsed()))
      continue;
    if (Made->isDefaultConstructor())
      Implement("Default", "default() -> Self", [&](Writers &Other) {
        std::vector<Text> Values;
        for (const ParmVarDecl *Parameter : Made->parameters())
          Values.push_back(Parameter->hasUninstantiatedDefaultArg()
                               ? Other.Draft.fail("a default argument").text()
                               : Other.Objects
                                     .initializer(*Parameter->getDefaultArg(),
                                                  Parameter->getType())
                                     .plain()
                                     .Text);
        return "Self::" + Other.Draft.reference(*Made) + "(" + listOf(Values) +
               ")";
      });
    else if (unsigned Qualifiers = 0; Made->isCopyConstructor(Qualifiers) &&
                                      !isCopy(Type, Unit) &&
                                      Made->getNumParams() == 1 &&
                                      Qualifiers == clang::Qualifiers::Const)
      Implement("Clone", "clone(&self) -> Self", [&](Writers &Other) {
        return "Self::" + Other.Draft.reference(*Made) + "(self)";
      });
  }
}

Code DeclarationWriter::compareBy(const FunctionDecl &Callee, const Text &First,
                                  const Text &Second) {
  const auto Operand = [&](const Text &Name, QualType Wanted) {
    const QualType Plain = Wanted.getNonReferenceType();
    if (Wanted->isReferenceType() && !Plain.isConstQualified())
      return pointee({library("core::ptr::from_ref(") + Name + ").cast_mut()"},
                     false);
    Code Place = pointee({Name}, true);
    Place.Borrow = {Name};
    Place.IsBehindPointer = false;
    return Wanted->isReferenceType() || isCopy(Plain, Unit)
               ? Place
               : method(Place, "clone");
  };
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  std::vector<const Expr *> Values;
  for (const ParmVarDecl *Parameter : Callee.parameters())
    Values.push_back(calls().standIn(
        Operand(Parameter == Callee.parameters().back() ? Second : First,
                Parameter->getType()),
        Parameter->getType()));
  Code Object;
  if (Method)
    Object =
        Callee.getNumParams() == 1
            ? Operand(First, Method->getFunctionObjectParameterReferenceType())
            : Code("Self {}");
  return expressions().convertNumber(
      calls().invoke(Callee, Method ? &Object : nullptr,
                     calls().arguments(Values, Callee)),
      Callee.getReturnType(), Context.BoolTy);
}

void DeclarationWriter::writeComparisons(const CXXRecordDecl &Class) {
  const QualType Type = Context.getCanonicalTagType(&Class);
  const FunctionDecl *Equal = findOperator(Class, OO_EqualEqual, Type);
  const FunctionDecl *Less = findOperator(Class, OO_Less, Type);
  const FunctionDecl *Order =
      Less ? Less : findOperator(Class, OO_Greater, Type);
  const bool HasEquality =
      (Equal || Order) && implement(Class, "PartialEq", [&](Writers &Other) {
        return TraitMethod{
            "eq(&self, other: &Self) -> bool",
            Equal ? Other.Declarations.compareBy(*Equal, "self", "other").text()
                  : infix(Other.Declarations.compareBy(*Order, "self", "other")
                              .Exact,
                          "==",
                          Other.Declarations.compareBy(*Order, "other", "self")
                              .Exact)
                        .Text};
      });
  if (HasEquality && Order)
    implement(Class, "PartialOrd", [&](Writers &Other) {
      const Text Forward =
          Other.Declarations.compareBy(*Order, "self", "other").text();
      const Text Backward =
          Other.Declarations.compareBy(*Order, "other", "self").text();
      return TraitMethod{
          "partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering>",
          library("decuda::compare::ordering(") +
              listOf({Less ? Forward : Backward, Less ? Backward : Forward}) +
              ")"};
    });
}

void DeclarationWriter::requireOrder(QualType Comparator, QualType Element) {
  const CXXRecordDecl *Class = Comparator->getAsCXXRecordDecl();
  if (Class && !Unit.isOwn(*Class))
    return;
  const FunctionDecl *Callee =
      Class && Class->field_empty() && Class->getNumBases() == 0
          ? findOperator(*Class, OO_Call, Element)
          : nullptr;
  if (!Callee) {
    Draft.fail("a container with this comparator");
    return;
  }
  const Text Trait = "Order " + Element.getAsString();
  if (Unit.claim(Unit.idOf(*Class) + Trait))
    implement(*Class, Trait, [&](Writers &Other) {
      const Text Spelled = Other.Types.type(Element);
      return TraitMethod{"precedes(a: &" + Spelled + ", b: &" + Spelled +
                             ") -> bool",
                         Other.Declarations.compareBy(*Callee, "a", "b").text(),
                         library("decuda::compare::Order<") + Spelled + ">"};
    });
}

} // namespace decuda::rust
