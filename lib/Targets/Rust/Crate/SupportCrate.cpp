// The support crate's lib.rs has a paragraph for each module. One that exports
// names from the crate's root is always kept, and any other only if it is used.
// A paragraph of Cargo.toml that names a module stays or goes with it.

#include "Project.h"
#include "decuda/Support/Embedded.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda::rust {
namespace {

constexpr llvm::StringLiteral SupportFolder = "runtime/rust/support/";

llvm::StringRef leadingWord(llvm::StringRef Text) {
  return Text.take_while(
      [](char Byte) { return llvm::isAlnum(Byte) || Byte == '_'; });
}

/// The words that follow Prefix, and all those in braces after it.
void findModules(llvm::StringRef Text, llvm::StringRef Prefix,
                 std::vector<std::string> &Found) {
  for (const llvm::StringRef Rest :
       llvm::drop_begin(llvm::split(Text, Prefix))) {
    if (!Rest.starts_with("{")) {
      Found.push_back(leadingWord(Rest).str());
      continue;
    }
    for (const llvm::StringRef Part : llvm::split(Rest.split(';').first, ','))
      Found.push_back(leadingWord(Part.ltrim("{ \n")).str());
  }
}

llvm::StringRef moduleIn(llvm::StringRef Paragraph) {
  return leadingWord(Paragraph.split("mod ").second);
}

void keepParagraphs(std::string &Text, const std::set<std::string> &Modules) {
  std::vector<llvm::StringRef> Parts;
  for (const llvm::StringRef Paragraph :
       llvm::split(llvm::StringRef(Text).rtrim(), "\n\n"))
    if (Modules.contains(moduleIn(Paragraph).str()))
      Parts.push_back(Paragraph);
  Text = llvm::join(Parts, "\n\n") + "\n";
}

} // namespace

void addSupportCrate(const Graph &Whole, OutputTree &Tree) {
  std::vector<std::string> Wanted;
  for (const Node &Next : Whole.Nodes)
    for (const auto &[Crate, Name] : Next.Source->Libraries)
      if (Crate == "decuda")
        Wanted.push_back(Name);

  std::multimap<std::string, std::pair<std::string, llvm::StringRef>> Files;
  for (const EmbeddedText &File : embeddedFiles()) {
    llvm::StringRef Name = File.Name;
    if (!Name.consume_front(SupportFolder))
      continue;
    const std::string Output = ("decuda/" + Name).str();
    if (Name.consume_front("src/") && Name != "lib.rs")
      Files.emplace(leadingWord(Name), std::pair(Output, File.Text));
    else
      Tree[Output].Text = File.Text;
  }
  for (const llvm::StringRef Paragraph :
       llvm::split(Tree["decuda/src/lib.rs"].Text, "\n\n"))
    if (Paragraph.contains("pub use "))
      Wanted.push_back(moduleIn(Paragraph).str());
  std::set<std::string> Kept = {""};
  while (!Wanted.empty()) {
    const std::string Next = std::move(Wanted.back());
    Wanted.pop_back();
    if (!Kept.insert(Next).second)
      continue;
    for (const auto &[Name, File] : llvm::make_range(Files.equal_range(Next))) {
      Tree[File.first].Text = File.second;
      findModules(File.second, "crate::", Wanted);
    }
  }
  for (const char *Name : {"decuda/src/lib.rs", "decuda/Cargo.toml"})
    keepParagraphs(Tree[Name].Text, Kept);
}

} // namespace decuda::rust
