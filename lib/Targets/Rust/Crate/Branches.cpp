#include "Branches.h"

#include "Layout.h"
#include "decuda/Edit/Origins.h"
#include "decuda/Targets/Item.h"

#include "llvm/ADT/StringExtras.h"

#include <set>

namespace decuda::rust {
namespace {

bool isRemark(llvm::StringRef Text) {
  Text = afterOriginMark(Text);
  return Text.starts_with("\n") || Text.starts_with("//") ||
         Text.starts_with(mark::Trailing);
}

bool startsWithAny(llvm::StringRef Text,
                   std::initializer_list<llvm::StringRef> Starts) {
  return llvm::any_of(Starts, [&](llvm::StringRef Start) {
    return afterOriginMark(Text).starts_with(Start);
  });
}

bool declaresName(llvm::StringRef Text) {
  return startsWithAny(Text, {"let ", "const ", "static ", "use ", "struct ",
                              "type ", "fn ", "#["});
}

bool controlsBlock(llvm::StringRef Text) {
  return startsWithAny(Text, {"if ", "for ", "while ", "loop ", "{\n"});
}

/// Whether the lines after this one are statements, unlike fields or arms.
bool opensStatements(llvm::StringRef Line) {
  return Line.ends_with("{\n") && !Line.contains("match ") &&
         (controlsBlock(Line) || startsWithAny(Line, {"} else ", "'"}) ||
          (Line.contains("fn ") && Line.contains(mark::OwnName)));
}

/// A statement or an item with its attributes, or a line without code.
struct Statement {
  llvm::StringRef Text;
  /// The lines around its blocks of statements: one part more than those.
  std::vector<llvm::StringRef> Frame;
  std::vector<llvm::StringRef> Blocks;
};

llvm::StringRef takeLine(llvm::StringRef &Text) {
  const llvm::StringRef Line =
      Text.take_front(Text.split('\n').first.size() + 1);
  Text = Text.drop_front(Line.size());
  return Line;
}

size_t lengthOfRemarks(llvm::StringRef Text) {
  llvm::StringRef Rest = Text;
  while (isRemark(Rest))
    takeLine(Rest);
  return Text.size() - Rest.size();
}

Statement takeStatement(llvm::StringRef &Text) {
  const char *const Start = Text.data();
  const char *Cut = Start;
  const auto CutAt = [&](const char *End) {
    const char *const From = std::exchange(Cut, End);
    return llvm::StringRef(From, End - From);
  };
  Statement Made;
  int Depth = 0;
  for (bool IsDone = false; !IsDone && !Text.empty();) {
    const llvm::StringRef Line = takeLine(Text);
    const std::string Code = withoutLiterals(Line);
    int Lowest = Depth + 1;
    for (const char Byte : Code)
      if (llvm::is_contained({'(', '[', '{', mark::UnsafeBlock}, Byte))
        ++Depth;
      else if (llvm::is_contained({')', ']', '}', mark::UnsafeBlockEnd}, Byte))
        Lowest = std::min(Lowest, --Depth);
    if (Made.Frame.size() > Made.Blocks.size() && Lowest == 0)
      Made.Blocks.push_back(CutAt(Line.data()));
    if (Made.Frame.size() == Made.Blocks.size() && Depth == 1 && Lowest <= 1 &&
        opensStatements(Line))
      Made.Frame.push_back(CutAt(Text.data()));
    const llvm::StringRef Bare = llvm::StringRef(Code).rtrim("_ \n");
    IsDone = Depth == 0 && (Bare.ends_with(";") || Bare.ends_with("}") ||
                            Bare.ends_with(mark::UnsafeBlockEnd) ||
                            (Line.data() == Start && isRemark(Line)) ||
                            lengthOfRemarks(Text) == Text.size());
  }
  Made.Frame.push_back(CutAt(Text.data()));
  Made.Text = {Start, static_cast<size_t>(Text.data() - Start)};
  return Made;
}

/// The statements of several versions that have one frame.
struct Row {
  SettingSet In = 0;
  std::vector<std::pair<SettingSet, Statement>> Versions;

  const Statement &first() const { return Versions.front().second; }
};

/// Pairs as many of a version's statements with the rows as their order allows.
void alignRows(std::vector<Row> &Rows, SettingSet In, llvm::StringRef Text) {
  std::vector<Statement> Added;
  while (!Text.empty())
    Added.push_back(takeStatement(Text));
  const auto Fits = [&](size_t Old, size_t New) {
    return Rows[Old].first().Frame == Added[New].Frame;
  };
  // How many pairs the rest of both has at most.
  std::vector Pairs(Rows.size() + 1, std::vector<unsigned>(Added.size() + 1));
  for (size_t Old = Rows.size(); Old-- > 0;)
    for (size_t New = Added.size(); New-- > 0;)
      Pairs[Old][New] =
          Fits(Old, New) ? Pairs[Old + 1][New + 1] + 1
                         : std::max(Pairs[Old + 1][New], Pairs[Old][New + 1]);
  std::vector<Row> Joined;
  for (size_t Old = 0, New = 0; Old < Rows.size() || New < Added.size();) {
    const bool HasBoth = Old < Rows.size() && New < Added.size();
    const bool IsPair = HasBoth && Fits(Old, New);
    const bool IsOld = HasBoth ? Pairs[Old + 1][New] >= Pairs[Old][New + 1]
                               : Old < Rows.size();
    Row &Next = Joined.emplace_back(IsPair || IsOld ? Rows[Old++] : Row());
    if (IsPair || !IsOld) {
      Next.In |= In;
      Next.Versions.emplace_back(In, Added[New++]);
    }
  }
  Rows = std::move(Joined);
}

class BranchMerger {
public:
  explicit BranchMerger(llvm::ArrayRef<Feature> Features)
      : Features(Features) {}

  std::string merge(llvm::ArrayRef<Row> Rows, SettingSet Scope) const {
    std::string Text;
    while (!Rows.empty()) {
      const Row &First = Rows.front();
      if (First.In == Scope || isRemark(First.first().Text)) {
        Text += textOf(Rows.consume_front());
        continue;
      }
      llvm::ArrayRef<Row> Run = Rows.take_while([&](const Row &Next) {
        return Next.In == First.In && !declaresName(Next.first().Text);
      });
      while (!Run.empty() &&
             afterOriginMark(Run.back().first().Text).find_first_of("\n/") == 0)
        Run = Run.drop_back();
      // An assignment takes no attribute, and a block would hide a `let`.
      const bool NeedsBlock =
          Run.size() > 1 ||
          (Run.size() == 1 && !controlsBlock(First.first().Text));
      Text += settingsMark(First.In) + cfgLine(First.In, Features) +
              (NeedsBlock ? "{\n" : "");
      for (size_t Left = std::max<size_t>(Run.size(), 1); Left > 0; --Left)
        Text += textOf(Rows.consume_front());
      Text += NeedsBlock ? "}\n" : "";
      Text.insert(Text.size() - 1, settingsMark(Scope));
    }
    return Text;
  }

private:
  static std::string settingsMark(SettingSet In) {
    return mark::Settings + std::to_string(In) + " ";
  }

  std::string textOf(const Row &Alike) const {
    const Statement &First = Alike.first();
    if (llvm::all_of(Alike.Versions, [&](const auto &Version) {
          return Version.second.Text == First.Text;
        }))
      return First.Text.str();
    std::string Text;
    for (size_t Index = 0; Index < First.Blocks.size(); ++Index) {
      std::vector<Row> Rows;
      for (const auto &[In, Version] : Alike.Versions)
        alignRows(Rows, In, Version.Blocks[Index]);
      Text += First.Frame[Index].str() + merge(Rows, Alike.In);
    }
    return Text + First.Frame.back().str();
  }

  llvm::ArrayRef<Feature> Features;
};

/// Takes the function's `#[allow]` out of its text.
void takeLints(std::string &Text, std::set<std::string> &Lints) {
  const size_t Start = lengthOfRemarks(Text);
  llvm::StringRef Rest = llvm::StringRef(Text).substr(Start);
  if (!Rest.consume_front("#[allow("))
    return;
  for (const llvm::StringRef Lint : llvm::split(Rest.split(')').first, ", "))
    Lints.emplace(Lint);
  Text.erase(Start, Text.find('\n', Start) + 1 - Start);
}

} // namespace

std::optional<std::string> mergeFunctions(std::vector<TextVersion> Versions,
                                          llvm::ArrayRef<Feature> Features) {
  // Pairing takes the square of a block's length.
  constexpr long MostLines = 4000;
  std::set<std::string> Lints;
  std::vector<Row> Rows;
  SettingSet All = 0;
  for (auto &[In, Text] : Versions) {
    if (llvm::count(Text, '\n') > MostLines)
      return std::nullopt;
    takeLints(Text, Lints);
    alignRows(Rows, In, Text);
    All |= In;
  }
  if (llvm::any_of(Rows, [&](const Row &Next) {
        return Next.In != All && !isRemark(Next.first().Text);
      }))
    return std::nullopt;
  std::string Text = BranchMerger(Features).merge(Rows, All);
  if (!Lints.empty())
    Text.insert(lengthOfRemarks(Text),
                "#[allow(" + llvm::join(Lints, ", ") + ")]\n");
  return Text;
}

std::string withAttribute(llvm::StringRef Text, llvm::StringRef Line) {
  if (Line.empty())
    return Text.str();
  std::string Marked;
  while (!Text.empty()) {
    const llvm::StringRef Next = takeStatement(Text).Text;
    Marked += ((isRemark(Next) ? "" : Line) + Next).str();
  }
  return Marked;
}

} // namespace decuda::rust
