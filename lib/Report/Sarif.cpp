// Renders a report as a SARIF 2.1.0 log. Clang's writer cannot serve: it has no
// help text for a rule and no paths relative to a root, and it takes each place
// from the SourceManager of a parse.

#include "decuda/Report/Manual.h"
#include "decuda/Report/Positions.h"
#include "decuda/Report/Report.h"
#include "decuda/Support/Json.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

namespace decuda {
namespace {

constexpr const char *RootId = "SRCROOT";

std::string uriPath(llvm::StringRef Path) {
  std::string Uri;
  for (const char Byte : Path)
    if (llvm::isAlnum(Byte) || llvm::StringRef("/-._~").contains(Byte))
      Uri += Byte;
    else
      Uri += '%' + llvm::toHex(llvm::StringRef(&Byte, 1));
  return Uri;
}

/// SARIF counts characters where we count bytes.
size_t characterColumn(const Positions &Lines, Position At) {
  const llvm::StringRef Before = Lines.line(At.Line).take_front(At.Column - 1);
  if (!llvm::json::isUTF8(Before))
    return Before.size() + 1;
  return 1 + llvm::count_if(Before,
                            [](char Byte) { return (Byte & 0xC0) != 0x80; });
}

/// A brace would start a placeholder, and "[a](b)" would be a link.
std::string messageText(llvm::StringRef Text) {
  std::string Escaped;
  const bool HasLink = Text.contains("](");
  for (const char Byte : Text) {
    if (Byte == '{' || Byte == '}')
      Escaped += Byte;
    else if (HasLink && (Byte == '[' || Byte == ']'))
      Escaped += '\\';
    Escaped += Byte;
  }
  return Escaped;
}

Json sarifRule(const std::string &Id, const ManualEntry &Entry) {
  std::string Plain = Entry.Cause + "\n";
  std::string Markdown = Plain;
  for (const auto &[Targets, Text] : Entry.Fixes) {
    Plain.append("\n").append(Targets).append(": ").append(Text);
    Markdown.append("\n- **").append(Targets).append(":** ").append(Text);
  }
  return {{"id", Id},
          {"shortDescription", {{"text", Entry.Summary}}},
          {"fullDescription", {{"text", Entry.Cause}}},
          {"help", {{"text", Plain}, {"markdown", Markdown}}},
          {"defaultConfiguration", {{"level", Entry.Severity}}}};
}

Json sarifResult(const SharedDiagnostic &Shared, const std::string &Uri,
                 const Positions &Lines) {
  const Diagnostic &Item = *Shared.Item;
  const Position At = Lines.at(Item.Offset);
  const Json Place = {
      {"artifactLocation", {{"uri", Uri}, {"uriBaseId", RootId}}},
      {"region",
       {{"startLine", At.Line}, {"startColumn", characterColumn(Lines, At)}}}};
  std::string Text = Item.Message + Shared.Qualifier + ".";
  for (const auto &[Qualifier, Hint] : Shared.Hints)
    Text.append("\nHint").append(Qualifier).append(": ").append(Hint) += '.';
  Json Result = {
      {"ruleId", Item.Id},
      {"level", severityName(Item.IsReviewed ? Severity::Warning : Item.Level)},
      {"message", {{"text", messageText(Text)}}},
      {"locations", Json::array({{{"physicalLocation", Place}}})},
      {"suppressions", Json::array()},
      {"properties", {{"targets", Shared.Targets}}}};
  if (Item.IsReviewed)
    Result["suppressions"].push_back({{"kind", "inSource"}});
  return Result;
}

} // namespace

std::string reportSarif(const Report &Result) {
  Json Results = Json::array();
  std::set<std::string> Ids;
  for (const auto &[Path, File] : Result.Files) {
    const Positions Lines(File.Text);
    const std::string Uri = uriPath(relativePath(Path, Result.Root));
    for (const SharedDiagnostic &Shared : sharedDiagnostics(File)) {
      Results.push_back(sarifResult(Shared, Uri, Lines));
      Ids.insert(Shared.Item->Id);
    }
  }
  Json Rules = Json::array();
  for (const auto &[Id, Entry] : readManual())
    if (Ids.contains(Id))
      Rules.push_back(sarifRule(Id, Entry));

  const Json Driver = {{"name", "decuda-clang"},
                       {"version", DECUDA_VERSION},
                       {"rules", std::move(Rules)}};
  const std::string Root =
      "file://" + uriPath(llvm::StringRef(Result.Root).rtrim('/')) + "/";
  Json Run = {{"tool", {{"driver", Driver}}},
              {"originalUriBaseIds", {{RootId, {{"uri", Root}}}}},
              {"columnKind", "unicodeCodePoints"},
              {"results", std::move(Results)}};
  return toText({{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/"
                             "errata01/os/schemas/sarif-schema-2.1.0.json"},
                 {"version", "2.1.0"},
                 {"runs", Json::array({std::move(Run)})}});
}

} // namespace decuda
