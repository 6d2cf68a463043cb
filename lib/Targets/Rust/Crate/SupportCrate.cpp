// The support crate's lib.rs has a paragraph for each module. One that exports
// names from the crate's root is always kept, and any other only if it is used.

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
  const std::string Root = std::move(Tree["decuda/src/lib.rs"].Text);
  const auto Paragraphs = llvm::split(llvm::StringRef(Root).rtrim(), "\n\n");
  for (const llvm::StringRef Paragraph : Paragraphs)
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
  std::vector<llvm::StringRef> Parts;
  for (const llvm::StringRef Paragraph : Paragraphs)
    if (Kept.contains(moduleIn(Paragraph).str()))
      Parts.push_back(Paragraph);
  Tree["decuda/src/lib.rs"].Text = llvm::join(Parts, "\n\n") + "\n";
}

} // namespace decuda::rust
