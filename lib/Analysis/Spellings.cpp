// Finds CUDA names in text that the compiler gave no meaning to, such as a
// `cudaFree(p)` under an `#ifdef` that this build leaves out.

#include "Analysis.h"
#include "Macros.h"
#include "decuda/Edit/CallPattern.h"
#include "decuda/Frontend/PyTorch.h"

#include "clang/Lex/Preprocessor.h"

namespace decuda {
namespace {

/// Whether a name is unlikely to be anyone's but CUDA's, unlike min or half.
bool isDistinctive(llvm::StringRef Name) {
  return Name.starts_with_insensitive("cuda") || Name.starts_with("__") ||
         Name.starts_with("make_cuda");
}

bool isAccess(llvm::StringRef Token) { return Token == "." || Token == "->"; }

/// Whether the identifier follows a type, as in "int name".
bool isBeingDeclared(const Tokens &Source, TokenIndex Index) {
  return Source.sameContext(Index - 1, Index) &&
         Index > Source.macroBodyStart(Index) &&
         llvm::is_contained<llvm::StringRef>(
             {"void", "bool", "char", "short", "int", "long", "unsigned",
              "float", "double", "auto", "size_t", "uint", "T", "cudaError_t"},
             Source[Index - 1]);
}

/// Clang has __noinline__ as a keyword, and not as a macro. It is also the name
/// of an attribute.
bool isQualifierKeyword(Site At) {
  return At.text() == "__noinline__" &&
         !llvm::is_contained<llvm::StringRef>(
             {"(", ",", "::", "ifdef", "ifndef", "defined"},
             At.source()[At.Token - 1]);
}

class Guesser {
public:
  explicit Guesser(Analysis &State)
      : State(State), Unit(State.Unit), Names(Unit.Names),
        SeesCuda(Unit.Request.Lang == Language::Cuda) {
    for (const Include &Item : State.Result.Includes) {
      SeesCuda |= Item.Owner == Origin::Cuda;
      UsesPyTorch |= isPyTorchHeader(Item.Name);
      if (!Item.File)
        if (const Library *Owner = Names.libraryOfHeader(Item.Name))
          Libraries.insert(Owner);
    }
    // A header in a branch that is left out says nothing against the portable
    // one that the unit does read.
    const auto IsRead = [&](const Library *Owner, bool AsPortable) {
      return llvm::any_of(State.Result.Includes, [&](const Include &Item) {
        return Item.Live == Reach::Active &&
               (Item.File != nullptr) == AsPortable &&
               Names.libraryOfHeader(Item.Name) == Owner;
      });
    };
    std::erase_if(Libraries, [&](const Library *Owner) {
      return IsRead(Owner, true) && !IsRead(Owner, false);
    });
  }

  void run() {
    forEachIdentifier(&Guesser::noteDeclaration);
    forEachIdentifier(&Guesser::guess);
  }

private:
  void forEachIdentifier(void (Guesser::*Visit)(Site)) {
    for (const SourceFile *File : Unit.Sources.files())
      for (TokenIndex Index = 0; Index < File->Source.size(); ++Index)
        if (File->Source.isIdentifier(Index))
          (this->*Visit)({File, Index});
  }

  void noteDeclaration(Site At) {
    const Tokens &Source = At.source();
    const TokenIndex Index = At.Token;
    if (Source[Index - 1] == "namespace" && Source[Index + 1] == "=")
      NamespaceAliases[At.text()] = Source[Index + 2];
    if (const Entry *Type = Names.find(At.text());
        Type && Type->Kind == NameKind::Type) {
      const bool Indirect =
          Source[Index + 1] == "*" || Source[Index + 1] == "&";
      VariableTypes[Source[Index + (Indirect ? 2 : 1)]] = At.text();
    }
    if (State.Understood.contains(At))
      return;
    const bool IsDefinedMacro = Source[Index - 1] == "define" &&
                                Source.directiveName(Index) == "define";
    if (IsDefinedMacro || isBeingDeclared(Source, Index)) {
      State.Understood.insert(At);
      // A stand-in for an old toolkit or a CPU build does not hide the real
      // one.
      if (!isDistinctive(At.text()) || State.reachOf(At) == Reach::Active)
        State.OwnNames[At.text()].emplace_back();
    }
  }

  bool isOwn(Site At) const {
    const auto Found = State.OwnNames.find(At.text());
    return Found != State.OwnNames.end() &&
           (!isDistinctive(At.text()) ||
            llvm::any_of(Found->second, [&](const Analysis::Scope &Visible) {
              return !Visible.File || (Visible.File == At.File &&
                                       Visible.Range.contains(At.offset()));
            }));
  }

  /// The name that a mapping would have for the token; empty if none could.
  std::string mappedName(Site At) const {
    const Tokens &Source = At.source();
    const llvm::StringRef Before = Source[At.Token - 1];
    const llvm::StringRef Outer = Source[At.Token - 2];
    // In an inactive branch, the tensor's type is not known.
    if (isAccess(Before) && At.text() == "is_cuda" && !isOwn(At) && UsesPyTorch)
      return Outer == ")" && Source[At.Token - 4] == "type"
                 ? "at::DeprecatedTypeProperties::is_cuda"
                 : "at::TensorBase::is_cuda";
    if (isAccess(Before))
      return (VariableTypes.lookup(Outer) + "::" + At.text()).str();
    if (Source.qualifierStart(At.Token) + 2 <= At.Token)
      return (NamespaceAliases.lookup_or(Outer, Outer) + "::" + At.text())
          .str();
    return Before == "::" || !isOwn(At) ? At.text().str() : "";
  }

  void guess(Site At) {
    const Tokens &Source = At.source();
    const llvm::StringRef Directive = Source.directiveName(At.Token);
    const bool InCondition =
        Directive.starts_with("if") || Directive.starts_with("elif");
    const bool IsCode = Directive.empty() || Directive == "define" ||
                        Source[At.Token - 1] == "unroll";
    if ((!IsCode && !InCondition) || State.Understood.contains(At) ||
        Unit.Record.Verbatim.contains(At) ||
        Source.isMacroParameter(At.Token) || Source[At.Token - 1] == "##")
      return;

    const std::string Name = mappedName(At);
    if (const Entry *Mapping = Names.find(Name)) {
      if (isPlausible(*Mapping, At, InCondition))
        addUse(*Mapping, At, InCondition);
    } else if (!InCondition && Name == At.text()) {
      guessLibrary(At);
    }
  }

  bool isPlausible(const Entry &Mapping, Site At, bool InCondition) const {
    if (InCondition)
      return Mapping.Kind == NameKind::Macro ||
             Mapping.Kind == NameKind::Constant;
    if (Mapping.Kind == NameKind::Header)
      return false;
    if (isDistinctive(Mapping.Name) || Mapping.IsCustom)
      return true;
    const llvm::StringRef Next = At.source()[At.Token + 1];
    return SeesCuda &&
           (Mapping.Kind != NameKind::Function || Next == "(" || Next == "<");
  }

  void addUse(const Entry &Mapping, Site At, bool InCondition) const {
    NameUse Use{.Name = Mapping.Name,
                .Mapping = &Mapping,
                .At = At,
                .Live = State.reachOf(At)};
    if (Mapping.Kind == NameKind::Macro) {
      const clang::MacroInfo *Macro =
          Unit.PP.getMacroInfo(Unit.PP.getIdentifierInfo(Mapping.Name));
      // A condition that was evaluated has reported the macros it expanded.
      const bool WasEvaluated = InCondition && Use.Live == Reach::Active;
      Use.IsDefined = (Macro && !WasEvaluated) || isQualifierKeyword(At);
      Use.Value = macroValue(Unit.PP, Macro);
    }
    describeWrittenCall(Names, Use);
    State.Result.Names.push_back(std::move(Use));
  }

  void guessLibrary(Site At) {
    const Tokens &Source = At.source();
    // What portable code declares in a namespace without rules is migrated.
    for (Site Next = At;
         Source[Next.Token + 1] == "::" && !Names.findInLibrary(At.text());)
      if (Next.Token += 2; State.Understood.contains(Next))
        return;
    if (At.File->isPortable())
      return;
    const bool Qualifies = Source[At.Token + 1] == "::";
    const bool IsNamespace =
        Qualifies ||
        (Source[At.Token + 1] == ";" && (Source[At.Token - 1] == "namespace" ||
                                         Source[At.Token - 3] == "namespace"));
    for (const Library *Owner : Libraries) {
      std::string Name = At.text().str();
      if (IsNamespace && llvm::is_contained(Owner->Namespaces, Name))
        Name += Qualifies ? ("::" + Source[At.Token + 2]).str() : "";
      else if (!Names.isLibraryName(*Owner, Name))
        continue;
      State.Result.LibraryUses.push_back({Owner, Name, At, State.reachOf(At)});
      return;
    }
  }

  Analysis &State;
  const ParsedUnit &Unit;
  const Mappings &Names;
  bool SeesCuda;
  bool UsesPyTorch = false;
  /// Those whose headers the unit includes, in any branch.
  std::set<const Library *> Libraries;
  llvm::DenseMap<llvm::StringRef, llvm::StringRef> NamespaceAliases;
  llvm::DenseMap<llvm::StringRef, llvm::StringRef> VariableTypes;
};

} // namespace

void describeWrittenCall(const Mappings &Names, NameUse &Use) {
  const Tokens &Source = Use.At.source();
  const std::optional<CallSyntax> Call = callSyntaxAt(Source, Use.At.Token);
  if (!Call || !Call->List)
    return;
  Use.Facts.ArgumentCount = Call->List->Arguments.size();
  for (const TokenRange Argument : Call->List->Arguments) {
    const llvm::StringRef Token = Source[Argument.First];
    const bool IsKnown = Argument.First == Argument.Last &&
                         (Names.find(Token) || Names.findInLibrary(Token));
    Use.Facts.Enumerators.push_back(IsKnown ? Token.str() : "");
  }
}

void guessFromSpelling(Analysis &State) { Guesser(State).run(); }

} // namespace decuda
