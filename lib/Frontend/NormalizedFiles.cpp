#include "NormalizedFiles.h"

#include "ParserSetup.h"
#include "decuda/Report/Positions.h"
#include "decuda/Support/Paths.h"

#include "clang/Basic/SourceManager.h"

namespace decuda {
namespace {
using namespace clang;

class NormalizedReader : public PPCallbacks {
public:
  NormalizedReader(SourceManager &Manager, SourceIndex &Sources,
                   const Lenience &Rules)
      : Manager(Manager), Sources(Sources), Rules(Rules) {}

  void InclusionDirective(SourceLocation Hash, const Token & /*Keyword*/,
                          StringRef Spelling, bool /*IsAngled*/,
                          CharSourceRange /*Range*/, OptionalFileEntryRef File,
                          StringRef /*SearchPath*/, StringRef /*RelativePath*/,
                          const Module * /*Suggested*/, bool /*Imported*/,
                          SrcMgr::CharacteristicKind Kind) override {
    if (!File || Manager.isFileOverridden(*File))
      return;
    const bool IsSystem =
        SrcMgr::isSystem(Kind) || Manager.isInSystemHeader(Hash);
    if (Sources.classify(absolutePath(File->getName()), IsSystem, Spelling) !=
        Origin::Project)
      return;
    const SourceFile *Includer = Sources.fileOf(Manager.getFileID(Hash));
    if (const SourceFile *Own =
            Sources.load(File->getName(), Includer && Includer->isPortable()))
      if (auto Buffer = normalizedBuffer(*Own, Rules))
        Manager.overrideFileContents(*File, std::move(Buffer));
  }

  void LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind Kind, FileID /*Previous*/,
                        SourceLocation /*Loc*/) override {
    const SourceFile *Own = Sources.fileOf(File);
    if (Reason != LexedFileChangeReason::EnterFile || !Own ||
        Own->Normalized.places().empty() || numbersItsLines(Own->Source))
      return;
    const Positions Lines(Own->Normalized.original());
    // As for a #line directive, the number is that of the next line.
    for (const auto &[Before, After] : Own->Normalized.places())
      Manager.AddLineNote(Manager.getComposedLoc(File, After.End - 1),
                          Lines.at(Before.End).Line + 1, /*FilenameID=*/-1,
                          /*IsFileEntry=*/false, /*IsFileExit=*/false, Kind);
  }

private:
  static bool numbersItsLines(const Tokens &Source) {
    return llvm::any_of(Source.directives(), [&](TokenRange Directive) {
      return Source[Directive.First + 1] == "line" ||
             !Source.isIdentifier(Directive.First + 1) ||
             Source[Directive.Last] == "system_header";
    });
  }

  SourceManager &Manager;
  SourceIndex &Sources;
  const Lenience &Rules;
};

} // namespace

std::unique_ptr<PPCallbacks> readNormalized(SourceManager &Manager,
                                            SourceIndex &Sources,
                                            const Lenience &Rules) {
  return std::make_unique<NormalizedReader>(Manager, Sources, Rules);
}

} // namespace decuda
