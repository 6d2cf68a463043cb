#include "Code.h"

#include "decuda/Targets/Item.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace decuda::rust {
namespace {

Level levelOf(llvm::StringRef Operator) {
  return llvm::StringSwitch<Level>(Operator)
      .Cases({"*", "/", "%"}, Level::Product)
      .Cases({"+", "-"}, Level::Sum)
      .Cases({"<<", ">>"}, Level::Shift)
      .Case("&", Level::BitAnd)
      .Case("^", Level::BitXor)
      .Case("|", Level::BitOr)
      .Case("&&", Level::And)
      .Case("||", Level::Or)
      .Default(Level::Comparison);
}

Level above(Level Binds) {
  return static_cast<Level>(static_cast<int>(Binds) + 1);
}

/// Rust would take a '<' after it for the start of generic arguments.
bool endsInType(llvm::StringRef Text) {
  const auto [Before, Last] = Text.rsplit(' ');
  return Before.ends_with(" as") && !Last.ends_with(")") &&
         !Last.ends_with("]");
}

} // namespace

std::string Phrase::at(Level Needed) const {
  return Binds < Needed ? "(" + Text + ")" : Text;
}

std::string Code::receiver() const {
  return (Borrow ? Borrow : Exact).at(Level::Postfix);
}

std::string library(const llvm::Twine &Path) {
  return mark::Library + Path.str();
}

std::string withLibraryMarks(llvm::StringRef Written) {
  std::string Marked;
  for (size_t At = 0; At < Written.size(); Marked += Written[At++]) {
    const char Before = At == 0 ? ' ' : Written[At - 1];
    if (!llvm::isAlnum(Before) && Before != '_' && Before != ':' &&
        llvm::any_of(
            std::array{"decuda::", "libc::", "std::", "core::", "Vec<", "Box<"},
            [&](llvm::StringRef Start) {
              return Written.substr(At).starts_with(Start);
            }))
      Marked += mark::Library;
  }
  return Marked;
}

Code method(const Code &Object, const llvm::Twine &Name,
            const llvm::Twine &Arguments) {
  return {Object.receiver() + "." + Name + "(" + Arguments + ")"};
}

Code prefixed(llvm::StringRef Operator, const Code &Operand) {
  if (Operator == "!" &&
      (Operand.text() == "true" || Operand.text() == "false"))
    return {Operand.text() == "true" ? "false" : "true"};
  // What "!" applies to holds together at least as it does.
  if (Operator == "!" && Operand.Exact.Binds == Level::Unary &&
      Operand.text().starts_with('!') && !Operand.Inferred)
    return {Operand.text().substr(1), Level::Unary};
  const auto Apply = [&](const Phrase &Inner) {
    const bool IsDoubled = Operator == "-" && Inner.Text.starts_with('-');
    return Phrase{Operator.str() +
                      Inner.at(IsDoubled ? Level::Postfix : Level::Unary),
                  Level::Unary};
  };
  Code Result(Apply(Operand.Exact));
  if (Operand.Inferred && Operator != "*")
    Result.Inferred = Apply(Operand.Inferred);
  return Result;
}

Phrase infix(const Phrase &Left, llvm::StringRef Operator,
             const Phrase &Right) {
  const Level Own = levelOf(Operator);
  Level LeftNeeds = Own == Level::Comparison ? above(Own) : Own;
  Level RightNeeds = above(Own);
  // Few readers know how these rank among the others.
  if (Own >= Level::BitOr && Own <= Level::Shift) {
    LeftNeeds = Left.Binds == Own ? Own : Level::Cast;
    RightNeeds = Level::Cast;
  } else if (Own == Level::Comparison) {
    LeftNeeds = RightNeeds = Level::Shift;
  }
  if ((Operator == "<" || Operator == "<<") && endsInType(Left.Text))
    LeftNeeds = Level::Postfix;
  return {Left.at(LeftNeeds) + " " + Operator.str() + " " +
              Right.at(RightNeeds),
          Own};
}

Code castTo(const Code &Value, const llvm::Twine &Type) {
  return {Value.at(Level::Cast) + " as " + Type, Level::Cast};
}

Code pointee(const Code &Pointer, bool IsConst) {
  Code Place = prefixed("*", Pointer);
  Place.IsPlace = Place.IsBehindPointer = true;
  Place.IsReadOnly = IsConst;
  Place.Pointer = Pointer.Exact;
  return Place;
}

Code partOf(const Code &Whole, const llvm::Twine &Selector) {
  Code Part(Whole.receiver() + Selector);
  Part.IsPlace = Whole.IsPlace;
  Part.IsReadOnly = Whole.IsReadOnly;
  Part.IsBehindPointer = Whole.IsBehindPointer;
  Part.IsStatic = Whole.IsStatic;
  Part.Root = Whole.Root;
  return Part;
}

Code after(llvm::StringRef Statements, const Code &Value) {
  if (Statements.empty())
    return Value;
  return {braced(Statements + Value.text() + "\n"), Level::Block};
}

Code choice(const Code &Condition, const Code &Then, const Code &Else) {
  const auto Arm = [](const Phrase &Value) {
    return Value.Text.starts_with('{') && Value.Binds == Level::Block
               ? Value.Text
               : "{ " + Value.Text + " }";
  };
  const auto Join = [&](const Phrase &First, const Phrase &Second) {
    return Phrase{
        "if " + Condition.text() + " " + Arm(First) + " else " +
            (Second.Text.starts_with("if ") ? Second.Text : Arm(Second)),
        Level::Block};
  };
  if (!Then.CString.empty() && !Else.CString.empty() &&
      Then.text() == Then.CString + ".as_ptr()" &&
      Else.text() == Else.CString + ".as_ptr()")
    return method(Code(Join({Then.CString}, {Else.CString})), "as_ptr");
  if (Then.IsLiteral && Else.IsLiteral && Then.text() == "true" &&
      Else.text() == "false")
    return Code(Condition.Exact);
  Code Result(Join(Then.Exact, Else.Exact));
  const auto IsNumber = [](const Code &Value) {
    return Value.Inferred &&
           llvm::isDigit(llvm::StringRef(Value.text()).ltrim('-').front());
  };
  if (IsNumber(Then) && IsNumber(Else))
    Result.Inferred = Join(Then.Inferred, Else.Inferred);
  else if (IsNumber(Then))
    Result.Exact = Join(Then.Inferred, Else.Exact);
  else if (IsNumber(Else))
    Result.Exact = Join(Then.Exact, Else.Inferred);
  return Result;
}

Code withText(const Code &Like, Phrase Text) {
  Code Other = partOf(Like, "");
  Other.Exact = std::move(Text);
  Other.IsLoaded = Like.IsLoaded;
  Other.BitField = Like.BitField;
  return Other;
}

bool standsAlone(llvm::StringRef Before, llvm::StringRef After) {
  Before = Before.rtrim();
  After = After.ltrim();
  return (Before.empty() || llvm::StringRef("(,[{;").contains(Before.back()) ||
          Before.ends_with(" =") ||
          llvm::is_contained({"+=", "-=", "*=", "/=", "&=", "|=", "^="},
                             Before.take_back(2))) &&
         (After.empty() || llvm::StringRef("),]};").contains(After.front()));
}

std::string listOf(llvm::ArrayRef<std::string> Items) {
  return llvm::join(Items, ", ");
}

std::string tupleOf(llvm::ArrayRef<std::string> Items) {
  return "(" + listOf(Items) + (Items.size() == 1 ? ",)" : ")");
}

std::string braced(const llvm::Twine &Statements) {
  const std::string Text = Statements.str();
  return Text.empty() ? "{}" : "{\n" + Text + "}";
}

} // namespace decuda::rust
