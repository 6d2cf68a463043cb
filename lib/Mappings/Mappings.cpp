#include "decuda/Mappings/Mappings.h"

#include "decuda/Mappings/MappingFile.h"
#include "decuda/Support/Embedded.h"
#include "decuda/Support/Paths.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <set>

namespace decuda {
namespace {

MappingFile decodeBuiltIn(llvm::StringRef Text) {
  return llvm::cantFail(
      parseMappingFile("<built-in>", Text.str(), BuiltInPortable));
}

llvm::Regex wholeMatch(const std::string &Pattern) {
  return {Pattern.empty() ? "^$" : "^(" + Pattern + ")$"};
}

} // namespace

Mappings::Mappings() {
  for (Library &Item : decodeBuiltIn(embeddedLibraries()).Libraries)
    addLibrary(std::move(Item));
  for (const auto &[Header, Source] : embeddedPortableHeaders())
    PortableHeaders[Header.str()] = Source;
}

llvm::Error Mappings::addEntry(Entry Added, llvm::StringRef MappingPath) {
  for (const auto &[Target, Whole] : Added.Rules)
    for (const Rule &Item :
         llvm::concat<const Rule>(llvm::ArrayRef(Whole), Whole.Cases)) {
      if (Item.Source.empty())
        continue;
      if (!llvm::sys::fs::is_regular_file(Item.Source))
        return llvm::createStringError(
            MappingPath + ": the source of '" + Added.Name + "', '" +
            displayPath(Item.Source) + "', is not a file");
      OwnSources.insert(Item.Source);
    }
  const Entry *Cuda = find(Added.Name);
  Added.IsCustom = !Cuda || Cuda->IsCustom;
  if (const Entry *Known = decode(Added.Name)) {
    for (const auto &[Target, Earlier] : Known->Rules) {
      const auto [Place, IsNew] = Added.Rules.emplace(Target, Earlier);
      if (Place->second.IsForAll && Earlier.Unsupported.empty() &&
          Earlier.Source.empty())
        Place->second = Earlier;
    }
    Added.Family = Known->Family;
    if (Added.Traits.empty())
      Added.Traits = Known->Traits;
  }
  PortableHeaders.erase(Added.Name);
  if (std::string Source = Added.portableHeader(); !Source.empty())
    PortableHeaders[Added.Name] = std::move(Source);
  Decoded[Added.Name] = Added;
  return llvm::Error::success();
}

bool Mappings::hasPortableLibrary(const std::string &Header) const {
  const auto Found = PortableHeaders.find(Header);
  return Found != PortableHeaders.end() &&
         isWithin(Found->second, BuiltInPortable);
}

bool Mappings::onlyDeclares(const std::string &Header) const {
  const auto Found = PortableHeaders.find(Header);
  return Found != PortableHeaders.end() &&
         isWithin(Found->second, joinPath(BuiltInPortable, "declared"));
}

std::string Mappings::portableName(llvm::StringRef Path,
                                   bool FromPortable) const {
  namespace path = llvm::sys::path;
  const auto Below = [&](llvm::StringRef Folder) {
    return joinPath(PortableFolder, relativePath(Path, Folder));
  };
  if (isWithin(Path, BuiltInPortable))
    return Below(BuiltInPortable);
  const bool IsNamed = OwnSources.contains(Path);
  if (!IsNamed && !FromPortable)
    return "";
  for (const std::string &Folder : Folders)
    if (isWithin(Path, Folder))
      return Below(path::parent_path(Folder));
  return IsNamed ? Below(path::parent_path(path::parent_path(Path))) : "";
}

void Mappings::addLibrary(Library Added) {
  HeaderOwners.clear();
  NameOwners.clear();
  const size_t Index = llvm::find_if(Libraries,
                                     [&](const Library &Item) {
                                       return Item.Name == Added.Name;
                                     }) -
                       Libraries.begin();
  Libraries.resize(std::max(Libraries.size(), Index + 1));
  LibraryPatterns.resize(Libraries.size());
  LibraryPatterns[Index] = {wholeMatch(Added.Headers), wholeMatch(Added.Names)};
  Added.Rules.merge(Libraries[Index].Rules);
  Libraries[Index] = std::move(Added);
}

llvm::Error Mappings::loadFolder(llvm::StringRef Folder) {
  std::set<std::string> Paths;
  std::error_code Failure;
  for (llvm::sys::fs::directory_iterator Item(Folder, Failure), End;
       !Failure && Item != End; Item.increment(Failure)) {
    const llvm::StringRef Extension = llvm::sys::path::extension(Item->path());
    if (Extension == ".yaml" || Extension == ".yml")
      Paths.insert(Item->path());
  }
  if (Failure)
    return llvm::createFileError(Folder, Failure);
  if (Paths.empty())
    return llvm::createStringError("'" + Folder + "' holds no .yaml file");

  Folders.push_back(absolutePath(Folder));
  for (const std::string &Path : Paths) {
    llvm::Expected<std::string> Text = readFile(Path);
    if (!Text)
      return Text.takeError();
    Fingerprint += absolutePath(Path) + contentHash(*Text);
    llvm::Expected<MappingFile> File =
        parseMappingFile(Path, *Text, Folders.back());
    if (!File)
      return File.takeError();
    for (Entry &Added : File->Entries)
      if (llvm::Error Refused = addEntry(std::move(Added), Path))
        return Refused;
    for (Library &Added : File->Libraries)
      addLibrary(std::move(Added));
  }
  return llvm::Error::success();
}

const Entry *Mappings::find(llvm::StringRef Name) const {
  const Entry *Found = findAny(Name);
  const bool IsStandard =
      Name.starts_with("std::") || Name.starts_with("__gnu_cxx::");
  return Found && IsStandard && Found->Rules.size() == 1 &&
                 Found->Rules.contains("rust")
             ? nullptr
             : Found;
}

const Entry *Mappings::findAny(llvm::StringRef Name) const {
  const Entry *Found = decode(Name);
  return Found && !Found->InLibrary ? Found : nullptr;
}

const Entry *Mappings::findInLibrary(llvm::StringRef Name) const {
  const Entry *Found = decode(Name);
  return Found && Found->InLibrary ? Found : nullptr;
}

const Entry *Mappings::decode(llvm::StringRef Name) const {
  const std::scoped_lock Guard(Lock);
  if (const auto Known = Decoded.find(Name); Known != Decoded.end())
    return &Known->second;
  if (!Sought.insert(Name).second)
    return nullptr;
  const std::optional<llvm::StringRef> Text =
      findEmbedded(embeddedMappings(), Name);
  if (!Text)
    return nullptr;
  Entry &Added = Decoded[Name] = decodeBuiltIn(*Text).Entries.front();
  Added.InLibrary = libraryNamed(Added.Family) != nullptr;
  return &Added;
}

std::vector<std::string> Mappings::names() const {
  const std::scoped_lock Guard(Lock);
  std::set<std::string> Names;
  for (const EmbeddedText &Item : embeddedMappings())
    Names.insert(Item.Name.str());
  for (const llvm::StringRef Name : Decoded.keys())
    Names.insert(Name.str());
  return {Names.begin(), Names.end()};
}

const Library *Mappings::libraryOfHeader(llvm::StringRef Spelling) const {
  const std::scoped_lock Guard(Lock);
  const auto [Known, IsNew] = HeaderOwners.try_emplace(Spelling);
  if (IsNew)
    for (const auto &[Item, Compiled] : llvm::zip(Libraries, LibraryPatterns))
      if (Compiled.Headers.match(Spelling))
        return Known->second = &Item;
  return Known->second;
}

const Library *Mappings::libraryOfName(llvm::StringRef Name) const {
  const llvm::SmallBitVector Owners = ownersOf(Name);
  for (const auto [Index, Item] : llvm::enumerate(Libraries))
    if (!Name.empty() &&
        (Owners[Index] ||
         llvm::is_contained(Item.Namespaces, Name.split("::").first)))
      return &Item;
  return nullptr;
}

const Library *Mappings::libraryNamed(llvm::StringRef Name) const {
  for (const Library &Item : Libraries)
    if (Item.Name == Name)
      return &Item;
  return nullptr;
}

bool Mappings::isLibraryName(const Library &Owner,
                             llvm::StringRef Identifier) const {
  return ownersOf(Identifier)[&Owner - Libraries.data()];
}

llvm::SmallBitVector Mappings::ownersOf(llvm::StringRef Name) const {
  const std::scoped_lock Guard(Lock);
  const auto [Known, IsNew] = NameOwners.try_emplace(Name);
  if (IsNew)
    for (const Patterns &Compiled : LibraryPatterns)
      Known->second.push_back(Compiled.Names.match(Name));
  return Known->second;
}

} // namespace decuda
