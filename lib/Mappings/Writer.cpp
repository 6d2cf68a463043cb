#include "decuda/Mappings/MappingFile.h"

#include "decuda/Support/Embedded.h"

#include <nlohmann/json.hpp>

namespace decuda {
namespace {

using Json = nlohmann::ordered_json;

template <typename Value>
void setIfAny(Json &Object, const char *Key, const Value &Content) {
  if (!Content.empty())
    Object[Key] = Content;
}

Json conditionToJson(const Condition &When) {
  Json Result = Json::object();
  if (When.ArgumentCount)
    Result["args"] = *When.ArgumentCount;
  if (When.Parameters)
    Result["params"] = *When.Parameters;
  if (When.OnDevice)
    Result["side"] = *When.OnDevice ? "device" : "host";
  if (When.InC)
    Result["language"] = *When.InC ? "c" : "c++";
  for (const auto &[Index, Pattern] : When.Enumerators)
    Result["arg" + std::to_string(Index)] = Pattern;
  return Result;
}

Json ruleToJson(const Rule &Item) {
  Json Result = Json::object();
  setIfAny(Result, "when", conditionToJson(Item.When));
  if (Item.Name)
    Result["name"] = *Item.Name;
  setIfAny(Result, "call", Item.Call);
  setIfAny(Result, "defined", Item.Defined);
  llvm::StringRef Source = Item.Source;
  if (Source.consume_front(BuiltInPortable))
    Source = Source.substr(1);
  setIfAny(Result, "source", Source.str());
  setIfAny(Result, "include", Item.Includes);
  setIfAny(Result, "link", Item.Links);
  setIfAny(Result, "values", Item.Values);
  setIfAny(Result, "since", Item.Since);
  setIfAny(Result, "note", Item.Note);
  setIfAny(Result, "caveat", Item.Caveat);
  setIfAny(Result, "unsupported", Item.Unsupported);
  setIfAny(Result, "hint", Item.Hint);
  if (Item.Always)
    Result["always"] = true;
  if (Item.IsFallback)
    Result["fallback"] = true;
  if (Item.Forwards)
    Result["forwards"] = true;
  for (const Rule &Case : Item.Cases)
    Result["cases"].push_back(ruleToJson(Case));
  return Result;
}

} // namespace

Json rulesToJson(const RulesByTarget &Rules) {
  Json Result = Json::object();
  for (const auto &[Target, Item] : Rules)
    Result[Target] = ruleToJson(Item);
  return Result;
}

std::string toMappingFile(const Entry &Item) {
  Json File;
  File["family"] = Item.Family;
  Json &Fields = File[kindName(Item.Kind).str() + "s"][Item.Name] =
      rulesToJson(Item.Rules);
  for (const Trait Next : Item.Traits)
    Fields["is"].push_back(TraitNames[static_cast<size_t>(Next)].str());
  return File.dump();
}

std::string toMappingFile(llvm::ArrayRef<Library> Libraries) {
  Json File = Json::object();
  for (const Library &Item : Libraries) {
    Json &Fields = File["libraries"][Item.Name] = rulesToJson(Item.Rules);
    Fields["headers"] = Item.Headers;
    setIfAny(Fields, "names", Item.Names);
    setIfAny(Fields, "namespaces", Item.Namespaces);
    setIfAny(Fields, "package", Item.Package);
  }
  return File.dump();
}

} // namespace decuda
