// A fact can only say that something exists. So a unit states every prefix of
// the numbers that it gives out, and a call waits for the shortest prefixes
// that lead to none of its own candidates. With two bits and the one candidate
// 01, those are 1 and 00.

#include "Dispatch.h"

#include "decuda/Analysis/Matching.h"

#include "clang/AST/ASTContext.h"

namespace decuda {
using namespace clang;

namespace {

constexpr unsigned NumberBits = 31;

/// Each has a 1 before it, which tells its length.
std::vector<unsigned> prefixesOf(const NamedDecl &Entity) {
  std::vector<unsigned> All;
  for (unsigned Bits = numberOf(Entity) | 1U << NumberBits; Bits; Bits >>= 1)
    All.push_back(Bits);
  return All;
}

std::string familyOf(const FunctionProtoType &Type, ASTContext &Context) {
  return Context.getFunctionTypeWithExceptionSpec({&Type, 0}, EST_None)
      .getCanonicalType()
      .getAsString();
}

class TargetChecker {
public:
  TargetChecker(Emitter &Out, const DeviceCode &Code)
      : Out(Out), Code(Code), Context(Out.Unit.Context),
        HasMain(llvm::any_of(Out.Found.Definitions, [](const Symbol &Item) {
          return Item.Usr == "main";
        })) {}

  void stateOwn() const {
    for (const FunctionValue &Value : Code.Targets.Functions)
      if (const auto *Type =
              Value.Function->getType()->getAs<FunctionProtoType>())
        state(familyOf(*Type, Context), *Value.Function);
    llvm::SetVector<const CXXRecordDecl *> Made;
    for (const auto &[Function, Facts] : Code.Functions)
      for (const DeviceCall &Call : Facts.Calls)
        if (const auto *Constructor =
                dyn_cast_or_null<CXXConstructorDecl>(Call.Callee);
            Constructor && Code.mayRun(*Function))
          Made.insert(Constructor->getParent());
    for (const CXXRecordDecl *Class : Made)
      for (const CXXRecordDecl *Base : lineageOf(*Class))
        if (isShared(*Base))
          state(std::to_string(numberOf(*Base)), *Class);
  }

  void check(const Expr &Call) const {
    const std::optional<Site> At =
        Out.Unit.Sources.expansionSite(Call.getExprLoc());
    const FunctionProtoType *Type = pointedCallee(Call);
    if (!At || (!Type && !isShared(staticClassOf(Call))))
      return;
    std::set<unsigned> Known;
    const auto Know = [&](const NamedDecl &Entity) {
      for (const unsigned Prefix : prefixesOf(Entity))
        Known.insert(Prefix);
    };
    if (Type)
      for (const Candidate &Next : Code.Targets.candidatesOf(Call))
        Know(*Next.Function);
    else
      for (const CXXRecordDecl *Class : Code.Targets.Classes)
        if (llvm::is_contained(lineageOf(*Class), &staticClassOf(Call)))
          Know(*Class);
    Known.insert(1);

    const std::string Family =
        Type ? familyOf(*Type, Context)
             : std::to_string(numberOf(staticClassOf(Call)));
    const Fact Misses{Fact::MissesTarget, Out.Unit.Request.Path + Family};
    for (const unsigned Prefix : Known)
      for (const unsigned Longer : {2 * Prefix, 2 * Prefix + 1}) {
        if (Prefix >> NumberBits || Known.contains(Longer))
          continue;
        Out.state(Misses, {Fact::HasTarget, Family, Longer});
        if (!HasMain)
          Out.state(Misses, {Fact::HasTarget, Family + BesideMain, Longer});
      }
    Out.add(*At->File,
            {.Remark = remarkAt(
                 *At, Reach::Active, id::UnsupportedCode,
                 Type ? "another file takes the address of a function that "
                        "this call does not know"
                      : "another file makes an object of a class that this "
                        "call does not know",
                 Type ? "Take the addresses in the file that makes the call"
                      : "Define the class in a header, and include that here"),
             .If = Misses});
  }

private:
  /// Two units that have a main are not of one program.
  static constexpr const char *BesideMain = " beside main";

  bool isShared(const CXXRecordDecl &Class) const {
    const auto At = Out.Unit.Sources.expansionSite(Class.getLocation());
    return At && At->File != &Out.Unit.Sources.mainFile();
  }

  void state(const std::string &Family, const NamedDecl &Entity) const {
    for (const unsigned Prefix : prefixesOf(Entity))
      Out.state(
          {Fact::HasTarget, Family + (HasMain ? BesideMain : ""), Prefix});
  }

  Emitter &Out;
  const DeviceCode &Code;
  ASTContext &Context;
  bool HasMain;
};

} // namespace

void checkIndirectCalls(Emitter &Out, const DeviceCode &Code) {
  const TargetChecker Checker(Out, Code);
  Checker.stateOwn();
  for (const auto &[Function, Facts] : Code.Functions) {
    if (!Code.mayRun(*Function))
      continue;
    for (const Expr *Call : Facts.IndirectCalls)
      Checker.check(*Call);
    for (const DeviceCall &Call : Facts.Calls)
      if (Call.IsImplied && Code.waitsAt(Call) != Team::None)
        Out.flag(Call.Node ? Call.Node->getExprLoc() : Function->getLocation(),
                 id::Divergence,
                 "this leads to '" + qualifiedName(*Call.Callee) +
                     "', which has a barrier or warp operation, without "
                     "naming it",
                 "Move the operation to a function that is called by name");
  }
}

} // namespace decuda
