#include "Risks.h"

#include "decuda/Edit/Pattern.h"
#include "decuda/Support/Embedded.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

namespace decuda::rust {
namespace {

bool isNameByte(char Byte) { return llvm::isAlnum(Byte) || Byte == '_'; }

/// The functions of the support crate. Where several share a key and differ,
/// the risk is only likely.
class SupportFunctions {
public:
  SupportFunctions() {
    for (const EmbeddedText &File : embeddedFiles())
      if (llvm::StringRef Name = File.Name;
          Name.consume_front("runtime/rust/support/src/"))
        read(Name.take_while(isNameByte), File.Text);
  }

  std::optional<Risk> function(llvm::StringRef Module,
                               llvm::StringRef Name) const {
    // A macro makes some, under the name "$name".
    const auto Own = find(Module + "::" + Name);
    return Own ? Own : find(Module + ".$");
  }

  /// An empty module stands for all.
  std::optional<Risk> method(llvm::StringRef Module,
                             llvm::StringRef Name) const {
    return find(Module + "." + Name);
  }

private:
  void read(llvm::StringRef Module, llvm::StringRef Text) {
    for (size_t At = 0; (At = Text.find(" fn ", At)) < Text.size(); ++At) {
      const llvm::StringRef Before = Text.slice(Text.rfind('\n', At) + 1, At);
      const llvm::StringRef Rest = Text.substr(At + strlen(" fn "));
      const bool IsUnsafe = Before.ends_with("unsafe");
      if (!IsUnsafe && !Before.ends_with("pub") && !Before.ends_with("const"))
        continue;
      const llvm::StringRef Name =
          Rest.starts_with("$") ? "$" : Rest.take_while(isNameByte);
      const Risk Own = IsUnsafe ? Risk::Sure : Risk::None;
      if (Before.starts_with(" ")) {
        add(Module + "." + Name, Own);
        add("." + Name, Own);
      } else {
        add(Module + "::" + Name, Own);
      }
    }
  }

  void add(const llvm::Twine &Key, Risk Own) {
    Risk &Known = All.try_emplace(Key.str(), Own).first->second;
    Known = Known == Own ? Own : Risk::Likely;
  }

  std::optional<Risk> find(const llvm::Twine &Key) const {
    const auto Found = All.find(Key.str());
    return Found == All.end() ? std::nullopt : std::optional(Found->second);
  }

  llvm::StringMap<Risk> All;
};

/// The module of a path that starts with "decuda::"; otherwise empty.
llvm::StringRef moduleOf(llvm::StringRef Path) {
  return Path.consume_front("decuda::") && Path.contains("::")
             ? Path.take_while(isNameByte)
             : "";
}

bool isListed(llvm::StringRef Words, llvm::StringRef Word) {
  return llvm::is_contained(llvm::split(Words, ' '), Word);
}

/// Before is all of the pattern up to the parenthesis of a call.
Risk riskOfCall(llvm::StringRef Before, llvm::StringRef HeadType) {
  static const SupportFunctions Support;
  if (Before.ends_with(">") && Before.contains("::<"))
    Before = Before.take_front(Before.rfind("::<"));
  const size_t Start = Before.find_last_of(" (,&*.>[|!-{") + 1;
  const llvm::StringRef Path = Before.substr(Start);
  const llvm::StringRef Name = Path.substr(Path.rfind(':') + 1);
  if (Before.ends_with("printf!") || Path.starts_with("libc::"))
    return Risk::Sure;
  if (Path.empty())
    return Before.ends_with("!") && Before.size() > 1 ? Risk::Likely
                                                      : Risk::None;
  if (isListed("Some core::mem::take core::mem::swap core::mem::replace", Path))
    return Risk::None;
  if (const llvm::StringRef Module = moduleOf(Path); !Module.empty())
    return (Path.count("::") == 2 ? Support.function(Module, Name)
                                  : Support.method(Module, Name))
        .value_or(Risk::Likely);
  const llvm::StringRef Receiver = Before.take_front(Start);
  if (!Receiver.ends_with(".") && !Receiver.ends_with(">"))
    return Risk::Likely;
  const bool IsOfHead = isListed("$this. $0. <$Self> <$result>", Receiver);
  if (IsOfHead && !moduleOf(HeadType).empty())
    if (const auto Own = Support.method(moduleOf(HeadType), Name))
      return *Own;
  if (isListed("default clone len is_empty as_ptr as_mut_ptr cast cast_mut "
               "cast_const is_null wrapping_add wrapping_sub wrapping_offset "
               "from_iter abs min max",
               Name) ||
      (IsOfHead && HeadType.starts_with("Vec<") &&
       isListed("new from push pop clear capacity resize resize_with", Name)))
    return IsOfHead ||
                   Support.method("", Name).value_or(Risk::None) == Risk::None
               ? Risk::None
               : Risk::Likely;
  return Risk::Likely;
}

} // namespace

Risk riskOf(llvm::StringRef Pattern, llvm::StringRef HeadType) {
  // Other placeholders bring calls of their own.
  const bool IsPlain = llvm::all_of(
      decuda::Pattern(Pattern).Placeholders, [](const Placeholder &Hole) {
        return Hole.Kind.empty() ||
               isListed("Self T addr bytes elements number own ptr ptrthis "
                        "result this toconst type",
                        Hole.Kind);
      });
  Risk Greatest = IsPlain ? Risk::None : Risk::Likely;
  for (const auto [At, Byte] : llvm::enumerate(Pattern)) {
    const llvm::StringRef Rest = Pattern.substr(At + 1);
    if (Byte == '(')
      Greatest =
          std::max(Greatest, riskOfCall(Pattern.take_front(At), HeadType));
    // It follows a pointer or a reference.
    else if (Byte == '*' && Rest.find_first_of(" =") != 0 &&
             !Rest.starts_with("mut ") && !Rest.starts_with("const "))
      Greatest = std::max(Greatest, Risk::Likely);
  }
  return Greatest;
}

} // namespace decuda::rust
