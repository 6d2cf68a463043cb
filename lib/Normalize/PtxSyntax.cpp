#include "PtxSyntax.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace decuda::ptx {
namespace {

class SyntaxReader {
public:
  explicit SyntaxReader(llvm::StringRef Code) : Rest(Code) {}

  llvm::Expected<std::vector<Statement>> run() {
    std::vector<Statement> All;
    int Depth = 0;
    for (skipBlanks(); !Rest.empty(); skipBlanks()) {
      if (accept(";"))
        continue;
      if (accept("{")) {
        ++Depth;
        All.push_back({"{"});
      } else if (Depth > 0 && accept("}")) {
        --Depth;
        All.push_back({"}"});
      } else if (!readStatement(All.emplace_back())) {
        return complaint(All.back());
      }
    }
    if (Depth > 0)
      return llvm::createStringError("this text does not close its braces");
    return All;
  }

private:
  llvm::Error complaint(const Statement &Last) const {
    if (Rest.starts_with(":"))
      return llvm::createStringError("the label '" + Last.Name +
                                     "' has no portable form");
    if (Rest.empty())
      return llvm::createStringError("this text ends without a semicolon");
    std::string Shown;
    llvm::raw_string_ostream Stream(Shown);
    llvm::printEscapedString(Rest.split('\n').first.take_front(20), Stream);
    return llvm::createStringError("this text cannot be read from '" + Shown +
                                   "' on");
  }

  void skipBlanks() {
    while (true) {
      Rest = Rest.ltrim();
      if (Rest.consume_front("//"))
        Rest = Rest.split('\n').second;
      else if (Rest.consume_front("/*"))
        Rest = Rest.split("*/").second;
      else
        return;
    }
  }

  bool accept(llvm::StringRef Token) {
    skipBlanks();
    return Rest.consume_front(Token);
  }

  std::string takeName(llvm::StringRef Punctuation) {
    std::string Name;
    while (!Rest.empty()) {
      if (Rest.consume_front("::")) {
        Name += "::";
      } else if (llvm::isAlnum(Rest.front()) ||
                 Punctuation.contains(Rest.front())) {
        Name += Rest.front();
        Rest = Rest.drop_front();
      } else {
        break;
      }
    }
    return Name;
  }

  /// A register, a number or a range of registers, with its sign if it has one.
  std::string takeWord() {
    std::string Word = accept("!") ? "!" : "";
    if (accept("-"))
      Word += '-';
    if (accept("%%") || accept("%"))
      Word += '%';
    const std::string Name = takeName("_$.<>");
    if (Name.empty())
      return "";
    Word += Name;
    // The sign of an exponent, as in 1.5e-3.
    if (llvm::isDigit(Name.front()) && Name.find('.') != std::string::npos &&
        llvm::toLower(Name.back()) == 'e')
      Word += takeName("+-");
    return Word;
  }

  bool readWord(Operand &Into) {
    return !Into.Words.emplace_back(takeWord()).empty();
  }

  bool readOperand(Operand &Into) {
    if (accept("{")) {
      Into.Shape = Operand::Vector;
      while (readWord(Into))
        if (!accept(","))
          return accept("}");
      return false;
    }
    if (accept("[")) {
      Into.Shape = Operand::Address;
      return readWord(Into) && (!accept("+") || readWord(Into)) && accept("]");
    }
    if (!readWord(Into))
      return false;
    if (!accept("|"))
      return true;
    Into.Shape = Operand::WithPredicate;
    return readWord(Into);
  }

  bool readStatement(Statement &Into) {
    if (accept("@") && (Into.Guard = takeWord()).empty())
      return false;
    skipBlanks();
    Into.Name = takeName("_$.");
    for (skipBlanks(); Rest.starts_with("."); skipBlanks())
      Into.Name += takeName("_.");
    if (Into.Name.empty())
      return false;
    if (accept(";"))
      return true;
    while (readOperand(Into.Operands.emplace_back()))
      if (!accept(","))
        return accept(";");
    return false;
  }

  llvm::StringRef Rest;
};

} // namespace

std::optional<Type> Type::named(llvm::StringRef Name) {
  const auto Special = llvm::StringSwitch<std::optional<Type>>(Name)
                           .Case("pred", Pred)
                           .Case("f16", Type{Half, 16})
                           .Case("f16x2", Type{Half, 32})
                           .Case("bf16", Type{BFloat, 16})
                           .Case("bf16x2", Type{BFloat, 32})
                           .Case("f32", F32)
                           .Case("f64", F64)
                           .Default(std::nullopt);
  const size_t Letter = llvm::StringRef("bus").find(Name.take_front());
  for (const unsigned Bits : {8, 16, 32, 64})
    if (Letter != llvm::StringRef::npos &&
        Name.substr(1) == std::to_string(Bits))
      return Type{static_cast<Class>(Letter), Bits};
  return Special;
}

std::string Type::spelling() const {
  if (What == Predicate)
    return "bool";
  if (What == Float)
    return Bits == 32 ? "float" : "double";
  const bool IsSigned = What == Signed;
  switch (Bits) {
  case 8:
    return IsSigned ? "signed char" : "unsigned char";
  case 16:
    return IsSigned ? "short" : "unsigned short";
  case 32:
    return IsSigned ? "int" : "unsigned";
  default:
    return IsSigned ? "long long" : "unsigned long long";
  }
}

std::string Type::cast(llvm::StringRef Value) const {
  const std::string Name = spelling();
  return (llvm::StringRef(Name).contains(' ') ? '(' + Name + ')' : Name) + '(' +
         Value.str() + ')';
}

Opcode::Opcode(llvm::StringRef Name) : Base(Name.split('.').first) {
  if (Name.contains('.'))
    for (const llvm::StringRef Part : llvm::split(Name.split('.').second, '.'))
      Parts.push_back(Part.str());
}

bool Opcode::take(llvm::StringRef Part) {
  const auto Found = llvm::find(Parts, Part);
  if (Found == Parts.end())
    return false;
  Parts.erase(Found);
  return true;
}

std::string Opcode::takeOneOf(llvm::ArrayRef<llvm::StringRef> Choices) {
  for (const llvm::StringRef Choice : Choices)
    if (take(Choice))
      return Choice.str();
  return "";
}

std::string Opcode::takeTypeName() {
  const auto Found = llvm::find_if(Parts, [](llvm::StringRef Part) {
    return Type::named(Part).has_value();
  });
  if (Found == Parts.end())
    return "";
  std::string Name = *Found;
  Parts.erase(Found);
  return Name;
}

void Opcode::dropIfStartsWith(llvm::StringRef Prefix) {
  llvm::erase_if(
      Parts, [&](llvm::StringRef Part) { return Part.starts_with(Prefix); });
}

std::string Opcode::takeRest() {
  Parts.insert(Parts.begin(), Base);
  return llvm::join(std::exchange(Parts, {}), ".");
}

llvm::Expected<std::vector<Statement>> parseStatements(llvm::StringRef Code) {
  return SyntaxReader(Code).run();
}

} // namespace decuda::ptx
