#include "Rehearsal.h"

#include "../WarpArithmetic.h"
#include "decuda/Analysis/Matching.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/Support/SaveAndRestore.h"

namespace decuda::races {
using namespace clang;

/// The size of the tile that a method is called on, or that a function such as
/// reduce is given first; 0 for any other group.
static int64_t tileSize(const CallExpr &Call) {
  const auto *Member = dyn_cast<MemberExpr>(Call.getCallee()->IgnoreImpCasts());
  const Expr *Group = Member                  ? Member->getBase()
                      : Call.getNumArgs() > 0 ? Call.getArg(0)
                                              : nullptr;
  const auto *Tile = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Group ? Group->IgnoreImpCasts()->getType()->getAsCXXRecordDecl()
            : nullptr);
  return Tile && Tile->getTemplateArgs()[0].getKind() ==
                     TemplateArgument::Integral
             ? Tile->getTemplateArgs()[0].getAsIntegral().getExtValue()
             : 0;
}

Lanes Rehearsal::threadIndex(unsigned Dimension) const {
  const std::array Strides = {int64_t{1}, Block[0], Block[0] * Block[1]};
  return Lanes::of(Count, Trust::Exact, [&](unsigned Thread) {
    return Thread / Strides[Dimension] % Block[Dimension];
  });
}

void Rehearsal::copy(const Lanes &To, const Lanes &From, QualType Type) {
  touch(Access::Load, From, Type);
  touch(Access::Store, To, Type);
  if (!From.isUniform())
    return;
  const Variables Fields(
      Now.Private.lower_bound({From.Base, From[0]}),
      Now.Private.lower_bound({From.Base, From[0] + sizeOf(Type)}));
  if (To.Base && To.Base->hasLocalStorage() && To[0] < 0)
    for (const auto &[Place, Field] : Fields)
      store(combine(BO_Add, To, Place.second - From[0]), Type, Field);
}

void Rehearsal::initialize(const Lanes &Address, QualType Type,
                           const Expr &Value) {
  const auto *Made = dyn_cast<CXXConstructExpr>(Value.IgnoreImplicit());
  if (!Made || Type->isReferenceType())
    return store(Address, Type, value(&Value));
  std::vector<Lanes> Arguments;
  for (const Expr *Argument : Made->arguments())
    Arguments.push_back(value(Argument));
  const CXXConstructorDecl &Constructor = *Made->getConstructor();
  if (Code.find(&Constructor) && !Constructor.isDefaulted())
    enter(*Constructor.getDefinition(), Address, Arguments);
  else if (Constructor.isCopyOrMoveConstructor())
    copy(Address, Arguments[0], Type);
}

Lanes Rehearsal::enter(const FunctionDecl &Callee, const Lanes &Object,
                       llvm::ArrayRef<Lanes> Arguments) {
  if (llvm::any_of(
          Path, [&](const Step &Outer) { return Outer.Function == &Callee; }))
    return sample(false);
  const llvm::SaveAndRestore Caller(Function, &Callee);
  const llvm::SaveAndRestore CallersThis(This, Object);
  const llvm::SaveAndRestore Active(Now.Active);
  const llvm::SaveAndRestore Returned(Now.Returned, {});
  const llvm::SaveAndRestore Result(Now.Result, sample(true));
  for (const auto [Parameter, Argument] :
       llvm::zip(Callee.parameters(), Arguments))
    Now.Private[{Parameter, addressOf(*Parameter)[0]}] = Argument;
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Callee))
    for (const CXXCtorInitializer *Part : Constructor->inits())
      if (const FieldDecl *Field = Part->getMember();
          Field && !Field->isBitField())
        initialize(combine(BO_Add, Object,
                           static_cast<int64_t>(
                               Unit.Context.getFieldOffset(Field) / 8)),
                   Field->getType(), *Part->getInit());
  statement(Callee.getBody());
  return Now.Result;
}

Lanes Rehearsal::call(const CallExpr &Node) {
  const FunctionDecl *Callee = Node.getDirectCallee();
  std::vector<Lanes> Arguments;
  if (const auto *Method = dyn_cast<CXXMemberCallExpr>(&Node))
    Arguments.push_back(value(Method->getImplicitObjectArgument()));
  for (const Expr *Argument : Node.arguments())
    Arguments.push_back(value(Argument));

  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Callee);
  if (Method && Arguments.size() == 2 &&
      Method->getOverloadedOperator() == OO_Equal &&
      (Method->isDefaulted() || !Code.find(Method))) {
    copy(Arguments[0], Arguments[1], Method->getFunctionObjectParameterType());
    return Arguments[0];
  }
  if (!Code.find(Callee) || virtualCallee(Node))
    return builtIn(Node, Arguments);
  llvm::ArrayRef Passed(Arguments);
  Lanes Object = Method && Method->isInstance() ? Passed.consume_front() : This;
  // In a lambda, "this" is that of the function around it.
  if (Method && Method->getParent()->isLambda())
    Object = This;
  return enter(*Callee->getDefinition(), Object, Passed);
}

Lanes Rehearsal::builtIn(const CallExpr &Node,
                         llvm::ArrayRef<Lanes> Arguments) {
  const FunctionDecl *Callee = Node.getDirectCallee();
  const NameUse *Use = Code.cudaName(Node);
  const std::string Whole = Use      ? Use->Name
                            : Callee ? Callee->getNameAsString()
                                     : "";
  const llvm::StringRef Name =
      llvm::StringRef(Whole).substr(Whole.rfind(':') + 1);
  const Origin Owner = Callee ? originOf(Unit, *Callee) : Origin::Project;
  const auto Is = [&](Trait Asked) { return Use && Use->is(Asked); };
  // A reduction or a scan takes its value by reference.
  if (Is(Trait::Combines) && Arguments.size() > 1 &&
      Arguments.size() == Node.getNumArgs() && Node.getArg(1)->isGLValue())
    touch(Access::Load, Arguments[1], Node.getArg(1)->getType());
  // What is not followed may hold a barrier, and any group may be the block.
  if (const Team Who = Code.waitsAt({&Node, Callee}); Who != Team::None)
    Memory.meet(!Is(Trait::GroupWide) ||
                        (tileSize(Node) > 0 && tileSize(Node) <= WarpSize)
                    ? Who
                    : Team::Block,
                Memory.now());
  else if (Owner == Origin::Project || Owner == Origin::Library ||
           Name.contains("wait") || Name.contains("barrier") || Name == "sync")
    Memory.meet(Team::Block, Memory.now());

  if (Is(Trait::Masked) && Arguments.size() > 1) {
    if (Arguments[0].Source == Trust::Exact && Arguments[0].isUniform())
      WarpCalls.push_back({&Node, Name.str(), Arguments[0][0]});
    return sample(llvm::all_of(Arguments, std::mem_fn(&Lanes::isUniform)));
  }
  if (Is(Trait::Atomic) && !Arguments.empty()) {
    // A loop around a compare-and-swap loads its first guess in a race, safely.
    if (!Name.starts_with("atomicCAS"))
      touch(Access::Atomic, Arguments[0], Node.getType());
    return sample(false);
  }
  if (Arguments.size() == 2 && Node.isPRValue() &&
      !Node.getArg(0)->isGLValue()) {
    if (Name.ends_with("mul24"))
      return combine(BO_Mul, Arguments[0], Arguments[1]);
    if (Name.ends_with("min") || Name.ends_with("max"))
      return choose(combine(Name.ends_with("min") ? BO_LT : BO_GT, Arguments[0],
                            Arguments[1])
                        .whereTrue(),
                    Count, Arguments[0], Arguments[1]);
  }
  const bool IsOfBlock = llvm::StringRef(Whole).contains("thread_block::");
  const int64_t Size =
      IsOfBlock ? Block[0] * Block[1] * Block[2] : tileSize(Node);
  const Lanes Rank =
      Lanes::of(Count, Size ? Trust::Exact : Trust::Data, std::identity());
  if (Name == "thread_rank")
    return combine(BO_Rem, Rank, Size ? Size : Count);
  if (Name == "meta_group_rank")
    return combine(BO_Div, Rank, Size ? Size : WarpSize);
  if (Size && (Name == "size" || Name == "num_threads"))
    return Size;
  return sample(llvm::all_of(Arguments, std::mem_fn(&Lanes::isUniform)));
}

} // namespace decuda::races
