// The placeholders for the library's classes that hold one object: optional,
// variant and the smart pointers. docs/mappings.md says what each means.

#include "Writers.h"

#include "clang/Sema/Sema.h"

namespace decuda::rust {
using namespace clang;

namespace {

/// The wrapper that a call is about: its object, what it makes, or what it is
/// given last.
const CXXRecordDecl &wrapperOf(const LibraryCall &Call, bool IsResult) {
  if (const auto *Method = dyn_cast<CXXMethodDecl>(Call.Callee))
    return *Method->getParent();
  const QualType Type =
      (IsResult ? Call.Node : Call.Arguments.back())->getType();
  return *(Type->isPointerType() ? Type->getPointeeType() : Type)
              ->getAsCXXRecordDecl();
}

/// The types that it holds, or may hold.
std::vector<QualType> partsOf(const CXXRecordDecl &Wrapper) {
  llvm::ArrayRef<TemplateArgument> All = templateArgumentsOf(Wrapper);
  if (All[0].getKind() == TemplateArgument::Pack)
    All = All[0].pack_elements();
  std::vector<QualType> Parts;
  for (const TemplateArgument &Next : All)
    if (Next.getKind() == TemplateArgument::Type)
      Parts.push_back(Next.getAsType());
  return Parts;
}

/// The part that the call names by its number or its type, or else the first.
size_t indexOfPart(const LibraryCall &Call) {
  const FunctionTemplateDecl *Template = Call.Callee->getPrimaryTemplate();
  if (!Template)
    return 0;
  const TemplateArgument *Chosen = templateArgumentsOf(*Call.Callee).begin();
  // The alternative that overload resolution has picked for a variant's value.
  for (const auto [Index, Parameter] :
       llvm::enumerate(*Template->getTemplateParameters()))
    if (Parameter->getName() == "_Tj")
      Chosen += Index;
  if (Chosen->getKind() == TemplateArgument::Integral)
    return Chosen->getAsIntegral().getZExtValue();
  const std::vector<QualType> Parts = partsOf(wrapperOf(Call, false));
  return llvm::find_if(Parts,
                       [&](QualType Part) {
                         return ASTContext::hasSameType(Part,
                                                        Chosen->getAsType());
                       }) -
         Parts.begin();
}

bool startsWithBase(const CXXRecordDecl &Class, const CXXRecordDecl &Base) {
  return declaresSameEntity(&Class, &Base) ||
         (Class.hasDefinition() && Class.getNumBases() > 0 &&
          !Class.bases_begin()->isVirtual() &&
          startsWithBase(*Class.bases_begin()->getType()->getAsCXXRecordDecl(),
                         Base));
}

/// Whether a pointer to the one is also one to the other.
bool haveOneAddress(QualType One, QualType Other) {
  const CXXRecordDecl *First = One->getAsCXXRecordDecl();
  const CXXRecordDecl *Second = Other->getAsCXXRecordDecl();
  return !First || !Second || startsWithBase(*First, *Second) ||
         startsWithBase(*Second, *First);
}

} // namespace

std::optional<Code> LibraryWriter::wrapperPlaceholder(llvm::StringRef Kind,
                                                      unsigned Index,
                                                      const LibraryCall &Call) {
  if (Kind == "index")
    return Code(std::to_string(indexOfPart(Call)));
  if (Kind == "through") {
    const CXXRecordDecl &Wrapper = wrapperOf(Call, false);
    return Code(Wrapper.getName() != "array" &&
                        partsOf(Wrapper)[indexOfPart(Call)]->isReferenceType()
                    ? ".read()"
                    : "");
  }
  if (Kind == "whole")
    return objects().forwarded(
        Context.getCanonicalTagType(&wrapperOf(Call, true)), Call.Arguments);
  if (Kind == "held") {
    const CXXRecordDecl &Wrapper = wrapperOf(Call, true);
    return objects().forwarded(
        partsOf(
            Wrapper)[Wrapper.getName() == "variant" ? indexOfPart(Call) : 0],
        Call.Arguments.drop_front(Index));
  }
  if (Kind == "visits")
    return visits(Call);
  if (Kind == "owner")
    return Call.Arguments[0]->getType()->isRecordType() ? convertedOwner(Call)
                                                        : newOwner(Call);
  return std::nullopt;
}

Code LibraryWriter::visits(const LibraryCall &Call) {
  const Expr &Variant = *Call.Arguments[1];
  if (!isStandard(Variant.getType(), "variant") || Call.Node->isGLValue())
    return Draft.fail("this form of 'std::visit'");
  Text Steps;
  for (const auto [Index, Part] :
       llvm::enumerate(partsOf(wrapperOf(Call, false)))) {
    const QualType Type =
        Variant.getType().isConstQualified() ? Part.withConst() : Part;
    Steps +=
        ".on::<" + std::to_string(Index) + ">(" +
        calls().relay(Call.Arguments[0]->getType(),
                      Variant.isXValue() ? Context.getRValueReferenceType(Type)
                                         : Context.getLValueReferenceType(Type),
                      Call.Node->getType()) +
        ")";
  }
  return {Steps};
}

/// A smart pointer that takes over a plain one.
Code LibraryWriter::newOwner(const LibraryCall &Call) {
  const CXXRecordDecl &Class = wrapperOf(Call, true);
  const std::vector<QualType> Parts = partsOf(Class);
  const QualType Element = Context.getBaseElementType(Parts[0]);
  const Expr &Given = *Call.Arguments[0];
  const QualType Pointer = Given.getType()->isPointerType()
                               ? Given.getType()
                               : Context.getPointerType(Element);
  const QualType Pointee = Pointer->getPointeeType().getUnqualifiedType();
  if (!haveOneAddress(Pointee, Element) || Call.Arguments.size() > 2)
    return Draft.fail("this form of a smart pointer");
  const QualType Plain = Context.getPointerType(Pointee);
  const Text Object = (Given.getType()->isPointerType()
                           ? expressions().convertPointer(
                                 expressions().value(Given), Pointer, Plain)
                           : constants().zero(Plain))
                          .text();
  const Text Self =
      "<" + types().type(Context.getCanonicalTagType(&Class)) + ">";
  const auto Adopt = [&](const Text &Deleter, const Text &Relay) {
    return Code(Self + "::adopt_with(" + listOf({Object, Deleter, Relay}) +
                ")");
  };
  Draft.Result.IsUnsafe = true;
  if (Call.Arguments.size() == 2) {
    const Expr &Deleter = *Call.Arguments[1];
    const Text Kept = objects().owned(Deleter).text();
    return Adopt(
        Kept, calls().relay(Context.getAdjustedParameterType(Deleter.getType())
                                .getUnqualifiedType(),
                            Plain, Context.VoidTy));
  }
  if (Class.getName() == "unique_ptr" &&
      !isStandard(Parts[1], "default_delete")) {
    // Any other deleter was given before, and `reset` keeps it.
    const CXXRecordDecl *Deleter = Parts[1]->getAsCXXRecordDecl();
    if (!Deleter || !Deleter->hasDefaultConstructor() || Deleter->isLambda())
      return Adopt("()", "|_, _| {}");
    const Text Made = objects().forwarded(Parts[1], {}).text();
    return Adopt(Made, calls().relay(Parts[1], Plain, Context.VoidTy));
  }
  const CXXDestructorDecl *Destructor = destructorOf(Pointee);
  if (Parts[0]->isArrayType() ||
      (Context.hasSameUnqualifiedType(Pointee, Element) &&
       !(Destructor && Destructor->isVirtual())))
    return {Self + "::adopt(" + Object + ")"};
  const Text Name = locals().temporary("object");
  const ExprResult Deletion = Unit.Out.Unit.Sema.ActOnCXXDelete(
      Draft.Here, /*UseGlobal=*/false, /*ArrayForm=*/false,
      const_cast<Expr *>(calls().standIn({Name}, Plain)));
  if (!Deletion.isUsable())
    return Draft.fail("this form of a smart pointer");
  return Adopt("()", "|_, (" + Name + ",)| " +
                         expressions().expression(*Deletion.get()).text());
}

/// A smart pointer that is made from another.
Code LibraryWriter::convertedOwner(const LibraryCall &Call) {
  const CXXRecordDecl &To = wrapperOf(Call, true);
  const Expr &Given = *Call.Arguments[0];
  const CXXRecordDecl &From = *Given.getType()->getAsCXXRecordDecl();
  if (!From.getName().ends_with("_ptr") || Call.Arguments.size() > 1)
    return Draft.fail("this form of a smart pointer");
  const QualType Element = partsOf(To)[0], Old = partsOf(From)[0];
  if (!haveOneAddress(Old, Element))
    return Draft.fail("a smart pointer to a second base class");
  const auto Is = [](const CXXRecordDecl &Class, llvm::StringRef Kind) {
    return Class.getName().contains(Kind);
  };
  const Text Spelled = types().type(Element);
  if (Is(To, "weak") && Is(From, "shared"))
    return method(expressions().expression(Given),
                  "downgrade::<" + Spelled + ">");
  Code Value = Is(From, "weak") && Is(To, "shared")
                   ? method(expressions().expression(Given), "lock")
                   : objects().owned(Given);
  if (Is(From, "unique") && Is(To, "shared"))
    return {"<" + types().type(Context.getCanonicalTagType(&To)) + ">::from(" +
            Value.text() + ")"};
  if (types().isSameType(Old, Element))
    return Value;
  if (Call.Callee->getNameAsString() == "dynamic_pointer_cast") {
    const Text Name = locals().temporary("object");
    return method(Value, "cast_by",
                  "|" + Name + "| " +
                      calls().downcast({Name}, Old, Element).text());
  }
  if (Is(To, "weak"))
    return method(method(Value, "lock"), "downgrade::<" + Spelled + ">");
  return method(
      Value, "cast::<" + Spelled +
                 (Is(To, "unique") ? ", " + types().type(partsOf(To)[1]) : "") +
                 ">");
}

} // namespace decuda::rust
