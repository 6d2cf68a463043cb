// A stream of MessagePack's numbers and strings. A tree of JSON values would
// take longer than the rest of a run that parses one file of many.

#include "ResultArchive.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/BinaryFormat/MsgPackReader.h"
#include "llvm/BinaryFormat/MsgPackWriter.h"

namespace decuda {
namespace {

/// Gives a tuple of the fields, for a value that is const and one that is not.
#define DECUDA_FIELDS(Type, ...)                                               \
  template <typename Self>                                                     \
    requires std::same_as<std::remove_const_t<Self>, Type>                     \
  auto fieldsOf(Self &V) {                                                     \
    return std::tie(__VA_ARGS__);                                              \
  }

DECUDA_FIELDS(Span, V.Begin, V.End)
DECUDA_FIELDS(Edit, V.Range, V.Pieces)
DECUDA_FIELDS(Diagnostic, V.Id, V.Level, V.Offset, V.Message, V.Hint,
              V.Rendered, V.IsEcho)
DECUDA_FIELDS(Fact, V.What, V.About, V.Offset)
DECUDA_FIELDS(PortableUse, V.Name, V.Path, V.Offset)
DECUDA_FIELDS(Change, V.Anchor, V.Rank, V.Rewrite, V.Needs, V.Remark, V.Variant,
              V.If, V.Unless)
DECUDA_FIELDS(Prologue, V.Offset, V.NeedsBlankLine, V.Provided, V.Hidden)
DECUDA_FIELDS(KernelFile, V.Comment, V.Includes, V.Text, V.Embedder, V.Epilogue)
DECUDA_FIELDS(Item, V.What, V.Id, V.Owner, V.File, V.Offset, V.OwnOffset,
              V.Names, V.Text, V.Prototype, V.References, V.Libraries, V.Locals,
              V.Problems, V.IsExternal, V.IsPerUnit, V.IsDeclaration, V.IsRoot,
              V.IsUnsafe, V.IsKernel, V.IsDeviceOnly, V.IsForDevice,
              V.IsInDeviceMemory, V.IsCommentedOut, V.IsFromDeviceParse,
              V.RunsAtStartup, V.TakesArguments)
DECUDA_FIELDS(FlippedUnit, V.Result, V.WasSet, V.Opened, V.Finished)
DECUDA_FIELDS(Emission, V.Includes, V.Links, V.Macros, V.Facts, V.Portable,
              V.BecomesCxx, V.Kernels, V.Finished.Changes, V.Finished.Items,
              V.Flips)
DECUDA_FIELDS(Construct, V.Kind, V.Offset, V.Name)
DECUDA_FIELDS(Symbol, V.Usr, V.Name, V.HasCLinkage, V.IsKernel, V.IsWeak,
              V.OnDevice, V.File, V.Offset)
DECUDA_FIELDS(ProjectInclude, V.Path, V.Written, V.Offset, V.IsActive)
DECUDA_FIELDS(FileFacts, V.Hash, V.Constructs, V.Includes, V.Errors)
DECUDA_FIELDS(Dependency, V.Path, V.Stamp)
DECUDA_FIELDS(UnitResult, V.Lang, V.Toolkit, V.Files, V.Portable, V.Emissions,
              V.Definitions, V.Uses, V.Leniencies, V.Failed, V.UsesCuda,
              V.HasOpenMP, V.RoundsDivision, V.RocmVersion, V.RunsAtStartup,
              V.Companions)
DECUDA_FIELDS(Conditions, V.Settings, V.Asked)

#undef DECUDA_FIELDS

template <typename First, typename Second>
auto fieldsOf(const std::pair<First, Second> &Both) {
  return std::tie(Both.first, Both.second);
}
template <typename First, typename Second>
auto fieldsOf(std::pair<First, Second> &Both) {
  return std::tie(Both.first, Both.second);
}

template <typename Value>
concept IsNumber = std::is_integral_v<Value> || std::is_enum_v<Value>;

class ArchiveWriter {
public:
  explicit ArchiveWriter(llvm::raw_ostream &Stream) : Out(Stream) {}

  template <typename Value> void write(const Value &Next) {
    if constexpr (IsNumber<Value>) {
      Out.write(static_cast<uint64_t>(Next));
    } else if constexpr (std::ranges::range<Value>) {
      write(Next.size());
      for (const auto &Element : Next)
        write(Element);
    } else {
      std::apply([&](const auto &...Field) { (write(Field), ...); },
                 fieldsOf(Next));
    }
  }

private:
  void write(const std::string &Text) { Out.write(llvm::StringRef(Text)); }

  void write(const Piece &Next) {
    write(Next.index());
    std::visit([&](const auto &Part) { write(Part); }, Next);
  }

  template <typename Value> void write(const std::optional<Value> &Next) {
    write(Next.has_value());
    if (Next)
      write(*Next);
  }

  /// What units share is written once, and from then on only its number.
  template <typename Value>
  void write(const std::shared_ptr<const Value> &Next) {
    const auto [Number, IsNew] =
        Numbers.try_emplace(Next.get(), Numbers.size());
    write(Number->second);
    if (IsNew)
      write(*Next);
  }

  llvm::msgpack::Writer Out;
  llvm::DenseMap<const void *, size_t> Numbers;
};

class ArchiveReader {
public:
  explicit ArchiveReader(llvm::StringRef Bytes) : In(Bytes) {}

  template <typename Value> void read(Value &Next) {
    if constexpr (IsNumber<Value>) {
      Next = static_cast<Value>(number());
    } else if constexpr (std::ranges::range<Value>) {
      for (uint64_t Left = number(); Left > 0 && !IsDamaged; --Left)
        Next.insert(Next.end(), element(Next));
    } else {
      std::apply([&](auto &...Field) { (read(Field), ...); }, fieldsOf(Next));
    }
  }

  bool IsDamaged = false;

private:
  template <typename Value> Value take() {
    Value Next{};
    read(Next);
    return Next;
  }

  template <typename List> auto element(const List & /*Of*/) {
    if constexpr (requires { typename List::mapped_type; })
      return take<
          std::pair<typename List::key_type, typename List::mapped_type>>();
    else
      return take<typename List::value_type>();
  }

  bool advance(llvm::msgpack::Type Wanted) {
    IsDamaged = IsDamaged ||
                !llvm::expectedToOptional(In.read(Last)).value_or(false) ||
                Last.Kind != Wanted;
    return !IsDamaged;
  }

  uint64_t number() {
    return advance(llvm::msgpack::Type::UInt) ? Last.UInt : 0;
  }

  void read(std::string &Text) {
    if (advance(llvm::msgpack::Type::String))
      Text = Last.Raw;
  }

  void read(Piece &Next) {
    Next = number() == 0 ? Piece(take<std::string>()) : Piece(take<Span>());
  }

  template <typename Value> void read(std::optional<Value> &Next) {
    if (number() != 0)
      read(Next.emplace());
  }

  template <typename Value> void read(std::shared_ptr<const Value> &Next) {
    const uint64_t Number = number();
    if (Number == Shared.size())
      Shared.emplace_back(std::make_shared<const Value>(take<Value>()));
    const auto *Known =
        Number < Shared.size()
            ? std::get_if<std::shared_ptr<const Value>>(&Shared[Number])
            : nullptr;
    IsDamaged |= !Known;
    Next = Known ? *Known : nullptr;
  }

  llvm::msgpack::Reader In;
  llvm::msgpack::Object Last;
  std::vector<
      std::variant<std::shared_ptr<const Change>, std::shared_ptr<const Item>,
                   std::shared_ptr<const Dependency>>>
      Shared;
};

} // namespace

void archiveResults(const std::deque<UnitResult> &Results,
                    llvm::raw_ostream &Out) {
  ArchiveWriter(Out).write(Results);
}

void archiveConditions(const std::deque<UnitResult> &Results,
                       llvm::raw_ostream &Out) {
  ArchiveWriter Writer(Out);
  for (const UnitResult &Unit : Results)
    Writer.write(Unit.MadeUnder);
}

void restoreConditions(llvm::StringRef Bytes, std::deque<UnitResult> &Results) {
  ArchiveReader Reader(Bytes);
  for (UnitResult &Unit : Results) {
    Reader.read(Unit.MadeUnder);
    if (Reader.IsDamaged)
      Unit.MadeUnder = {};
  }
}

std::deque<UnitResult> restoreResults(llvm::StringRef Bytes) {
  std::deque<UnitResult> Results;
  ArchiveReader Reader(Bytes);
  Reader.read(Results);
  if (Reader.IsDamaged)
    Results.clear();
  return Results;
}

} // namespace decuda
