// The support crate's lib.rs has a paragraph for each module. One that exports
// names from the crate's root is always kept, and any other only if it is used.
// A paragraph of Cargo.toml that names a module stays or goes with it.
//
// A module's own file may have paragraphs "mod x; pub use x::*;". Such a part
// is kept only if something names it, or one of its items.

#include "Project.h"
#include "decuda/Support/Embedded.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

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

bool declares(llvm::StringRef Text, const std::string &Name) {
  return llvm::any_of(
      std::array{"fn ", "const ", "type ", "struct "},
      [&](const char *Keyword) {
        return llvm::any_of(
            llvm::drop_begin(llvm::split(Text, Keyword)),
            [&](llvm::StringRef Rest) { return leadingWord(Rest) == Name; });
      });
}

class SupportFiles {
public:
  explicit SupportFiles(OutputTree &Tree) : Tree(Tree) {
    for (const EmbeddedText &File : embeddedFiles()) {
      llvm::StringRef Name = File.Name;
      if (!Name.consume_front(SupportFolder))
        continue;
      if (Name.starts_with("src/") && Name != "src/lib.rs")
        Sources.emplace(Name.drop_front(strlen("src/")), File.Text);
      else
        Tree[("decuda/" + Name).str()].Text = File.Text;
    }
    for (const auto &[Name, Text] : Sources)
      for (const llvm::StringRef Paragraph : llvm::split(Text.rtrim(), "\n\n"))
        if (const llvm::StringRef Part = moduleIn(Paragraph);
            Paragraph == ("mod " + Part + ";\npub use " + Part + "::*;").str())
          Optional[(leadingWord(Name) + "/" + Part + ".rs").str()] = Paragraph;
  }

  /// Keeps the modules that the text reaches from Root, and all that they do.
  void keepFor(llvm::StringRef Text, llvm::StringRef Root) {
    std::vector<std::string> Modules;
    findModules(Text, Root, Modules);
    llvm::for_each(Modules, [&](const std::string &Name) { keepModule(Name); });
    for (const std::string &Name : llvm::make_first_range(Optional)) {
      std::vector<std::string> Items;
      findModules(Text, (leadingWord(Name) + "::").str(), Items);
      const std::string Part = llvm::sys::path::stem(Name).str();
      if (Text.contains("super::" + Part + "::") ||
          llvm::any_of(Items, [&](const std::string &Item) {
            return !Item.empty() && declares(Sources.at(Name), Item);
          }))
        keepFile(Name);
    }
  }

  void keepModule(const std::string &Module) {
    if (Kept.insert(Module).second)
      for (const std::string &Name : llvm::make_first_range(Sources))
        if (leadingWord(Name) == Module && !Optional.contains(Name))
          keepFile(Name);
  }

  /// Takes out what names the files that are left out.
  void finish() {
    for (const char *Name : {"decuda/src/lib.rs", "decuda/Cargo.toml"})
      keepParagraphs(Tree[Name].Text, Kept);
    for (const auto &[Name, Paragraph] : Optional) {
      const std::string Module = leadingWord(Name).str();
      if (!Kept.contains(Module))
        Tree.erase("decuda/src/" + Name);
      else if (!Tree.contains("decuda/src/" + Name))
        dropParagraph(Tree["decuda/src/" + Module + ".rs"].Text, Paragraph);
    }
  }

private:
  static void dropParagraph(std::string &Text, llvm::StringRef Paragraph) {
    Text.erase(Text.find(Paragraph) - 1, Paragraph.size() + 2);
  }

  void keepFile(const std::string &Name) {
    if (Tree.contains("decuda/src/" + Name))
      return;
    Tree["decuda/src/" + Name].Text = Sources.at(Name);
    keepFor(Sources.at(Name), "crate::");
  }

  OutputTree &Tree;
  /// By their paths in src.
  std::map<std::string, llvm::StringRef> Sources;
  /// The paragraphs of the parts that may be left out.
  std::map<std::string, llvm::StringRef> Optional;
  std::set<std::string> Kept = {""};
};

} // namespace

void addSupportCrate(const Graph &Whole, OutputTree &Tree) {
  SupportFiles Files(Tree);
  std::set<std::string> Paths;
  for (const Node &Next : Whole.Nodes)
    for (const llvm::StringRef Rest :
         llvm::drop_begin(llvm::split(Next.Source->Text, mark::Library)))
      Paths.emplace(Rest.take_while([](char Byte) {
        return llvm::isAlnum(Byte) || Byte == '_' || Byte == ':';
      }));
  Files.keepFor(llvm::join(Paths, " "), "decuda::");
  for (const llvm::StringRef Paragraph :
       llvm::split(Tree["decuda/src/lib.rs"].Text, "\n\n"))
    if (Paragraph.contains("pub use "))
      Files.keepModule(moduleIn(Paragraph).str());
  Files.finish();
}

} // namespace decuda::rust
