// Lists every #include of the project's files, active or not.

#include "Analysis.h"
#include "decuda/Support/Paths.h"

#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"

namespace decuda {
namespace {

bool isIncludeGuard(const Tokens &Source, TokenRange Directive) {
  return Directive.First == 0 && Source[1] == "ifndef" &&
         Source.directiveName(3) == "define" && Source[5] == Source[2];
}

/// The header name as written, with its delimiters.
Span writtenName(const Tokens &Source, TokenRange Directive) {
  const TokenIndex First = Directive.First + 2;
  if (First > Directive.Last)
    return {};
  if (Source[First].starts_with("\""))
    return Source.span(First);
  for (TokenIndex Last = First; Source[First] == "<" && Last <= Directive.Last;
       ++Last)
    if (Source[Last] == ">")
      return Source.span(TokenRange{First, Last});
  return {};
}

class IncludeFinder {
public:
  explicit IncludeFinder(Analysis &State)
      : State(State), Unit(State.Unit), Sources(Unit.Sources) {
    const clang::SourceManager &Manager = Unit.Context.getSourceManager();
    for (const PreprocessorRecord::Include &Item : Unit.Record.Includes) {
      if (const std::optional<Site> At = Sources.spellingSite(Item.Hash)) {
        Taken[*At] = &Item;
        continue;
      }
      clang::SourceLocation Loc = Item.Hash;
      while (Loc.isValid() && Sources.originOf(Loc) == Origin::System)
        Loc = Manager.getIncludeLoc(Manager.getFileID(Loc));
      if (const std::optional<Site> At = Sources.expansionSite(Loc))
        if (const auto Directive = At->source().directiveAround(At->Token))
          CudaBehind[{At->File, Directive->First}] = Item.Spelling;
    }
  }

  void run() {
    scan(Sources.mainFile(), false);
    for (const SourceFile *File : Sources.files())
      scan(*File, false);
  }

private:
  void scan(const SourceFile &File, bool IsNested) {
    if (!Scanned.insert(&File).second)
      return;
    const Tokens &Source = File.Source;
    int Braces = 0;
    int Conditions = 0;
    for (TokenIndex Index = 0; Index < Source.size(); ++Index) {
      const std::optional<TokenRange> Directive = Source.directiveAround(Index);
      if (!Directive) {
        Braces += static_cast<int>(Source[Index] == "{") -
                  static_cast<int>(Source[Index] == "}");
        continue;
      }
      const llvm::StringRef Name = Source.directiveName(Index);
      if (Name.starts_with("if") && !isIncludeGuard(Source, *Directive))
        ++Conditions;
      else if (Name == "endif")
        --Conditions;
      else if (Name == "include")
        add({.At = {&File, Index},
             .Written = writtenName(Source, *Directive),
             .Live = State.reachOf({&File, Index}),
             .IsConditional = Conditions > 0,
             .IsNested = IsNested || Braces > 0});
      Index = Directive->Last;
    }
  }

  void add(Include Item) {
    std::string Path;
    if (const auto Found = Taken.find(Item.At); Found != Taken.end()) {
      Item.Name = Found->second->Spelling;
      Item.Owner = Found->second->Owner;
      Item.FollowsMacros = Found->second->FollowsMacros;
      Path = Found->second->Path;
      if (Item.Owner == Origin::Project)
        Item.Owner = Sources.classify(absolutePath(Path), false, Item.Name);
    } else if (Item.Written.size() > 2) {
      Path = resolve(Item);
    }
    if (const auto Found = CudaBehind.find(Item.At); Found != CudaBehind.end())
      Item.NeedsCudaHeader = Found->second;
    if (Item.Owner == Origin::Project)
      Item.File = Sources.load(Path, Item.At.File->isPortable());
    State.Result.HasOpenMP |=
        Item.Name == "omp.h" && !Item.File && Item.Live == Reach::Active;
    State.Result.Includes.push_back(Item);

    if (!Item.File)
      return;
    if (Sources.timesEntered(*Item.File) == 0 && !Scanned.contains(Item.File))
      State.Result.addDormant(Item.File,
                              {{0, Item.File->Source.size()}, Item.Live});
    scan(*Item.File, Item.IsNested);
  }

  /// Looks up a header that the preprocessor did not enter.
  std::string resolve(Include &Item) const {
    const llvm::StringRef Written = Item.Written.in(Item.At.File->Text);
    Item.Name = Written.drop_front().drop_back();
    clang::HeaderSearch &Search = Unit.PP.getHeaderSearchInfo();
    const clang::OptionalFileEntryRef From =
        Unit.PP.getFileManager().getOptionalFileRef(Item.At.File->Path);
    clang::OptionalFileEntryRef File;
    if (From) {
      // The search needs a record of the includer, which may not have been
      // read.
      Search.getFileInfo(*From);
      File = Search.LookupFile(Item.Name, {}, Written.starts_with("<"), nullptr,
                               nullptr, {{From, From->getDir()}}, nullptr,
                               nullptr, nullptr, nullptr, nullptr, nullptr);
    }
    if (!File) {
      Item.IsMissing = true;
      Item.Owner = Unit.Names.libraryOfHeader(Item.Name) ? Origin::Library
                                                         : Origin::System;
      return {};
    }
    // No build of the program needs portable code for a dead branch, and a
    // library's kernels cannot be read on a guess where CUDA is not.
    const bool IsLeft = Item.Live == Reach::Dead ||
                        Unit.Names.onlyDeclares(Item.Name) ||
                        (Unit.Request.Lang != Language::Cuda &&
                         Unit.Names.hasPortableLibrary(Item.Name));
    std::string Path =
        IsLeft ? File->getName().str() : Sources.behind(File->getName());
    Item.Owner = Sources.classify(
        absolutePath(Path),
        clang::SrcMgr::isSystem(Search.getFileDirFlavor(*File)), Item.Name);
    return Path;
  }

  Analysis &State;
  const ParsedUnit &Unit;
  SourceIndex &Sources;
  std::map<Site, const PreprocessorRecord::Include *> Taken;
  std::map<Site, std::string> CudaBehind;
  std::set<const SourceFile *> Scanned;
};

} // namespace

void findIncludes(Analysis &State) { IncludeFinder(State).run(); }

} // namespace decuda
