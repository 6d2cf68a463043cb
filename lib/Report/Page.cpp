// Every run writes the page, so this only streams data into the files of page/,
// whose scripts do the rest. Each source has a compressed block of its own,
// which the browser reads when the file is opened.

#include "decuda/Report/Page.h"

#include "decuda/Report/Blockers.h"
#include "decuda/Report/Manual.h"
#include "decuda/Report/Positions.h"
#include "decuda/Support/Embedded.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/Compression.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

namespace decuda {
namespace {

llvm::StringRef pagePart(llvm::StringRef Name) {
  return findEmbedded(embeddedFiles(), ("lib/Report/page/" + Name).str())
      .value_or("");
}

std::string blockStart(const llvm::Twine &Id) {
  return (R"(<script type="application/json" id=")" + Id + "\">").str();
}

/// With no '<' in it, no text can end the block.
std::string dataBlock(const llvm::Twine &Id, llvm::StringRef Data) {
  std::string Block = blockStart(Id);
  for (size_t At = 0; (At = Data.find('<')) != llvm::StringRef::npos;
       Data = Data.drop_front(At + 1))
    Block.append(Data.take_front(At)).append("\\u003c");
  return Block.append(Data).append("</script>");
}

/// As a JSON string.
std::string compressed(llvm::StringRef Data) {
  // The default level takes twice as long, to save a tenth.
  constexpr int Level = 3;
  llvm::SmallVector<uint8_t, 0> Bytes;
  llvm::compression::zlib::compress(llvm::arrayRefFromStringRef(Data), Bytes,
                                    Level);
  return '"' + llvm::encodeBase64(Bytes) + '"';
}

/// A byte that is not UTF-8 becomes ASCII's SUB, so that offsets hold.
llvm::json::Value shownText(llvm::StringRef Text) {
  if (llvm::json::isUTF8(Text))
    return Text;
  std::string Fixed = Text.str();
  for (const llvm::UTF8 *At = Text.bytes_begin();
       !llvm::isLegalUTF8String(&At, Text.bytes_end()); ++At)
    Fixed[At - Text.bytes_begin()] = '\x1A';
  return Fixed;
}

class PageWriter {
public:
  PageWriter(const Report &Result, OutputFinder FindOutput)
      : Result(Result), FindOutput(FindOutput) {
    for (const auto &[Path, File] : Result.Files)
      Numbers.try_emplace(Path, Numbers.size());
  }

  std::string run() {
    Page.append(pagePart("head.html")).append("<style>\n");
    Page.append(pagePart("style.css")).append("</style>\n");
    Page.append(pagePart("body.html"));
    Page.append(dataBlock("verification", "[]")).append("\n");
    addBlock("index", objectText([&] { writeIndex(); }));
    for (const auto &Item : Result.Files)
      addBlock("file-" + llvm::Twine(Numbers[Item.first]),
               compressed(objectText([&] { writeDetails(Item.second); })));
    Page.append("<script type=\"module\">\n");
    for (const llvm::StringRef Script :
         {"dom.js", "highlight.js", "align.js", "filters.js", "overview.js",
          "code.js", "file.js", "main.js"})
      Page.append(pagePart(Script)).append("\n");
    return std::move(Page.append("</script>\n"));
  }

private:
  using Step = llvm::function_ref<void()>;

  std::string objectText(Step WriteFields) {
    std::string Data;
    llvm::raw_string_ostream Stream(Data);
    Out.emplace(Stream).object(WriteFields);
    Out.reset();
    return Data;
  }

  void addBlock(const llvm::Twine &Id, llvm::StringRef Data) {
    Page.append(dataBlock(Id, Data)).append("\n");
  }

  void text(llvm::StringRef Key, llvm::StringRef Text) {
    Out->attribute(Key, shownText(Text));
  }

  /// An array with an object for each item.
  template <typename Range, typename Writer>
  void list(llvm::StringRef Key, const Range &Items, Writer WriteFields) {
    Out->attributeArray(Key, [&] {
      for (const auto &Item : Items)
        Out->object([&] { WriteFields(Item); });
    });
  }

  /// An object with an object for each item of a map.
  template <typename Map, typename Writer>
  void table(llvm::StringRef Key, const Map &Items, Writer WriteFields) {
    Out->attributeObject(Key, [&] {
      for (const auto &Item : Items)
        Out->attributeObject(Item.first,
                             [&] { WriteFields(Item.first, Item.second); });
    });
  }

  template <typename Range>
  void fileNumbers(llvm::StringRef Key, const Range &Paths) {
    Out->attributeArray(Key, [&] {
      for (const llvm::StringRef Path : Paths)
        if (const auto Known = Numbers.find(Path); Known != Numbers.end())
          Out->value(Known->second);
    });
  }

  void writeIndex() {
    text("project", llvm::sys::path::filename(Result.Root));
    text("version", DECUDA_VERSION);
    list("files", Result.Files, [&](const auto &Item) {
      text("path", relativePath(Item.first, Result.Root));
      fileNumbers("includes", Item.second.Includes);
      table("targets", Item.second.Targets,
            [&](llvm::StringRef, const TargetReport &Outcome) {
              writeOutcome(Outcome);
            });
    });
    table("targets", countStatuses(Result),
          [&](llvm::StringRef Name, const StatusCounts &) {
            list("blockers", findBlockers(Result, Name),
                 [&](const Blocker &Item) { writeBlocker(Item); });
          });
    Manual Entries = readManual();
    std::erase_if(Entries,
                  [&](const auto &Item) { return !Ids.contains(Item.first); });
    table("manual", Entries, [&](llvm::StringRef, const ManualEntry &Entry) {
      text("severity", Entry.Severity);
      text("cause", Entry.Cause);
      list("fixes", Entry.Fixes, [&](const ManualEntry::Fix &Item) {
        text("targets", Item.Targets);
        text("text", Item.Text);
      });
    });
  }

  void writeOutcome(const TargetReport &Outcome) {
    std::set<llvm::StringRef> Own;
    for (const Diagnostic &Item : Outcome.Diagnostics)
      Own.insert(Item.Id);
    Ids.insert(Own.begin(), Own.end());
    text("status", statusName(Outcome.State));
    Out->attribute("ids", llvm::json::Array(Own));
    Out->attribute("reviewed",
                   llvm::count_if(Outcome.Diagnostics,
                                  std::mem_fn(&Diagnostic::IsReviewed)));
  }

  void writeBlocker(const Blocker &Item) {
    text("id", Item.Id);
    text("reason", Item.Reason);
    text("hint", Item.Example->Hint);
    fileNumbers("own", Item.Own);
    fileNumbers("inherited", Item.Inherited);
    Out->attribute("blocked", Item.Blocked.size());
    Out->attribute("freed", Item.Freed.size());
  }

  void writeDetails(const FileReport &File) {
    const Positions Lines(File.Text);
    text("text", File.Text);
    table("targets", File.Targets,
          [&](llvm::StringRef Name, const TargetReport &Outcome) {
            list("outputs", Outcome.Outputs, [&](const std::string &Output) {
              text("name", Output);
              writeOutput(FindOutput(Name, Output), Lines);
            });
            list("diagnostics", Outcome.Diagnostics,
                 [&](const Diagnostic &Item) { writeDiagnostic(Item, Lines); });
          });
  }

  void writeOutput(const ShownOutput &Output, const Positions &Source) {
    if (!Output.Edits) {
      text("text", Output.Text);
      writeOrigins(Output, Source);
      return;
    }
    Out->attributeArray("edits", [&] {
      for (const Replacement &Item : *Output.Edits)
        Out->array([&] {
          Out->value(Item.Range.Begin);
          Out->value(Item.Range.End);
          Out->value(shownText(Item.Text));
        });
    });
  }

  /// Pairs of the source's line and the output's, from 0.
  void writeOrigins(const ShownOutput &Output, const Positions &Source) {
    const Positions Lines(Output.Text);
    Out->attributeArray("origins", [&] {
      unsigned Last = 0;
      for (const auto [At, From] : placeOrigins(Output.Text, Output.Origins))
        if (const unsigned Line = Lines.at(At).Line;
            std::exchange(Last, Line) != Line)
          Out->value({Source.at(From).Line - 1, Line - 1});
    });
  }

  void writeDiagnostic(const Diagnostic &Item, const Positions &Lines) {
    const Position At = Lines.at(Item.Offset);
    text("id", Item.Id);
    text("severity", Item.IsReviewed ? "reviewed" : severityName(Item.Level));
    Out->attribute("line", At.Line);
    Out->attribute("column", At.Column);
    text("message", Item.Message);
    text("hint", Item.Hint);
    text("compiler", compilerText(Item, Result.Root));
  }

  const Report &Result;
  OutputFinder FindOutput;
  /// Each file's place in the index, by its path.
  llvm::StringMap<unsigned> Numbers;
  std::set<llvm::StringRef> Ids;
  std::optional<llvm::json::OStream> Out;
  std::string Page;
};

} // namespace

std::string reportPage(const Report &Result, OutputFinder FindOutput) {
  return PageWriter(Result, FindOutput).run();
}

bool isReportPage(llvm::StringRef Text) {
  return Text.contains(R"(<meta name="generator" content="decuda-clang">)");
}

void setVerification(std::string &Page, llvm::StringRef Results) {
  const size_t Start = Page.find(blockStart("verification"));
  if (Start != std::string::npos)
    Page.replace(Start, Page.find('\n', Start) - Start,
                 dataBlock("verification", Results));
}

} // namespace decuda
