// The state is CBOR, which unlike JSON can hold any bytes.

#include "State.h"

#include "llvm/Support/Compression.h"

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
};

template <> struct nlohmann::adl_serializer<decuda::Piece> {
  static void to_json(json &Out, const decuda::Piece &Item) {
    if (const auto *Kept = std::get_if<decuda::Span>(&Item))
      Out = {Kept->Begin, Kept->End};
    else
      Out = std::get<std::string>(Item);
  }
  static void from_json(const json &In, decuda::Piece &Item) {
    if (In.is_string())
      Item = In.get<std::string>();
    else
      Item = decuda::Span{In.at(0), In.at(1)};
  }
  // NOLINTEND(readability-identifier-naming)
};

namespace decuda {
namespace zstd = llvm::compression::zstd;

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

// These only save a parse, and are read by the version that wrote them. So they
// need no keys, which would take most of the time.
#define DECUDA_PUSH(Field) Out.push_back(Value.Field);
#define DECUDA_TAKE(Field) In.at(Index++).get_to(Value.Field);
#define DECUDA_SAVE_AS_ARRAY(Type, ...)                                        \
  void to_json(nlohmann::json &Out, const Type &Value) {                       \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(DECUDA_PUSH, __VA_ARGS__))        \
  }                                                                            \
  void from_json(const nlohmann::json &In, Type &Value) {                      \
    size_t Index = 0;                                                          \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(DECUDA_TAKE, __VA_ARGS__))        \
  }

DECUDA_SAVE_AS_ARRAY(Span, Begin, End)
DECUDA_SAVE_AS_ARRAY(Edit, Range, Pieces)
DECUDA_SAVE_AS_ARRAY(Diagnostic, Id, Level, Offset, Message, Hint, Rendered,
                     IsEcho)
DECUDA_SAVE_AS_ARRAY(Fact, What, About, Offset)
DECUDA_SAVE_AS_ARRAY(PortableUse, Name, Path, Offset)
DECUDA_SAVE_AS_ARRAY(Change, Anchor, Rank, Rewrite, Needs, Remark, Variant, If,
                     Unless)
DECUDA_SAVE_AS_ARRAY(Prologue, Offset, NeedsBlankLine, Provided, Hidden)
DECUDA_SAVE_AS_ARRAY(KernelFile, Comment, Includes, Text, Embedder, Epilogue)
DECUDA_SAVE_AS_ARRAY(Item, What, Id, Owner, File, Offset, OwnOffset, Names,
                     Text, Prototype, References, Libraries, Locals, Problems,
                     IsExternal, IsPerUnit, IsDeclaration, IsRoot, IsUnsafe,
                     IsKernel, IsDeviceOnly, IsForDevice, IsInDeviceMemory,
                     IsCommentedOut, IsFromDeviceParse, RunsAtStartup,
                     TakesArguments)
DECUDA_SAVE_AS_ARRAY(Emission, Changes, Includes, Links, Facts, BecomesCxx,
                     Kernels, Items, Macros, Portable)
DECUDA_SAVE_AS_ARRAY(Construct, Kind, Offset, Name)
DECUDA_SAVE_AS_ARRAY(Symbol, Usr, Name, HasCLinkage, IsKernel, IsWeak, OnDevice,
                     File, Offset)
DECUDA_SAVE_AS_ARRAY(ProjectInclude, Path, Written, Offset, IsActive)
DECUDA_SAVE_AS_ARRAY(FileFacts, Hash, Constructs, Includes, Errors)
DECUDA_SAVE_AS_ARRAY(UnitResult, Lang, Toolkit, Files, Emissions, Definitions,
                     Uses, Leniencies, Failed, UsesCuda, HasOpenMP,
                     RunsAtStartup, RoundsDivision, RocmVersion, Portable)

constexpr int StateSchema = 1;

static nlohmann::json pack(const nlohmann::json &Value) {
  const std::vector<uint8_t> Bytes = nlohmann::json::to_cbor(Value);
  llvm::SmallVector<uint8_t, 0> Packed;
  zstd::compress(Bytes, Packed, zstd::BestSpeedCompression);
  return {{"size", Bytes.size()},
          {"bytes", nlohmann::json::binary({Packed.begin(), Packed.end()})}};
}

/// What cannot be unpacked is empty: such a unit is parsed again.
template <typename Value> static Value unpack(const nlohmann::json &Packed) {
  try {
    llvm::SmallVector<uint8_t, 0> Bytes;
    if (llvm::errorToBool(zstd::decompress(Packed.at("bytes").get_binary(),
                                           Bytes, Packed.at("size"))))
      return {};
    return nlohmann::json::from_cbor(Bytes.begin(), Bytes.end()).get<Value>();
  } catch (const nlohmann::json::exception &) {
    return {};
  }
}

std::string encodeState(const State &Value) {
  nlohmann::json Inputs = nlohmann::json::array();
  // Each unit is packed apart, since a tree of JSON values for a whole project
  // takes gigabytes. Units repeat much of their headers, so they compress well.
  for (const UnitResult &Unit : Value.Results) {
    const auto Names = llvm::make_first_range(Unit.Emissions);
    Inputs.push_back(
        {{"input", Unit.From},
         {"targets", std::vector<std::string>(Names.begin(), Names.end())},
         {"packed", pack(Unit)}});
  }
  std::string Bytes;
  nlohmann::json::to_cbor({{"schema", StateSchema},
                           {"version", DECUDA_VERSION},
                           {"root", Value.Root},
                           {"way", Value.WayToRoot},
                           {"ownBuild", Value.OwnBuild},
                           {"written", Value.Written},
                           {"bases", pack(Value.Bases)},
                           {"conflicts", Value.Conflicts},
                           {"inputs", std::move(Inputs)}},
                          Bytes);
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
                .Written = Stored.at("written")};
    Value.Bases =
        unpack<decltype(Value.Bases)>(Stored.value("bases", nlohmann::json()));
    Value.Conflicts = Stored.value("conflicts", Value.Conflicts);
    for (const nlohmann::json &Item : Stored.at("inputs")) {
      UnitResult &Unit = Value.Results.emplace_back();
      if (Stored.at("version") == DECUDA_VERSION && Item.contains("packed"))
        Unit = unpack<UnitResult>(Item.at("packed"));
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
