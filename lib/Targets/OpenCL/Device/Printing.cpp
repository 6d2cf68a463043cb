// printf, whose OpenCL form has other length modifiers and takes only literals
// for %s.

#include "FunctionWriter.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

namespace decuda::opencl {
using namespace clang;

namespace {

struct Conversion {
  /// The text before it.
  llvm::StringRef Lead;
  /// The flags and the width, then the precision with its point.
  llvm::StringRef Width, Precision;
  llvm::StringRef Length, Letter;
};

/// Takes the next conversion off the front of Format.
std::optional<Conversion> takeConversion(llvm::StringRef &Format) {
  static const llvm::Regex Pattern(
      "%([-+ #0]*[0-9*]*)(\\.[0-9*]*)?([hlzjtL]*)(.)");
  llvm::SmallVector<llvm::StringRef> Parts;
  if (!Pattern.match(Format, &Parts))
    return std::nullopt;
  const llvm::StringRef Lead =
      Format.take_front(Parts[0].data() - Format.data());
  Format = Format.drop_front(Lead.size() + Parts[0].size());
  const bool IsWhole = llvm::StringRef("diouxX").contains(Parts[4]);
  const llvm::StringRef Length = !IsWhole ? ""
                                 : Parts[3].empty() || Parts[3].starts_with("h")
                                     ? Parts[3]
                                     : "l";
  return Conversion{Lead, Parts[1], Parts[2], Length, Parts[4]};
}

std::string spelled(const Conversion &Item) {
  return ("%" + Item.Width + Item.Precision + Item.Length + Item.Letter).str();
}

/// Nothing if it cannot be one of OpenCL's.
std::optional<std::string> openCLFormat(llvm::StringRef Format) {
  std::string Text;
  while (const std::optional<Conversion> Item = takeConversion(Format)) {
    if (Item->Width.contains('*') || Item->Precision.contains('*'))
      return std::nullopt;
    Text += Item->Lead.str() + spelled(*Item);
  }
  return Text + Format.str();
}

bool isLiteral(const Expr &Argument) {
  return isa<StringLiteral, PredefinedExpr>(Argument.IgnoreParenImpCasts());
}

} // namespace

/// Empty if each %s has a literal.
std::string
FunctionWriter::printInPieces(llvm::StringRef Format,
                              llvm::ArrayRef<const Expr *> Arguments) {
  std::string Calls;
  std::string Part;
  std::vector<const Expr *> Values;
  const auto Flush = [&] {
    if (Part.empty())
      return;
    Calls += "printf(" + stringLiteral(std::exchange(Part, ""));
    for (const Expr *Value : std::exchange(Values, {}))
      Calls += ", " + text(*Value);
    Calls += "), ";
  };
  while (const std::optional<Conversion> Item = takeConversion(Format)) {
    Part += Item->Lead;
    const Expr *Value = Item->Letter == "%" || Arguments.empty()
                            ? nullptr
                            : Arguments.consume_front();
    if (Item->Letter != "s" || !Value || isLiteral(*Value) ||
        !Value->getType()->isPointerType()) {
      Part += spelled(*Item);
      if (Value)
        Values.push_back(Value);
      continue;
    }
    Flush();
    int Width = 0;
    int Most = Item->Precision.empty() ? -1 : 0;
    Item->Width.ltrim("-+ #0").getAsInteger(10, Width);
    Item->Precision.ltrim('.').getAsInteger(10, Most);
    const AddressSpace Where = spaces(Solved.value(*Value))[0];
    if (Where == AddressSpace::Generic)
      Whole.refuse(
          "print a string that may lie in either of two address spaces",
          "Use a pointer, or a branch, for each");
    Calls += llvm::formatv("decuda_print_{0}({1}, {2}, {3}), ",
                           spaceName(Where), text(*Value),
                           Item->Width.contains('-') ? -Width : Width, Most);
  }
  if (Calls.empty())
    return "";
  Part += Format;
  Flush();
  return Calls + "0";
}

Code FunctionWriter::print(const CallExpr &Node) {
  const Expr &First = *Node.getArg(0);
  const auto *Literal = dyn_cast<StringLiteral>(First.IgnoreParenImpCasts());
  const std::optional<std::string> Format =
      Literal ? openCLFormat(Literal->getBytes()) : std::nullopt;
  if (!Format)
    Whole.refuse("print with a format that is made at run time",
                 "Write the format, with its widths, as a literal");
  std::vector<Code> Arguments = {Format && *Format != Literal->getBytes()
                                     ? made(First, stringLiteral(*Format))
                                     : expression(First)};
  const llvm::ArrayRef<const Expr *> Rest(Node.getArgs() + 1,
                                          Node.getNumArgs() - 1);
  for (const Expr *Argument : Rest)
    Arguments.push_back(expression(*Argument));
  Code Item = assemble(Node, "printf", std::move(Arguments), {});
  if (const std::string Pieces = Format ? printInPieces(*Format, Rest) : "";
      !Pieces.empty()) {
    Whole.include({"decuda/print_string.clh"});
    surround(Item, "(DECUDA_PRINTS_STRINGS ? ", " : (" + Pieces + "))",
             Level::Postfix);
  }
  return Item;
}

} // namespace decuda::opencl
