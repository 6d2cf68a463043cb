#include "decuda/Mappings/MappingFile.h"

#include "decuda/Support/Paths.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/VersionTuple.h"

#include <yaml-cpp/yaml.h>

namespace decuda {
namespace {

constexpr unsigned SchemaVersion = 1;

/// Faults in the format travel the way yaml-cpp's own do, with a position.
[[noreturn]] void reject(const YAML::Node &At, const llvm::Twine &Message) {
  throw YAML::ParserException(At.Mark(), Message.str());
}

std::string readText(const YAML::Node &Node) {
  if (!Node.IsScalar())
    reject(Node, "expected a string");
  return Node.Scalar();
}

std::vector<std::string> readList(const YAML::Node &Node) {
  if (!Node.IsSequence())
    return {readText(Node)};
  std::vector<std::string> Items;
  for (const YAML::Node &Item : Node)
    Items.push_back(readText(Item));
  return Items;
}

std::string readPattern(const YAML::Node &Node) {
  std::string Problem;
  if (!llvm::Regex(readText(Node)).isValid(Problem))
    reject(Node, "bad regular expression: " + Problem);
  return Node.Scalar();
}

/// Visit returns false for a key that it does not know.
void forEachKey(
    const YAML::Node &Map,
    llvm::function_ref<bool(llvm::StringRef, const YAML::Node &)> Visit) {
  if (!Map.IsMap() && !Map.IsNull())
    reject(Map, "expected 'key: value' pairs");
  for (const auto &Pair : Map) {
    const std::string Key = readText(Pair.first);
    if (Key == "<<")
      forEachKey(Pair.second, Visit);
    else if (!Visit(Key, Pair.second))
      reject(Pair.first, "unknown key '" + Key + "'");
  }
}

Condition readCondition(const YAML::Node &Node) {
  Condition When;
  forEachKey(Node, [&](llvm::StringRef Key, const YAML::Node &Value) {
    unsigned Index = 0;
    if (Key == "args") {
      When.ArgumentCount = Value.as<unsigned>();
    } else if (Key == "params") {
      When.Parameters = readPattern(Value);
    } else if (Key == "side") {
      if (readText(Value) != "host" && readText(Value) != "device")
        reject(Value, "'side' is 'host' or 'device'");
      When.OnDevice = readText(Value) == "device";
    } else if (Key == "language") {
      if (readText(Value) != "c" && readText(Value) != "c++")
        reject(Value, "'language' is 'c' or 'c++'");
      When.InC = readText(Value) == "c";
    } else if (Key.consume_front("arg") && !Key.getAsInteger(10, Index)) {
      When.Enumerators[Index] = readPattern(Value);
    } else {
      return false;
    }
    return true;
  });
  return When;
}

/// It has only cases, which go before those of the rule that it would replace.
bool onlyAddsCases(const YAML::Node &Node) {
  return Node.IsMap() && Node["cases"] &&
         Node.size() == (Node["source"] ? 2 : 1);
}

Rule readRule(const YAML::Node &Node, bool IsCase) {
  Rule Result;
  if (Node.IsScalar() && !IsCase) {
    Result.Name = Node.Scalar();
    return Result;
  }
  const std::map<llvm::StringRef, std::string *> TextKeys = {
      {"call", &Result.Call},     {"defined", &Result.Defined},
      {"since", &Result.Since},   {"note", &Result.Note},
      {"hint", &Result.Hint},     {"unsupported", &Result.Unsupported},
      {"caveat", &Result.Caveat}, {"values", &Result.Values},
      {"source", &Result.Source}};
  forEachKey(Node, [&](llvm::StringRef Key, const YAML::Node &Value) {
    if (const auto Text = TextKeys.find(Key); Text != TextKeys.end())
      *Text->second = readText(Value);
    else if (Key == "name")
      Result.Name = readText(Value);
    else if (Key == "include")
      Result.Includes = readList(Value);
    else if (Key == "link")
      Result.Links = readList(Value);
    else if (Key == "always")
      Result.Always = Value.as<bool>();
    else if (Key == "fallback")
      Result.IsFallback = Value.as<bool>();
    else if (Key == "forwards")
      Result.Forwards = Value.as<bool>();
    else if (Key == "when" && IsCase)
      Result.When = readCondition(Value);
    else if (Key == "cases" && !IsCase && Value.IsSequence())
      for (const YAML::Node &Case : Value)
        Result.Cases.push_back(readRule(Case, /*IsCase=*/true));
    else
      return false;
    return true;
  });

  if (!Result.Name && Result.Call.empty() && Result.Defined.empty() &&
      Result.Unsupported.empty() && Result.Source.empty() &&
      !onlyAddsCases(Node))
    reject(Node, "a rule needs 'name', 'call', 'defined' or 'unsupported'");
  if (!Result.Unsupported.empty() && Result.Hint.empty())
    reject(Node, "'unsupported' needs a 'hint'");
  if (!Result.Caveat.empty() && Result.Hint.empty())
    reject(Node, "'caveat' needs a 'hint'");
  if (!llvm::is_contained({"", "pointers", "renumbered"}, Result.Values))
    reject(Node, "'values' is 'pointers' or 'renumbered'");
  if (!Result.Since.empty() && llvm::VersionTuple().tryParse(Result.Since))
    reject(Node, "'since' is a version, such as \"6.0\"");
  return Result;
}

std::set<Trait> readTraits(const YAML::Node &Node) {
  std::set<Trait> Traits;
  for (const std::string &Name : readList(Node)) {
    const auto *Found = llvm::find(TraitNames, Name);
    if (Found == TraitNames.end())
      reject(Node, "'is' takes " + llvm::join(TraitNames, ", "));
    Traits.insert(static_cast<Trait>(Found - TraitNames.begin()));
  }
  return Traits;
}

/// The key may name several targets, as in "sycl+opencl".
bool readTargetRule(llvm::StringRef Key, const YAML::Node &Value,
                    RulesByTarget &Rules) {
  for (const llvm::StringRef Target : llvm::split(Key, '+')) {
    if (!llvm::is_contained(TargetNames, Target))
      return false;
    Rules[Target.str()] = readRule(Value, /*IsCase=*/false);
  }
  return true;
}

/// What a document says once for all its entries.
struct Defaults {
  RulesByTarget Rules;
  std::set<Trait> Traits;
  std::string Source;
  llvm::StringRef SourceFolder;

  void read(const YAML::Node &Node) {
    forEachKey(Node, [&](llvm::StringRef Key, const YAML::Node &Value) {
      if (Key == "is")
        Traits = readTraits(Value);
      else if (Key == "source")
        Source = readText(Value);
      else
        return readTargetRule(Key, Value, Rules);
      return true;
    });
  }
};

Rule readPortableRule(const YAML::Node &Node, const Entry &Item,
                      const Defaults &Given) {
  Rule Result = readRule(Node, /*IsCase=*/false);
  if (Item.Kind == NameKind::Header && Result.Source.empty())
    Result.Source = std::exchange(Result.Name, std::nullopt).value_or("");
  if (Result.Source.empty())
    Result.Source = Given.Source;
  if (Result.Source.empty())
    reject(Node, "a portable rule needs a 'source', here or in 'defaults'");
  for (Rule &Case : Result.Cases) {
    Case.IsForAll = true;
    if (Case.Source.empty() && Case.Unsupported.empty())
      Case.Source = Result.Source;
  }
  // Where none of its cases holds, the name is somebody else's.
  if (onlyAddsCases(Node)) {
    Result.Name = Item.Name;
    Result.Source.clear();
  }
  Result.IsForAll = true;
  return Result;
}

void locateSource(Rule &Item, const YAML::Node &Node, NameKind Kind,
                  llvm::StringRef Folder) {
  for (Rule &Case : Item.Cases)
    locateSource(Case, Node, Kind, Folder);
  if (Item.Source.empty())
    return;
  if (Kind != NameKind::Function && Kind != NameKind::Header)
    reject(Node, "only functions and headers can be portable");
  if (Kind == NameKind::Function && (!Item.Name || !Item.Call.empty()))
    reject(Node, "a portable function is given by its 'name', with no 'call'");
  Item.Source = absolutePath(Item.Source, Folder);
}

void readEntry(Entry Item, const YAML::Node &Node, const Defaults &Given,
               MappingFile &File) {
  std::vector<std::string> Members;
  RulesByTarget Added;
  std::optional<Rule> Portable;
  if (Item.Kind == NameKind::Function)
    Item.Traits = Given.Traits;
  forEachKey(Node, [&](llvm::StringRef Key, const YAML::Node &Value) {
    if (Key == "members" && Item.Kind == NameKind::Type)
      Members = readList(Value);
    else if (Key == "is")
      Item.Traits = readTraits(Value);
    else if (Key == "portable")
      Portable = readPortableRule(Value, Item, Given);
    else
      return readTargetRule(Key, Value,
                            onlyAddsCases(Value) ? Added : Item.Rules);
    return true;
  });
  if (Portable)
    for (const llvm::StringRef Target : TargetNames)
      Item.Rules.emplace(Target, *Portable);
  Item.Rules.insert(Given.Rules.begin(), Given.Rules.end());
  for (const auto &[Target, Extra] : Added) {
    if (!Item.Rules.contains(Target))
      reject(Node, "a rule needs 'name', 'call', 'defined' or 'unsupported'");
    Rule &Whole = Item.Rules[Target];
    Whole.Cases.insert(Whole.Cases.begin(), Extra.Cases.begin(),
                       Extra.Cases.end());
    Whole.IsForAll = false;
  }
  for (auto &[Target, Whole] : Item.Rules)
    locateSource(Whole, Node, Item.Kind, Given.SourceFolder);

  for (const std::string &Member : Members) {
    Entry Kept{Item.Name + "::" + Member, NameKind::Member, Item.Family, {}};
    for (const auto &[Target, OfType] : Item.Rules)
      if (OfType.Unsupported.empty())
        Kept.Rules[Target] = Rule{.Name = Member, .Since = OfType.Since};
      else
        Kept.Rules[Target] = OfType;
    File.Entries.push_back(std::move(Kept));
  }
  File.Entries.push_back(std::move(Item));
}

Library readLibrary(llvm::StringRef Name, const YAML::Node &Node) {
  Library Result{.Name = Name.str()};
  forEachKey(Node, [&](llvm::StringRef Key, const YAML::Node &Value) {
    if (Key == "headers")
      Result.Headers = readPattern(Value);
    else if (Key == "names")
      Result.Names = readPattern(Value);
    else if (Key == "namespaces")
      Result.Namespaces = readList(Value);
    else if (Key == "package")
      Result.Package = readText(Value);
    else
      return readTargetRule(Key, Value, Result.Rules);
    return true;
  });
  if (Result.Headers.empty())
    reject(Node, "a library needs 'headers'");
  return Result;
}

MappingFile readDocument(const YAML::Node &Root, llvm::StringRef SourceFolder) {
  MappingFile File;
  Defaults Given{.SourceFolder = SourceFolder};
  if (Root.IsMap() && Root["defaults"])
    Given.read(Root["defaults"]);
  std::string Family = "custom";
  forEachKey(Root, [&](llvm::StringRef Key, const YAML::Node &Section) {
    if (Key == "schema") {
      if (Section.as<unsigned>() > SchemaVersion)
        reject(Section, "this schema needs a newer decuda-clang");
      return true;
    }
    if (Key == "defaults")
      return true;
    if (Key == "family") {
      Family = readText(Section);
      return true;
    }
    const auto *Kind = llvm::find(KindNames, Key.drop_back());
    if (Key != "libraries" && (Kind == KindNames.end() || !Key.ends_with("s")))
      return false;
    forEachKey(Section, [&](llvm::StringRef Name, const YAML::Node &Value) {
      if (Key == "libraries")
        File.Libraries.push_back(readLibrary(Name, Value));
      else
        readEntry({.Name = Name.str(),
                   .Kind = static_cast<NameKind>(Kind - KindNames.begin())},
                  Value, Given, File);
      return true;
    });
    return true;
  });
  for (Entry &Item : File.Entries)
    Item.Family = Family;
  return File;
}

} // namespace

llvm::Expected<MappingFile> parseMappingFile(llvm::StringRef Path,
                                             const std::string &Yaml,
                                             llvm::StringRef SourceFolder) {
  try {
    MappingFile All;
    for (const YAML::Node &Document : YAML::LoadAll(Yaml)) {
      const MappingFile Part = readDocument(Document, SourceFolder);
      llvm::append_range(All.Entries, Part.Entries);
      llvm::append_range(All.Libraries, Part.Libraries);
    }
    return All;
  } catch (const YAML::Exception &Fault) {
    return llvm::createStringError(
        llvm::formatv("{0}:{1}:{2}: {3}", Path, Fault.mark.line + 1,
                      Fault.mark.column + 1, Fault.msg));
  }
}

} // namespace decuda
