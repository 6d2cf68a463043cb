// Applies the mappings to each use of a CUDA name.

#include "decuda/Edit/CallPattern.h"
#include "decuda/Edit/Lines.h"
#include "decuda/Edit/Pattern.h"
#include "decuda/Mappings/Mappings.h"
#include "decuda/Targets/Portable.h"

#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

namespace decuda {
namespace {

/// Whether the macro is only asked if it is defined.
bool isTested(Site At) {
  const Tokens &Source = At.source();
  const llvm::StringRef Before = Source[At.Token - 1];
  return !Source.directiveName(At.Token).empty() &&
         (Before == "defined" || Before.ends_with("ifdef") ||
          Before.ends_with("ifndef") ||
          (Before == "(" && Source[At.Token - 2] == "defined"));
}

/// Range with the blanks after it, or else those before it.
Span withSpace(llvm::StringRef Text, Span Range) {
  Range.End +=
      Text.substr(Range.End)
          .take_while([](char Byte) { return Byte == ' ' || Byte == '\t'; })
          .size();
  return Range;
}

class NameRewriter {
public:
  NameRewriter(Emitter &Out, const NameUse &Use, llvm::StringRef Release)
      : Out(Out), Use(Use), Source(Use.At.source()), Release(Release),
        Quoted("'" + Use.Name + "'") {
    if (Use.How == Spelling::Written)
      Result.Anchor = Use.At.offset();
    if (Use.Loc.isInvalid())
      Result.Rank = Strength::Guess;
  }

  void run() {
    const Rule *Chosen = Out.ruleFor(Use);
    const bool IsMacro = Use.Mapping && Use.Mapping->Kind == NameKind::Macro;
    if (IsMacro && !Use.IsDefined && !(Chosen && Chosen->Always))
      return;
    if (Chosen)
      apply(*Chosen, IsMacro);
    else
      flag(id::UnknownApi,
           "no mapping gives " + Quoted + " a " + Out.Self.Title.str() +
               " counterpart",
           "Replace it by hand, or add a rule with --mappings");
    Out.add(*Use.At.File, std::move(Result));
  }

private:
  void flag(const char *Id, std::string Message, std::string Hint) {
    Result.Remark =
        remarkAt(Use.At, Use.Live, Id, std::move(Message), std::move(Hint));
  }

  void apply(const Rule &Chosen, bool IsMacro) {
    if (Result.Rank == Strength::Normal &&
        (!Chosen.Includes.empty() || !Chosen.Call.empty() ||
         !Chosen.Unsupported.empty()))
      Result.Rank = Strength::Preferred;
    // A portable function takes every overload.
    if (Result.Rank != Strength::Guess && !Chosen.Source.empty())
      Result.Rank = Strength::Overriding;
    if (!Chosen.Unsupported.empty()) {
      flag(id::UnsupportedApi, Quoted + ": " + Chosen.Unsupported, Chosen.Hint);
      if (Use.Owner && Use.Live == Reach::Switchable)
        Result.Remark->Level = Severity::Note;
      return;
    }
    if (!Chosen.Source.empty() && Use.Live == Reach::Active &&
        !needsPortableCode(Chosen, Use, Out.Unit))
      return flag(id::UnsupportedApi, Quoted + " is not migrated in a C file",
                  "Move the call to a C++ file, or pass -x c++");
    addRemarks(Chosen);
    // Other units may include this file and lack the macro.
    if (IsMacro && !Chosen.Defined.empty() && !Chosen.Always)
      for (const std::string &Header : Chosen.Includes)
        Out.need(Header);
    else if (Use.Live != Reach::Dead || Use.How == Spelling::Written)
      Result.Needs = Chosen.Includes;
    if (needsPortableCode(Chosen, Use, Out.Unit))
      Result.Needs.push_back(Chosen.Source);
    if (Use.Live == Reach::Active)
      Out.Result.Links.insert(Chosen.Links.begin(), Chosen.Links.end());
    if (Use.How == Spelling::CommandLine &&
        (Chosen.Name != Use.Name || !Chosen.Call.empty()))
      flag(id::PastedName, Quoted + " comes from a -D flag",
           "Change the flag's value in the build file");
    if (Use.How != Spelling::Written)
      return;

    if (dropDeclaration(Chosen))
      return;
    if (IsMacro && isTested(Use.At)) {
      if (!Chosen.Defined.empty())
        Result.Rewrite = Edit::replace(Use.At.span(), Chosen.Defined);
    } else if (!Chosen.Call.empty() && rewriteCall(Chosen.Call)) {
      return;
    } else if (Chosen.Name) {
      rename(*Chosen.Name);
    } else if (!Chosen.Call.empty()) {
      flag(id::HiddenCall,
           Quoted + " needs its arguments changed, but is not called here",
           "Call it as " + Chosen.Call);
    }
  }

  /// Whether the new name may be an alias, which no tag can stand before.
  bool takesNoTag(llvm::StringRef Name) const {
    return Use.Mapping->Kind == NameKind::Type &&
           Out.Unit.Request.Lang != Language::C &&
           (Name.contains("::") ||
            (Use.Mapping->Family == "vectors" && Name != "dim3"));
  }

  /// The program's own declaration of such a type gives way to the header.
  bool dropDeclaration(const Rule &Chosen) {
    const TokenIndex Name = Use.At.Token;
    if (!Chosen.Name || Use.Mapping->Kind != NameKind::Type ||
        (!llvm::StringRef(*Chosen.Name).contains("::") &&
         !takesNoTag(*Chosen.Name)))
      return false;
    TokenIndex First = Name;
    TokenIndex Last = Name;
    const auto Ends = [&](TokenIndex Index) {
      return !Source.sameContext(Index, Name) ||
             Index < Source.macroBodyStart(Name) ||
             llvm::is_contained({";", "{", "}"}, Source[Index]);
    };
    while (!Ends(First - 1))
      --First;
    while (!Ends(Last + 1))
      ++Last;
    const bool Declares =
        Source[First] == "using"
            ? Name == First + 1 && Source[Name + 1] == "="
            : Name == Last &&
                  (Source[First] == "typedef" ||
                   (First + 1 == Name &&
                    llvm::is_contained({"struct", "class"}, Source[First])));
    if (!Declares || Source[Last + 1] != ";")
      return false;
    Result.Rewrite = Edit::replace(
        widenToLines(Source.source(), Source.span(TokenRange{First, Last + 1})),
        "");
    Result.Rank = std::max(Result.Rank, Strength::Preferred);
    if (Result.Needs.empty())
      Result.Needs = {Out.Self.RuntimeHeader.str()};
    return true;
  }

  /// A library that this build leaves out is no part of the program.
  bool isLibraryLeftOut() const {
    return Use.Owner && Use.Live != Reach::Active &&
           llvm::none_of(Out.Found.Includes, [&](const Include &Item) {
             return Item.Live == Reach::Active &&
                    Out.Unit.Names.libraryOfHeader(Item.Name) == Use.Owner;
           });
  }

  void addRemarks(const Rule &Chosen) {
    const std::string Title = Out.Self.Title.str();
    if (!Chosen.Caveat.empty())
      Out.flag(Use.At, isLibraryLeftOut() ? Reach::Dead : Use.Live,
               id::ApiDifference, Quoted + ": " + Chosen.Caveat, Chosen.Hint);
    if (Use.Facts.OnDevice && !Chosen.When.OnDevice &&
        Use.is(Trait::HostOnly) &&
        (Chosen.Source.empty() || Chosen.wrapsSource()))
      flag(id::DeviceRuntimeCall,
           Quoted + " is called in device code, where " + Title +
               " has no runtime",
           "Move the call to the host");
    else if (Chosen.isNewerThan(Release))
      flag(id::NewerRelease, Quoted + " needs ROCm " + Chosen.Since,
           "Build with that release or a later one, and name it with "
           "--rocm-version");
    else if (!Chosen.Note.empty() && Use.Live == Reach::Active)
      Result.Remark = {.Id = id::ApiNote,
                       .Level = Severity::Note,
                       .Offset = Use.At.offset(),
                       .Message = Quoted + ": " + Chosen.Note};
  }

  bool rewriteCall(llvm::StringRef Text) {
    const std::optional<CallSyntax> Call = callSyntaxAt(Source, Use.At.Token);
    std::optional<PatternEdit> Applied =
        Call ? applyCallPattern(Source, *Call, Text) : std::nullopt;
    if (!Applied || !argumentsAreInSight(*Call, Pattern(Text)))
      return false;
    Result.Rewrite = std::move(Applied->Rewrite);
    if (Text.trim().empty())
      Result.Rewrite =
          Edit::replace(withSpace(Source.source(), Result.Rewrite->Range), "");
    for (const unsigned Index : Applied->DroppedArguments)
      if (Index < Use.ArgumentHasSideEffects.size() &&
          Use.ArgumentHasSideEffects[Index])
        flag(id::DroppedArgument,
             "argument " + std::to_string(Index + 1) + " of " + Quoted +
                 " has a side effect, and is no longer evaluated",
             "Evaluate it before the call");
    return true;
  }

  /// A macro may stand for several arguments, which only a pattern that passes
  /// them all on in order can take.
  bool argumentsAreInSight(const CallSyntax &Call, const Pattern &Form) const {
    if (!Call.List || !Use.Facts.ArgumentCount ||
        *Use.Facts.ArgumentCount == Call.List->Arguments.size())
      return true;
    return !Form.Placeholders.empty() && Form.Placeholders.back().IsTail &&
           Form.Placeholders.back().Index < Call.List->Arguments.size();
  }

  /// As for `Sum` in `RUN(Sum)`, where the macro's body has `cub::NAME`.
  bool isQualifiedByMacro() const {
    const clang::SourceManager &Manager = Out.Unit.Context.getSourceManager();
    if (Use.Loc.isInvalid() || !Manager.isMacroArgExpansion(Use.Loc) ||
        !Manager.isAtStartOfImmediateMacroExpansion(Use.Loc))
      return false;
    const std::optional<Site> Parameter = Out.Unit.Sources.spellingSite(
        Manager.getImmediateExpansionRange(Use.Loc).getBegin());
    return Parameter && Parameter->source()[Parameter->Token - 1] == "::" &&
           llvm::StringRef(Use.Name).contains("::");
  }

  /// What is left of Name after the namespace that the macro has become.
  llvm::StringRef withoutNamespace(llvm::StringRef Name) {
    const llvm::StringRef Space = llvm::StringRef(Use.Name).split("::").first;
    const Entry *Mapping = Out.Unit.Names.find(Space);
    const Rule *Chosen = Out.ruleFor(
        {.Mapping = Mapping ? Mapping : Out.Unit.Names.findInLibrary(Space)});
    if (!Chosen || !Name.consume_front(Chosen->Name.value_or("") + "::"))
      flag(id::HiddenCall,
           Quoted + " becomes '" + Name.str() +
               "', but a macro puts its namespace before it",
           "Pass the macro the whole name");
    return Name;
  }

  void rename(llvm::StringRef Name) {
    const bool IsMember = Use.Mapping->Kind == NameKind::Member;
    if (!IsMember && isQualifiedByMacro())
      Name = withoutNamespace(Name);
    TokenIndex First = Source.qualifierStart(Use.At.Token);
    const bool DropsTag =
        takesNoTag(Name) && Source[Use.At.Token + 1] != ";" &&
        llvm::is_contained({"struct", "enum", "union"}, Source[First - 1]);
    if ((Name == Use.Name && !DropsTag) || (IsMember && Name == Use.At.text()))
      return;
    if (IsMember || (Source[First] == "::" && First + 1 == Use.At.Token))
      First = Use.At.Token;
    if (DropsTag)
      --First;
    // What takes the place of "::name" need not be a name.
    if (Source[First - 1] == "::" && !IsMember &&
        !llvm::isAlpha(Name.empty() ? ' ' : Name.front()) &&
        !Name.starts_with("_"))
      --First;

    Span Range = Source.span(TokenRange{First, Use.At.Token});
    if (Name.empty())
      Range = withSpace(Source.source(), Range);
    // A macro would take the comma of f<a, b> for the end of an argument.
    if (Use.Mapping->Kind == NameKind::Function && Name.contains(',') &&
        (Use.Loc.isInvalid() || Use.Loc.isMacroID())) {
      Result.Rewrite = Edit::replace(Range, ("(" + Name + ")").str());
      return;
    }
    const auto [Before, After] = Name.split("$value");
    Result.Rewrite = Edit::replace(
        Range, Name.contains("$value") ? (Before + Use.Value + After).str()
                                       : Name.str());
  }

  Emitter &Out;
  const NameUse &Use;
  const Tokens &Source;
  llvm::StringRef Release;
  std::string Quoted;
  Change Result;
};

/// Keeps a token that in another macro use or template instance is CUDA's.
void protect(Emitter &Out, const Lookalike &Item) {
  const Rule *General = ruleFor(Item.Mapping->Rules, Out.Self.Name);
  const bool Forwards =
      General && (General->Forwards ||
                  llvm::any_of(General->Cases,
                               [](const Rule &Case) { return Case.Forwards; }));
  Strength Rank = Item.IsOwn && !Forwards ? Strength::Pinned : Strength::Normal;
  // Headers such as helper_math.h define CUDA's maths for the host's compiler.
  if (Item.IsOwn && Out.Unit.Request.Lang != Language::Cuda &&
      Item.Mapping->Family == "math")
    Rank = Strength::Guess;
  Out.add(*Item.At.File, {.Anchor = Item.At.offset(), .Rank = Rank});
}

} // namespace

void applyMapping(Emitter &Out, const NameUse &Use, llvm::StringRef Release) {
  NameRewriter(Out, Use, Release).run();
}

void applyMappings(Emitter &Out, llvm::StringRef Release) {
  for (const NameUse &Use : Out.Found.Names)
    if (Use.Loc.isInvalid() || !Out.Claimed.contains(Use.Loc))
      applyMapping(Out, Use, Release);
  for (const Lookalike &Item : Out.Found.Lookalikes)
    protect(Out, Item);
}

} // namespace decuda
