#include "Analysis.h"

namespace decuda {
namespace {

void limitTraversalToProject(const ParsedUnit &Unit) {
  std::vector<clang::Decl *> Own;
  for (clang::Decl *Top : Unit.Context.getTranslationUnitDecl()->decls())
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
  if (Name.starts_with("cuda"))
    return ConstructKind::ApiCall;
  if (Name.starts_with("__") || Name.starts_with("atomic"))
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

void findFileWideFacts(Analysis &State) {
  for (const SourceFile *File : State.Unit.Sources.files()) {
    const Tokens &Source = File->Source;
    for (TokenIndex Index = 0; Index < Source.size(); ++Index) {
      State.Result.TestsArchitecture |= Source[Index] == "__CUDA_ARCH__";
      State.Result.HasOpenMP |= Source[Index] == "omp" &&
                                Source[Index - 1] == "pragma" &&
                                State.reachOf({File, Index}) == Reach::Active;
    }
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
  guessInlineAssembly(State);
  findSymbols(State);
  findFileWideFacts(State);
  listNames(State.Result);
  return std::move(State.Result);
}

} // namespace decuda
