// Joins lowered nodes.

#include "FunctionWriter.h"

namespace decuda::opencl {
using namespace clang;

Code FunctionWriter::made(const Stmt &Node, std::string Text,
                          Level Binds) const {
  Code Item{.Range = Stream.rangeOf(Node.getSourceRange()), .Binds = Binds};
  if (Text.starts_with('-') || Text.starts_with("(double)"))
    Item.Binds = std::max(Binds, Level::Unary);
  if (!Item.Range || Item.Range->First != Item.Range->Last ||
      Stream[Item.Range->First] != Text)
    Item.Text = std::move(Text);
  return Item;
}

Code FunctionWriter::dereferenced(const Expr &Node, const Code &Pointer) {
  if (Node.getType()->isFunctionType())
    return standingFor(Node, Pointer);
  if (!Pointer.Object.empty())
    return made(Node, Pointer.Object);
  const std::string Address = text(Pointer, Level::Postfix);
  Code Item = made(Node, "*" + text(Pointer, Level::Unary), Level::Unary);
  Item.Pointer = Address;
  return Item;
}

Code FunctionWriter::standingFor(const Expr &Node, Code Inner) {
  const std::optional<TokenRange> Range = Stream.rangeOf(Node.getSourceRange());
  if (!Inner.Text && Range && Inner.Range &&
      Range->First == Inner.Range->First && Range->Last == Inner.Range->Last)
    return Inner;
  Inner.Text = text(Inner, Level::Comma);
  Inner.Splices.clear();
  Inner.Range = Range;
  return Inner;
}

std::string FunctionWriter::text(const Code &Item, Level AtMost) {
  const std::string Text =
      Item.Text ? *Item.Text
      : Item.Range
          ? From.Text.spell(*Item.Range, Item.Splices, &Whole.mainFile())
          : "";
  return Item.Binds > AtMost ? "(" + Text + ")" : Text;
}

void FunctionWriter::surround(Code &Item, const std::string &Before,
                              const std::string &After, Level Binds) {
  if (Item.Text) {
    std::string Text = Before;
    append(Text, *Item.Text);
    Item.Text = Text + After;
  } else if (Item.Range) {
    Item.Splices.push_back(Splice::wrap(*Item.Range, Before, After));
  }
  Item.Binds = Binds;
  Item.Pointer = Item.Object = "";
}

void FunctionWriter::adopt(Code &Parent, Code Child, Level AtMost) {
  if (Child.Binds > AtMost)
    surround(Child, "(", ")", Level::Postfix);
  if (!Child.Range)
    Whole.refuse("be written for this expression", "Write it in plainer C++");
  else if (Child.Text)
    Parent.Splices.push_back(
        Splice::replace(*Child.Range, std::move(*Child.Text)));
  else if (Parent.Splices.empty())
    Parent.Splices = std::move(Child.Splices);
  else
    llvm::append_range(Parent.Splices, Child.Splices);
}

bool FunctionWriter::spells(SourceLocation Loc, llvm::StringRef Text) const {
  const std::optional<TokenIndex> At = Stream.at(Loc);
  return !IsSynthetic && At && Stream[*At] == Text;
}

std::string FunctionWriter::typeOf(const Expr &Node) {
  return Spelled.name(Node.getType().getUnqualifiedType(),
                      spaces(Solved.value(Node)));
}

/// The type of the node's address.
std::string FunctionWriter::pointerTo(const Expr &Node) {
  return Spelled.name(Context.getPointerType(Node.getType()),
                      spaces(Solved.address(Node)));
}

} // namespace decuda::opencl
