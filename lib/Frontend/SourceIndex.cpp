#include "decuda/Frontend/SourceIndex.h"

#include "decuda/Mappings/Mappings.h"
#include "decuda/Support/Paths.h"

#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/Path.h"

namespace decuda {
using clang::SourceLocation;

Origin SourceIndex::classify(llvm::StringRef Path, bool IsSystem,
                             llvm::StringRef Spelling) const {
  if (AsLibrary.contains(Path.str()) || isWithin(Path, ReplacedHeaders))
    return Origin::Library;
  if (!Names.portableName(Path, false).empty())
    return Origin::Project;
  if (isWithin(Path, BuiltInRoot))
    return Path.contains("/fallback/") ? Origin::System : Origin::Cuda;
  if (!IsSystem)
    return Origin::Project;
  if (llvm::sys::path::filename(Path).starts_with("__clang_cuda_"))
    return Origin::Cuda;
  if (!Toolkit.empty() && Path.consume_front(joinPath(Toolkit, "include/"))) {
    if (Path.starts_with("cccl/") || Names.libraryOfHeader(Path))
      return Origin::Library;
    // A distribution puts the toolkit's headers among the system's.
    if (Toolkit != "/usr" || Path.starts_with("crt/") || Names.find(Path))
      return Origin::Cuda;
  }
  return Names.libraryOfHeader(Spelling) ? Origin::Library : Origin::System;
}

void SourceIndex::enter(clang::FileID File, bool IsSystem,
                        llvm::StringRef Spelling) {
  const clang::OptionalFileEntryRef Entry = Manager.getFileEntryRefForID(File);
  if (!Entry)
    return;
  Entered &Added = Files[File];
  Added.Owner = classify(absolutePath(Entry->getName()), IsSystem, Spelling);
  if (Added.Owner == Origin::Project) {
    const SourceFile *Includer =
        fileOf(Manager.getFileID(Manager.getIncludeLoc(File)));
    Added.File = load(Entry->getName(), Includer && Includer->isPortable());
  }
  ++Entries[Added.File];
}

std::string SourceIndex::behind(llvm::StringRef Path) const {
  return isWithin(Path, ReplacedHeaders)
             ? Names.portableHeaders().at(relativePath(Path, ReplacedHeaders))
             : Path.str();
}

const SourceFile *SourceIndex::fileOf(clang::FileID File) const {
  // An invalid id is the map's own mark for an empty place.
  const SourceFile *Found = File.isValid() ? Files.lookup(File).File : nullptr;
  return Found && Found->isPortable() && AsLibrary.contains(Found->Path)
             ? nullptr
             : Found;
}

const SourceFile *SourceIndex::load(llvm::StringRef Path, bool FromPortable) {
  const std::string Name = absolutePath(Path);
  if (const auto Known = Project.find(Name); Known != Project.end())
    return Known->second.get();
  std::optional<std::string> Text = llvm::expectedToOptional(readSource(Name));
  if (!Text)
    return nullptr;
  return (Project[Name] = std::make_unique<SourceFile>(
              Name, std::move(*Text), Names.portableName(Name, FromPortable)))
      .get();
}

const SourceFile &SourceIndex::mainFile() const {
  return *Files.lookup(Manager.getMainFileID()).File;
}

std::vector<const SourceFile *> SourceIndex::files() const {
  std::vector<const SourceFile *> Result;
  Result.reserve(Project.size());
  for (const auto &[Path, File] : Project)
    if (!AsLibrary.contains(Path))
      Result.push_back(File.get());
  return Result;
}

Origin SourceIndex::originOf(clang::FileID File) const {
  if (File.isInvalid())
    return Origin::System;
  if (!Manager.isLoadedFileID(File)) {
    const Entered Known = Files.lookup(File);
    return Known.File && !AsLibrary.empty() && !fileOf(File) ? Origin::Library
                                                             : Known.Owner;
  }
  const auto [Known, IsNew] = Precompiled.try_emplace(File, Origin::System);
  if (IsNew)
    if (const auto Entry = Manager.getFileEntryRefForID(File))
      Known->second =
          classify(absolutePath(Entry->getName()), /*IsSystem=*/true, "");
  return Known->second;
}

Origin SourceIndex::originOf(SourceLocation Loc) const {
  if (Loc.isInvalid())
    return Origin::System;
  return originOf(Manager.getFileID(Manager.getExpansionLoc(Loc)));
}

std::optional<Site> SourceIndex::siteAt(SourceLocation FileLoc) const {
  if (FileLoc.isInvalid())
    return std::nullopt;
  const auto [ID, Offset] = Manager.getDecomposedLoc(FileLoc);
  const SourceFile *File = fileOf(ID);
  if (!File)
    return std::nullopt;
  if (const std::optional<TokenIndex> Token = File->Source.at(Offset))
    return Site{File, *Token};
  return std::nullopt;
}

std::optional<Site> SourceIndex::spellingSite(SourceLocation Loc) const {
  return siteAt(Manager.getSpellingLoc(Loc));
}

std::optional<Site> SourceIndex::expansionSite(SourceLocation Loc) const {
  return siteAt(Manager.getExpansionLoc(Loc));
}

std::optional<Site> SourceIndex::pasteSite(SourceLocation Loc) const {
  while (Manager.isMacroArgExpansion(Loc))
    Loc = Manager.getImmediateSpellingLoc(Loc);
  if (!Loc.isMacroID() ||
      !Manager.isWrittenInScratchSpace(Manager.getSpellingLoc(Loc)))
    return std::nullopt;
  const std::optional<Site> First =
      spellingSite(Manager.getImmediateExpansionRange(Loc).getBegin());
  if (!First || First->source()[First->Token + 1] != "##")
    return std::nullopt;
  return First;
}

std::optional<WrittenRange> SourceIndex::between(SourceLocation First,
                                                 SourceLocation Last) const {
  const std::optional<Site> Begin = spellingSite(First);
  const std::optional<Site> End = spellingSite(Last);
  if (!Begin || !End || Begin->File != End->File || Begin->Token > End->Token ||
      !Begin->source().sameContext(Begin->Token, End->Token))
    return std::nullopt;
  return WrittenRange{Begin->File,
                      {Begin->offset(), End->span().End},
                      Begin->source().macroBodyStart(Begin->Token) != 0};
}

std::optional<WrittenRange>
SourceIndex::writtenRange(clang::SourceRange Range) const {
  SourceLocation First = Range.getBegin();
  SourceLocation Last = Range.getEnd();
  if (Range.isInvalid())
    return std::nullopt;
  const auto LeaveStart = [&] {
    return First.isMacroID() &&
           Manager.isAtStartOfImmediateMacroExpansion(First, &First);
  };
  clang::LangOptions Dialect;
  Dialect.CPlusPlus = Dialect.CPlusPlus11 = Dialect.CUDA = true;
  const auto LeaveEnd = [&] {
    const unsigned Length = clang::Lexer::MeasureTokenLength(
        Manager.getSpellingLoc(Last), Manager, Dialect);
    return Last.isMacroID() &&
           Manager.isAtEndOfImmediateMacroExpansion(
               Last.getLocWithOffset(static_cast<int>(Length)), &Last);
  };

  // Climbs out of macros for as long as the range is a whole expansion.
  std::optional<WrittenRange> Best;
  while (true) {
    if (Manager.isMacroArgExpansion(First) &&
        Manager.isMacroArgExpansion(Last) &&
        Manager.getImmediateExpansionRange(First).getBegin() ==
            Manager.getImmediateExpansionRange(Last).getBegin()) {
      First = Manager.getImmediateSpellingLoc(First);
      Last = Manager.getImmediateSpellingLoc(Last);
    } else if (Manager.getFileID(First) == Manager.getFileID(Last)) {
      if (const std::optional<WrittenRange> Here = between(First, Last))
        Best = Here;
      if (!LeaveStart() || !LeaveEnd())
        return Best;
    } else if (!(Last < First ? LeaveStart() : LeaveEnd()) && !LeaveStart() &&
               !LeaveEnd()) {
      return Best;
    }
  }
}

} // namespace decuda
