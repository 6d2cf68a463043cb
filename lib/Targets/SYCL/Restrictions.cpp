// Flags what CUDA allows in device code and SYCL does not.

#include "Steps.h"
#include "decuda/Analysis/Matching.h"
#include "decuda/Mappings/Mappings.h"

namespace decuda::sycl {
namespace {
using namespace clang;

class Checker {
public:
  Checker(Emitter &Out, const FunctionDecl &Function)
      : Out(Out), Function(Function) {}

  void call(const DeviceCall &Call) const {
    // A call into a library whose header is missing.
    if (Call.IsImplied || Call.Node->containsErrors())
      return;
    if (!Call.Callee)
      flag(Call.Node->getExprLoc(), "call through a pointer to a member",
           "Pass a function object, or switch on a number");
    else if (const auto *Method = dyn_cast<CXXConversionDecl>(Call.Callee);
             Method && Method->getParent()->isLambda())
      flag(Call.Node->getExprLoc(), "turn a lambda into a pointer",
           "Make it a function");
    else if (const auto *Plain = dyn_cast<CallExpr>(Call.Node);
             Plain && Call.Callee->getIdentifier())
      libraryCall(*Plain, *Call.Callee);
  }

  void node(const Stmt &Node) const {
    if (const auto *Cast = dyn_cast<CXXDynamicCastExpr>(&Node);
        Cast && Cast->getCastKind() == CK_Dynamic)
      flag(Cast->getExprLoc(), "have a dynamic_cast",
           "Ask the object through a virtual function");
    const auto *Value = dyn_cast<Expr>(&Node);
    if (isa<DeclRefExpr, BinaryOperator>(Node))
      wideNumber(*Value);
    if (isa<ArraySubscriptExpr, UnaryOperator, DeclRefExpr, MemberExpr>(Node) &&
        Value->getType().isVolatileQualified())
      if (const RecordDecl *Record = Value->getType()->getAsRecordDecl();
          Record && Record->getName() == "__half")
        flag(Value->getExprLoc(), "use a volatile half",
             "Drop volatile, and order the accesses with decuda::sync_warp");
  }

  /// A kernel of another unit may call what none of this unit's does.
  void mathCall(const DeviceCall &Call) const {
    const auto *Plain =
        Call.IsImplied ? nullptr : dyn_cast<CallExpr>(Call.Node);
    const auto *Qualifier = Function.getAttr<CUDADeviceAttr>();
    if (!Plain || !Call.Callee || !Call.Callee->getIdentifier() ||
        originOf(Out.Unit, *Call.Callee) != Origin::System)
      return;
    const Entry *Mapping = Out.Unit.Names.find(Call.Callee->getName());
    if (Mapping && Mapping->Family == "math" &&
        ((Qualifier && !Qualifier->isImplicit()) ||
         runsOnlyOnDevice(Out.Unit.Context, DynTypedNode::create(*Plain))))
      useDeviceRule(*Plain, Mapping->Name);
  }

private:
  void flag(SourceLocation Loc, const std::string &What,
            std::string Hint) const {
    refuse(Out, Loc, What, std::move(Hint));
  }

  void wideNumber(const Expr &Value) const {
    const auto *Type = Value.getType()->getAs<BuiltinType>();
    if (!Type)
      return;
    if (Type->getKind() == BuiltinType::LongDouble)
      flag(Value.getExprLoc(), "compute with a long double",
           "Use double, as nvcc does in device code");
    else if (llvm::is_contained({BuiltinType::Int128, BuiltinType::UInt128},
                                Type->getKind()))
      flag(Value.getExprLoc(), "compute with a 128-bit integer",
           "Use two 64-bit halves, and sycl::mul_hi for a product");
  }

  void libraryCall(const CallExpr &Call, const FunctionDecl &Callee) const {
    const Origin Owner = originOf(Out.Unit, Callee);
    const llvm::StringRef Name = Callee.getName();
    if (Owner == Origin::Project) {
      if (!Callee.isDefined())
        callOtherUnit(Call, Callee);
      return;
    }
    if (Name == "printf" && Call.getNumArgs() > 0) {
      const auto *Format =
          dyn_cast<StringLiteral>(Call.getArg(0)->IgnoreParenImpCasts());
      if (!Format || Format->getString().contains("%*") ||
          Format->getString().contains(".*"))
        flag(Call.getExprLoc(), "print with a format that is made at run time",
             "Write the format, with its widths, as a literal");
    }
    if (Owner == Origin::System)
      useDeviceRule(Call, Name);
  }

  /// In a function for both sides, the host's parse finds the C library's.
  void useDeviceRule(const CallExpr &Call, llvm::StringRef Name) const {
    const auto *Named =
        dyn_cast<DeclRefExpr>(Call.getCallee()->IgnoreImpCasts());
    const Entry *Mapping = Out.Unit.Names.find(Name);
    const std::optional<Site> At =
        Named ? Out.Unit.Sources.spellingSite(Named->getLocation())
              : std::nullopt;
    if (!Mapping || !At || Named->getDecl()->isTemplated())
      return;
    // Of std's own overloads, only the mathematical ones are CUDA's too.
    if (!Named->getDecl()->getAsFunction()->isExternC() &&
        (Mapping->Family != "math" ||
         Named->getDecl()->getAsFunction()->getPrimaryTemplate() ||
         llvm::any_of(Call.arguments(), [](const Expr *Argument) {
           return !Argument->getType()->isRealFloatingType();
         })))
      return;
    NameUse Use{.Name = Name.str(),
                .Mapping = Mapping,
                .At = *At,
                .Loc = Named->getLocation()};
    Use.Facts.OnDevice = true;
    Use.Facts.ArgumentCount = Call.getNumArgs();
    if (const Rule *Chosen = Out.ruleFor(Use);
        Chosen && (Chosen->Name != Use.Name || !Chosen->Call.empty()))
      applyMapping(Out, Use, "");
  }

  /// The rewrite that keeps threads together cannot see into another unit.
  void callOtherUnit(const CallExpr &Call, const FunctionDecl &Callee) const {
    const std::optional<Site> At =
        Out.Unit.Sources.expansionSite(Call.getExprLoc());
    if (At && mayBeSkipped(Call, Function))
      Out.add(*At->File,
              {.Remark = remarkAt(
                   *At, Reach::Active, id::Divergence,
                   "'" + Callee.getNameAsString() +
                       "' of another file has a barrier or warp operation, "
                       "and some threads may skip this call",
                   "Let every thread make the call, or define the function "
                   "in a header"),
               .If = waits(Callee)});
  }

  Emitter &Out;
  const FunctionDecl &Function;
};

} // namespace

void refuse(Emitter &Out, SourceLocation Loc, const std::string &What,
            std::string Hint) {
  Out.flag(Loc, id::UnsupportedCode, "a SYCL kernel cannot " + What,
           std::move(Hint));
}

void checkDeviceCode(Emitter &Out, const DeviceCode &Code) {
  for (const auto &[Function, Facts] : Code.Functions) {
    const Checker Check(Out, *Function);
    if (!Code.mayRun(*Function)) {
      for (const DeviceCall &Call : Facts.Calls)
        Check.mathCall(Call);
      continue;
    }
    for (const DeviceCall &Call : Facts.Calls)
      Check.call(Call);
    forEachNode(Function->getBody(),
                [&](const Stmt &Node) { Check.node(Node); });
  }
}

} // namespace decuda::sycl
