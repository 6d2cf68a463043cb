#include "Analysis.h"
#include "decuda/Analysis/DeviceCode.h"

namespace decuda {
namespace {

void limitTraversalToProject(const ParsedUnit &Unit) {
  std::vector<clang::Decl *> Own;
  // Those of the precompiled prelude stay unread.
  for (clang::Decl *Top : Unit.Context.getTranslationUnitDecl()->noload_decls())
    if (!Top->isImplicit() &&
        Unit.Sources.originOf(Top->getLocation()) == Origin::Project)
      Own.push_back(Top);
  Unit.Context.setTraversalScope(Own);
}

std::optional<ConstructKind> constructKind(const Entry &Mapping) {
  const llvm::StringRef Name = Mapping.Name;
  if (Mapping.Family == "qualifiers")
    return ConstructKind::Qualifier;
  if (Mapping.Kind == NameKind::Variable)
    return ConstructKind::Builtin;
  if (Mapping.Kind != NameKind::Function)
    return std::nullopt;
  if (Mapping.is(Trait::HostOnly))
    return ConstructKind::ApiCall;
  if (Name.starts_with("__") || Mapping.is(Trait::Atomic))
    return ConstructKind::Builtin;
  return std::nullopt;
}

void listNames(Model &Result) {
  for (const NameUse &Use : Result.Names) {
    if (Use.Live != Reach::Active)
      continue;
    std::set<Construct> &Found = Result.Constructs[Use.At.File];
    Found.insert({ConstructKind::Name, Use.At.offset(), Use.Name});
    if (Use.Mapping)
      if (const std::optional<ConstructKind> Kind = constructKind(*Use.Mapping))
        Found.insert({*Kind, Use.At.offset(), Use.Name});
  }
}

/// The macro has its value in the host's parse too, where it is undefined.
void findArchitectureTests(Analysis &State) {
  for (NameUse &Use : State.Result.Names) {
    if (Use.Name != "__CUDA_ARCH__")
      continue;
    State.Result.TestsArchitecture = true;
    Use.Value = std::to_string(State.Unit.Request.Flags.architecture());
  }
}

} // namespace

Model analyze(const ParsedUnit &Unit) {
  Analysis State{.Unit = Unit};
  limitTraversalToProject(Unit);
  findDormantBranches(State);
  findIncludes(State);
  findUnusedMacros(State);
  findMacroUses(State);

  Matchers Traversal;
  matchReferences(State, Traversal);
  matchKernelsAndLaunches(State, Traversal);
  matchInlineAssembly(State, Traversal);
  Traversal.run(Unit.Context);

  findSpinLocks(State);
  guessFromSpelling(State);
  guessLibraryNames(State);
  guessInlineAssembly(State);
  findArchitectureTests(State);
  for (NameUse &Use : State.Result.Names)
    Use.Facts.InC = Unit.Request.Lang == Language::C;
  State.Result.Device = std::make_shared<DeviceCode>(Unit, State.Result);
  if (addImpliedNames(State))
    State.Result.Device = std::make_shared<DeviceCode>(Unit, State.Result);
  findSymbols(State);
  // Where the two parses differ, kernels are what the device's one shows.
  if (Unit.Request.ForDevice || !State.Result.TestsArchitecture)
    findRaces(State);
  listNames(State.Result);
  return std::move(State.Result);
}

} // namespace decuda
