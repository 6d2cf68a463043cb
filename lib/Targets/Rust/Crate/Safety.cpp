#include "Safety.h"

#include "decuda/Edit/Origins.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda::rust {
namespace {

bool callsUnsafe(llvm::StringRef Text, const Node &User) {
  for (llvm::StringRef Rest :
       llvm::drop_begin(llvm::split(Text, mark::Reference))) {
    size_t Index = 0;
    Rest.consumeInteger(10, Index);
    const Node *Callee = User.References[Index];
    if (Callee && Callee->IsUnsafe && Callee->Source->What != Item::Type &&
        Rest.substr(1).find_first_of("(!") == 0)
      return true;
  }
  return false;
}

/// Where the lines of the item's attributes start.
size_t startOfItem(llvm::StringRef Text) {
  llvm::StringRef Rest = Text;
  while (Rest.starts_with("//"))
    Rest = Rest.split('\n').second;
  return Text.size() - Rest.size();
}

void allow(llvm::StringRef Lint, std::string &Text) {
  const llvm::StringRef Start = "#[allow(";
  const size_t At = startOfItem(Text);
  if (llvm::StringRef(Text).substr(At).starts_with(Start))
    Text.insert(At + Start.size(), (Lint + ", ").str());
  else
    Text.insert(At, (Start + Lint + ")]\n").str());
}

std::string withBlocks(const Node &Entity) {
  std::string Text;
  bool MayBeNeedless = false;
  llvm::StringRef Rest = Entity.Source->Text;
  while (Rest.contains(mark::UnsafeBlock)) {
    const auto [Before, Marked] = Rest.split(mark::UnsafeBlock);
    llvm::StringRef Inside;
    std::tie(Inside, Rest) = Marked.drop_front().split(mark::UnsafeBlockEnd);
    const Risk Own = callsUnsafe(Inside, Entity)
                         ? Risk::Sure
                         : static_cast<Risk>(Marked.front());
    MayBeNeedless |= Own == Risk::Likely;
    Text += Before;
    if (Inside.starts_with("\n"))
      Text += Own == Risk::Calls ? Inside.drop_front().drop_back().str()
                                 : "unsafe {" + Inside.str() + "}";
    else if (Own == Risk::Calls)
      Text += Inside;
    else
      Text += Inside.starts_with("{\n") && Inside.ends_with("\n}")
                  ? "unsafe " + Inside.str()
                  : "unsafe { " + Inside.str() + " }";
  }
  Text += Rest;
  if (MayBeNeedless)
    allow("unused_unsafe", Text);
  return Text;
}

/// The call in a line that is "unsafe { call };", after any mark of its origin.
std::optional<std::string> lonelyStatement(llvm::StringRef Line) {
  llvm::StringRef Code = afterOriginMark(Line);
  const llvm::StringRef Origin = Line.drop_back(Code.size());
  if (!Code.consume_front("unsafe { ") || !Code.consume_back(" };"))
    return std::nullopt;
  return (Origin + Code + ";\n").str();
}

/// Several unsafe statements in a row share a block.
std::string withJoinedBlocks(llvm::StringRef Text) {
  constexpr size_t Fewest = 3;
  llvm::SmallVector<llvm::StringRef> All;
  Text.drop_back().split(All, '\n');
  std::string Joined;
  for (llvm::ArrayRef Lines = All; !Lines.empty();) {
    auto Run = Lines.take_while([](llvm::StringRef Line) {
      return Line.empty() || Line.starts_with("//") ||
             Line.starts_with(mark::Trailing) || lonelyStatement(Line);
    });
    while (!Run.empty() && (Run.back().empty() || Run.back().starts_with("//")))
      Run = Run.drop_back();
    if (!lonelyStatement(Lines.front()) ||
        static_cast<size_t>(llvm::count_if(Run, lonelyStatement)) < Fewest) {
      Joined += Lines.consume_front().str() + "\n";
      continue;
    }
    Joined += "unsafe {\n";
    for (const llvm::StringRef Line : Run)
      Joined += lonelyStatement(Line).value_or(Line.str() + "\n");
    Joined += "}\n";
    Lines = Lines.drop_front(Run.size());
  }
  return Joined;
}

} // namespace

std::string withSafety(const Node &Entity) {
  const Item &Source = *Entity.Source;
  std::string Text = llvm::is_contained(Source.Text, mark::UnsafeBlock)
                         ? withJoinedBlocks(withBlocks(Entity))
                         : Source.Text;
  const std::string Head = std::string("pub ") + mark::Unsafe;
  const size_t At = Text.find(Head);
  if (At == std::string::npos)
    return Text;
  Text.replace(At, Head.size(),
               std::string(Entity.IsPublic            ? "pub "
                           : Entity.IsUsedByOtherFile ? "pub(crate) "
                                                      : "") +
                   (Entity.IsUnsafe ? "unsafe " : ""));
  // Clippy leaves the names of public methods alone.
  if (!Entity.IsPublic &&
      llvm::StringRef(Text).substr(At).split('(').second.contains("self") &&
      Source.What == Item::Method &&
      llvm::is_contained({"as", "from", "into", "is", "to"},
                         llvm::StringRef(Entity.Name).split('_').first))
    allow("clippy::wrong_self_convention", Text);
  if (Entity.IsPublic && Source.What == Item::Method &&
      llvm::is_contained(
          {"cmp", "deref", "eq", "hash", "index", "index_mut", "next"},
          Entity.Name))
    allow("clippy::should_implement_trait", Text);
  if (Entity.IsPublic && Entity.IsUnsafe && !Source.IsKernel)
    Text.insert(startOfItem(Text),
                "/// # Safety\n/// The caller must meet the preconditions of "
                "the original function.\n");
  return Text;
}

} // namespace decuda::rust
