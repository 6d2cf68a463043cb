#include "Modules.h"

#include "decuda/Support/Embedded.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

namespace decuda::rust {
namespace {
namespace path = llvm::sys::path;

struct Folder {
  std::map<std::string, Folder> Folders;
  /// With the names of their sources.
  std::vector<std::pair<std::string, Module *>> Files;
  /// Where it is, if not where its name says.
  std::string Place;
};

std::string claim(std::set<std::string> &Taken, const std::string &Wanted) {
  std::string Name = Wanted;
  for (unsigned Count = 2; !Taken.insert(Name).second; ++Count)
    Name = Wanted + "_" + std::to_string(Count);
  return Name;
}

std::string identifierFor(llvm::StringRef Name) {
  std::string Text = llvm::isDigit(Name.front()) ? "_" : "";
  for (const char Byte : Name)
    Text += llvm::isAlnum(Byte) ? Byte : '_';
  return legalName(snakeCase(Text));
}

/// What a string in Rust and a line in cargo's lists of files can both hold.
std::string fileNameFor(llvm::StringRef Name) {
  std::string Text =
      llvm::json::isUTF8(Name) ? Name.str() : llvm::json::fixUTF8(Name);
  for (char &Byte : Text)
    if (Byte == '"' || Byte == '\\' || static_cast<unsigned char>(Byte) < ' ')
      Byte = '_';
  return Text;
}

std::string pathAttribute(const std::string &Name) {
  return "#[path = \"" + Name + "\"]\n";
}

std::string declare(Folder &Here, const std::string &FilePrefix,
                    const std::string &PathPrefix) {
  std::set<std::string> Identifiers;
  std::set<std::string> Stems = {"mod"};
  std::set<std::string> FolderNames;
  if (FilePrefix.empty()) {
    Stems.insert({"lib", "build"});
    FolderNames = {"decuda", "target"};
  }
  llvm::sort(Here.Files, [](const auto &A, const auto &B) {
    return std::tuple(!isCudaSource(A.first), A.first) <
           std::tuple(!isCudaSource(B.first), B.first);
  });
  std::string Text;
  for (const auto &[Source, Own] : Here.Files) {
    const llvm::StringRef Extension = path::extension(Source).substr(1);
    std::string Stem = path::stem(Source).str();
    const bool IsCompiled = languageOfPath(Source) && Extension != "cuh";
    if (!Extension.empty() && Own->PortableName.empty() &&
        (!IsCompiled || Stems.contains(Stem)))
      Stem += "_" + Extension.str();
    Stem = claim(Stems, fileNameFor(Stem));
    const std::string Name = claim(Identifiers, identifierFor(Stem));
    Own->File = FilePrefix + Stem + ".rs";
    Own->Path = PathPrefix + Name;
    if (!Own->isOnGpu() && !Own->Nodes.empty())
      Text += HostOnly;
    if (llvm::StringRef("::" + PathPrefix).ends_with("::" + Name + "::"))
      Text += "#[allow(clippy::module_inception)]\n";
    // rustc warns of a module that is named like a crate's root.
    if (Name != Stem || Name == "main" || Name == "lib")
      Text += pathAttribute(Stem + ".rs");
    Text += "pub mod " + Name + ";\n";
  }
  for (auto &[Source, Inner] : Here.Folders) {
    const std::string Place = Inner.Place.empty()
                                  ? claim(FolderNames, fileNameFor(Source))
                                  : Inner.Place;
    const std::string Name =
        claim(Identifiers, identifierFor(path::filename(Place)));
    Text += (Name == Place ? "" : pathAttribute(Place)) + "pub mod " + Name +
            " {\n" +
            declare(Inner, FilePrefix + Place + "/", PathPrefix + Name + "::") +
            "}\n";
  }
  return Text;
}

} // namespace

std::string placeModules(Modules &All, llvm::StringRef Root) {
  Folder Top;
  for (auto &[Source, Own] : All) {
    std::string Relative = isWithin(Source, Root)
                               ? relativePath(Source, Root)
                               : joinPath("outside", path::filename(Source));
    Folder *Here = &Top;
    if (!Own.PortableName.empty()) {
      Here = &Top.Folders[PortableFolder.str()];
      Here->Place = PortableFolder;
      Relative = Own.PortableName.substr(PortableFolder.size() + 1);
    }
    const llvm::StringRef Parent = path::parent_path(Relative);
    for (const llvm::StringRef Part :
         llvm::make_range(path::begin(Parent), path::end(Parent)))
      Here = &Here->Folders[Part.str()];
    Here->Files.emplace_back(path::filename(Relative), &Own);
  }
  return declare(Top, "", "");
}

} // namespace decuda::rust
