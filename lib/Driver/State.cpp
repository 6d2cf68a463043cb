// The state is CBOR, which unlike JSON can hold any bytes.

#include "State.h"

#include "ResultArchive.h"

#include "llvm/ADT/StringExtras.h"

#include <nlohmann/json.hpp>

template <typename Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  // NOLINTBEGIN(readability-identifier-naming): the library's names.
  static void to_json(json &Out, const std::optional<Value> &Item) {
    if (Item)
      Out = *Item;
  }
  static void from_json(const json &In, std::optional<Value> &Item) {
    if (!In.is_null())
      Item = In.get<Value>();
  }
  // NOLINTEND(readability-identifier-naming)
};

namespace decuda {

// These are a stored format: a later version reads them. A field that it
// adds takes its default.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(
    CompileFlags, IncludeDirs, SystemIncludeDirs, ToolkitDirs, ForcedIncludes,
    Macros, CodeFlags, ParseFlags, LinkFlags, Standard, ForcedLanguage,
    Architecture, OpenMP, PerThreadStream, FuseMultiplyAdd, FeatureMacros,
    MacroFiles, NotUnderstood, FlushesToZero, PreciseDivision, PreciseRoot,
    FastFunctions)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Conflict, Edited, Offered)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Membership, Product,
                                                IsExecutable, IsThroughLibrary)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Input, Path, Flags, Why, PartOf)

constexpr int StateSchema = 1;

static nlohmann::json stored(Packed Small) {
  return {{"size", Small.Size},
          {"bytes", nlohmann::json::binary(std::move(Small.Bytes))}};
}

static Packed packedAt(const nlohmann::json &Stored, const char *Key) {
  const auto Found = Stored.find(Key);
  return Found == Stored.end()
             ? Packed()
             : Packed{Found->at("size"), Found->at("bytes").get_binary()};
}

/// A map in CBOR. It is all of the output, so no second copy is made of it.
static void writeBases(const State &Value, llvm::raw_ostream &Out) {
  constexpr char MapStart = '\xBF';
  constexpr char MapEnd = '\xFF';
  Out << MapStart;
  for (const auto &[Name, Text] : Value.Bases) {
    std::string Entry;
    nlohmann::json::to_cbor(Name, Entry);
    nlohmann::json::to_cbor(Text.str(), Entry);
    Out << Entry;
  }
  Out << MapEnd;
}

std::map<std::string, std::string> unpackBases(const Packed &Bases) {
  try {
    const auto Bytes = Bases.unpack();
    return nlohmann::json::from_cbor(Bytes.begin(), Bytes.end());
  } catch (const nlohmann::json::exception &) {
    return {};
  }
}

std::string encodeState(const State &Value) {
  nlohmann::json Inputs = nlohmann::json::array();
  for (const UnitResult &Unit : Value.Results) {
    const auto Names = llvm::make_first_range(Unit.Emissions);
    Inputs.push_back(
        {{"input", Unit.From},
         {"targets", std::vector<std::string>(Names.begin(), Names.end())}});
  }
  nlohmann::json Stored = {
      {"schema", StateSchema},        {"version", DECUDA_VERSION},
      {"root", Value.Root},           {"way", Value.WayToRoot},
      {"ownBuild", Value.OwnBuild},   {"written", Value.Written},
      {"conflicts", Value.Conflicts}, {"inputs", std::move(Inputs)}};
  Stored["bases"] = stored(
      Packed::of([&](llvm::raw_ostream &Out) { writeBases(Value, Out); }));
  Stored["results"] = stored(Packed::of(
      [&](llvm::raw_ostream &Out) { archiveResults(Value.Results, Out); }));
  std::string Bytes;
  nlohmann::json::to_cbor(Stored, Bytes);
  return Bytes;
}

llvm::Expected<State> decodeState(llvm::StringRef Bytes) {
  try {
    const auto Stored = nlohmann::json::from_cbor(Bytes.begin(), Bytes.end());
    if (Stored.at("schema") > StateSchema)
      return llvm::createStringError("a later decuda-clang wrote it");
    State Value{.Root = Stored.at("root"),
                .WayToRoot = Stored.value("way", ""),
                .OwnBuild = Stored.value("ownBuild", false),
                .Written = Stored.at("written"),
                .EarlierBases = packedAt(Stored, "bases")};
    Value.Conflicts = Stored.value("conflicts", Value.Conflicts);
    if (Stored.at("version") == DECUDA_VERSION)
      Value.Results = restoreResults(
          llvm::toStringRef(packedAt(Stored, "results").unpack()));
    // An input without a result is parsed again.
    Value.Results.resize(Stored.at("inputs").size());
    for (size_t Index = 0; const nlohmann::json &Item : Stored.at("inputs")) {
      UnitResult &Unit = Value.Results[Index++];
      Item.at("input").get_to(Unit.From);
      for (const std::string Name : Item.at("targets"))
        Unit.Emissions[Name];
    }
    return Value;
  } catch (const std::exception &) {
    return llvm::createStringError("it is damaged");
  }
}

} // namespace decuda
