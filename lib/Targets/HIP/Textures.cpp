// What textures need beyond their rules: copies that name an array in a
// struct, and references whose fields change after they are bound.

#include "Steps.h"

namespace decuda::hip {
namespace {
using namespace clang;
using namespace clang::ast_matchers;

/// The array may be made in one unit, and copied in another.
void wrapVolumeCopy(Emitter &Out, const CallExpr &Call) {
  const FunctionDecl &Callee = *Call.getDirectCallee();
  for (const auto [Parameter, Argument] :
       llvm::zip(Callee.parameters(), Call.arguments())) {
    const QualType Pointee = Parameter->getType()->getPointeeType();
    const RecordDecl *Record =
        Pointee.isNull() ? nullptr : Pointee->getAsRecordDecl();
    if (!Record || !Pointee.isConstQualified() ||
        Record->getName() != "cudaMemcpy3DParms" ||
        originOf(Out.Unit, Callee) != Origin::Cuda)
      continue;
    if (const auto Written =
            Out.Unit.Sources.writtenRange(Argument->getSourceRange()))
      Out.add(*Written->File,
              {.Rewrite = Edit::wrap(
                   Written->Range, "decuda::any_gpu::volume_copy(", ").get()"),
               .Needs = {"decuda/volume_copies.h"},
               .If = {Fact::UsesArrays}});
  }
}

/// Programs mostly set the fields just before they bind the reference.
bool isBoundLater(ASTContext &Context, const BinaryOperator &Store,
                  const ValueDecl &Reference) {
  const FunctionDecl *Function =
      enclosingFunction(Context, DynTypedNode::create(Store));
  if (!Function || !Function->getBody())
    return false;
  const auto Binding =
      callExpr(callee(functionDecl(matchesName("^::cudaBindTexture"))),
               hasDescendant(declRefExpr(to(equalsNode(&Reference)))));
  return llvm::any_of(
      match(stmt(forEachDescendant(Binding.bind("call"))), *Function->getBody(),
            Context),
      [&](const BoundNodes &Found) {
        return Context.getSourceManager().isBeforeInTranslationUnit(
            Store.getEndLoc(), Found.getNodeAs<Expr>("call")->getBeginLoc());
      });
}

void rebindAfter(Emitter &Out, const BinaryOperator &Store) {
  const Expr *Field = Store.getLHS()->IgnoreParenImpCasts();
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(Field))
    Field = Element->getBase()->IgnoreParenImpCasts();
  const auto *Member = dyn_cast<MemberExpr>(Field);
  const auto *Name =
      Member ? dyn_cast<DeclRefExpr>(Member->getBase()->IgnoreParenImpCasts())
             : nullptr;
  if (!Name || !Name->getType()->isCUDADeviceBuiltinTextureType() ||
      isBoundLater(Out.Unit.Context, Store, *Name->getDecl()))
    return;
  const auto Whole = Out.Unit.Sources.writtenRange(Store.getSourceRange());
  const auto Written = Out.Unit.Sources.writtenRange(Name->getSourceRange());
  if (Whole && Written && Whole->File == Written->File &&
      Whole->Range.contains(Written->Range))
    Out.wrap(Store.getSourceRange(),
             "decuda::any_gpu::changed(" +
                 Written->Range.in(Written->File->Text).str() + ", ",
             ")", {"decuda/texture_fields.h"});
  else if (const auto At = Out.Unit.Sources.spellingSite(Store.getExprLoc()))
    Out.flag(*At, Reach::Active, id::ApiDifference,
             "HIP reads this field only when the texture is bound",
             "Bind the texture after this line");
}

/// ROCm 5.2's constructor gets the sign of some one-byte channels wrong.
void correctFormat(Emitter &Out, const MemberExpr &Format) {
  const Expr &Reference = *Format.getBase()->IgnoreParenImpCasts();
  const auto *Type = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Reference.getType()->getAsRecordDecl());
  if (Type && Reference.getType()->isCUDADeviceBuiltinTextureType() &&
      llvm::StringRef(Type->getTemplateArgs()[0].getAsType().getAsString())
          .contains("char"))
    Out.wrap(Reference.getSourceRange(), "decuda::any_gpu::corrected(", ")",
             {"decuda/texture_fields.h"});
}

} // namespace

void matchTextures(Emitter &Out, Matchers &Traversal) {
  if (Out.Unit.Request.Lang == Language::C)
    return;
  if (llvm::any_of(Out.Found.Names, [](const NameUse &Use) {
        return llvm::is_contained({"cudaMallocArray", "cudaMalloc3DArray",
                                   "cudaMallocMipmappedArray"},
                                  Use.Name);
      }))
    Out.state({Fact::UsesArrays});
  Traversal.on<CallExpr>(
      callExpr(callee(functionDecl())),
      [&Out](const CallExpr &Call) { wrapVolumeCopy(Out, Call); });
  Traversal.on<MemberExpr>(
      memberExpr(member(hasName("channelDesc"))),
      [&Out](const MemberExpr &Format) { correctFormat(Out, Format); });
  Traversal.on<BinaryOperator>(
      binaryOperator(isAssignmentOperator()),
      [&Out](const BinaryOperator &Store) { rebindAfter(Out, Store); });
}

} // namespace decuda::hip
