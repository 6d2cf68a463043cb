#include "Block.h"

#include "Constants.h"

#include "llvm/ADT/StringExtras.h"

#include <map>

namespace decuda::ptx {
namespace {

constexpr unsigned LongestRegisterRange = 256;

std::optional<Type> typeOfConstraint(char Letter) {
  switch (Letter) {
  case 'h':
    return U16;
  case 'r':
  case 'n':
    return U32;
  case 'l':
    return U64;
  case 'f':
    return F32;
  case 'd':
    return F64;
  default:
    return std::nullopt;
  }
}

/// A register keeps its bits, whichever type an instruction takes it for.
std::string reinterpreted(const std::string &Value, Type From) {
  if (From.What == Type::Float)
    return (From.Bits == 32 ? "__float_as_uint(" : "__double_as_longlong(") +
           Value + ')';
  return (From.Bits == 32 ? "__uint_as_float(" : "__longlong_as_double(") +
         Value + ')';
}

/// A member of CUDA's vectors is a number for sure.
bool isVectorMember(llvm::StringRef Name) {
  return llvm::is_contained({".x", ".y", ".z", ".w"}, Name.take_back(2));
}

} // namespace

Block::Block(const AsmStatement &From, bool CopiesOperands)
    : IsVolatile(From.IsVolatile) {
  for (const Binding &Operand : From.Bindings)
    bind(Operand, CopiesOperands);
}

void Block::bind(const Binding &Operand, bool CopiesOperands) {
  const std::string Number = std::to_string(Scopes.front().size());
  Register *&Slot = Scopes.front()['%' + Number];
  const std::optional<Type> Holds = typeOfConstraint(Operand.Constraint);
  if (!Holds) {
    fail("operand " + Number + " has an unknown constraint");
    return;
  }
  Register Given{Operand.Text, *Holds, &Operand, Operand.IsPrimary};
  if (!CopiesOperands || Operand.Constraint == 'n') {
    Slot = &Registers.emplace_back(Given);
    return;
  }
  // The outputs' places are found before any of them is written.
  if (Operand.IsWritten && !Operand.IsPure) {
    Given.Name = freshName("out" + Number);
    Given.IsPrimary = true;
    Declarations.push_back("auto &" + Given.Name + " = " + Operand.Text);
  }
  if (Operand.IsRead) {
    Slot =
        &Registers.emplace_back(Register{freshName(Number), *Holds, &Operand});
    Declarations.push_back("auto " + Slot->Name + " = " + Given.Name);
  } else {
    Slot = &addLocal(Number, *Holds);
  }
  if (Operand.IsWritten)
    Outputs.emplace_back(Given, Slot);
}

std::string Block::freshName(llvm::StringRef Wanted) {
  std::string Stem = "ptx_";
  llvm::copy_if(Wanted, std::back_inserter(Stem), llvm::isAlnum);
  std::string Name = Stem;
  for (unsigned Number = 2; !Names.insert(Name).second; ++Number)
    Name = Stem + '_' + std::to_string(Number);
  return Name;
}

Block::Register &Block::addLocal(llvm::StringRef Wanted, Type Holds) {
  if (Holds.What != Type::Float && Holds.What != Type::Predicate)
    Holds.What = Type::Unsigned;
  return Registers.emplace_back(Register{freshName(Wanted), Holds});
}

bool Block::declare(const Statement &Directive) {
  if (Directive.Name == "{") {
    Scopes.emplace_back();
    return true;
  }
  if (Directive.Name == "}") {
    Scopes.pop_back();
    return true;
  }
  llvm::StringRef TypeName = Directive.Name;
  const std::optional<Type> Holds =
      TypeName.consume_front(".reg.") ? Type::named(TypeName) : std::nullopt;
  if (!Holds)
    return false;
  for (const Operand &Item : Directive.Operands) {
    // r<3> declares r0, r1 and r2.
    const auto [Name, Range] = llvm::StringRef(Item.Words[0]).split('<');
    unsigned Count = 1;
    if (Item.Shape != Operand::Single ||
        (!Range.empty() && (Range.drop_back().getAsInteger(10, Count) ||
                            Count > LongestRegisterRange)))
      return false;
    for (unsigned Index = 0; Index < Count; ++Index) {
      const std::string Own =
          Name.str() + (Range.empty() ? "" : std::to_string(Index));
      Scopes.back()[Own] = &addLocal(Own, *Holds);
    }
  }
  return true;
}

void Block::guardBy(llvm::StringRef Word) {
  Guard = Word.empty() ? "" : read(Word, Pred);
  HasChoice |= !Word.empty();
}

Block::Register *Block::find(llvm::StringRef Word) const {
  for (const llvm::StringMap<Register *> &Scope : llvm::reverse(Scopes))
    if (Register *Found = Scope.lookup(Word))
      return Found;
  return nullptr;
}

std::optional<Type> Block::typeOf(llvm::StringRef Word) const {
  const Register *Found = find(Word);
  return Found ? std::optional(Found->Holds) : std::nullopt;
}

Block::Register *Block::use(llvm::StringRef Word, Type As) {
  Register *Found = find(Word);
  if (!Found) {
    fail("the register '" + Word +
         (Word.starts_with("%") ? "' has no portable form"
                                : "' is not declared in this statement"));
    return nullptr;
  }
  const Type Holds = Found->Holds;
  const bool IsConstant = Found->Operand && Found->Operand->Constraint == 'n';
  const bool HasFloat = Holds.What == Type::Float || As.What == Type::Float;
  if (!IsConstant && ((Holds == Pred) != (As == Pred) ||
                      (HasFloat && Holds.Bits != As.Bits))) {
    fail("the register '" + Word + "' does not suit its instruction");
    return nullptr;
  }
  ++Found->Uses;
  HasLateUse |= HasActed && Found->Operand && !IsConstant;
  return Found;
}

std::string Block::value(llvm::StringRef Word, Type As, bool IsArgument) {
  if (As == Pred && Word.consume_front("!"))
    return '!' + value(Word, As, false);
  if (std::string Constant = constantText(Word, As); !Constant.empty())
    return Constant;
  const Register *Found = use(Word, As);
  if (!Found)
    return "";
  const Type Holds = Found->Holds;
  if (Found->Operand && Found->Operand->Constraint == 'n')
    return IsArgument ? Found->Name : As.cast(Found->Name);
  if (As.What == Type::Float && Holds.What != Type::Float)
    return reinterpreted(value(Word, Holds, true), Holds);
  if (As.What != Type::Float && Holds.What == Type::Float)
    return As.spelling() == "unsigned"
               ? reinterpreted(Found->Name, Holds)
               : As.cast(reinterpreted(Found->Name, Holds));
  // nvcc has checked an operand's size, but not its sign. One of 64 bits may be
  // a pointer.
  const bool IsExact = (!Found->Operand || Holds.What == Type::Float) &&
                       Holds.spelling() == As.spelling();
  const bool Converts = Holds.Bits == As.Bits && Holds.Bits < 64;
  if (IsArgument && (IsExact || Converts))
    return Found->Name;
  if (!IsExact)
    return As.cast(Found->Name);
  return Found->IsPrimary ? Found->Name : '(' + Found->Name + ')';
}

std::string Block::read(llvm::StringRef Word, Type As) {
  return value(Word, As, false);
}

std::string Block::argument(llvm::StringRef Word, Type As) {
  return value(Word, As, true);
}

std::string Block::address(llvm::StringRef Word) {
  const Register *Found = use(Word, U64);
  if (Found && Found->Holds != U64)
    return fail("the address '" + Word + "' does not have 64 bits");
  if (!Found)
    return "";
  return Found->IsPrimary ? Found->Name : '(' + Found->Name + ')';
}

/// An operand of 64 bits may be a pointer, which takes no integer.
static std::string assignment(const std::string &Name, bool IsPrimary,
                              bool MayNeedCast, const std::string &Value) {
  if (MayNeedCast && !isVectorMember(Name))
    return "__ptx_set(" + Name + ", " + Value + ')';
  return (IsPrimary || Name.starts_with('*') ? Name : '(' + Name + ')') +
         " = " + Value;
}

void Block::write(llvm::StringRef Word, Type As, std::string Value,
                  bool IsCopy) {
  if (Word == "_")
    return perform("(void)(" + Value + ')');
  Register *Found = use(Word, As);
  if (!Found)
    return;
  const Type Holds = Found->Holds;
  // An input that is written needs a copy, so that its variable stays.
  if (Found->Operand && Found->Operand->Constraint == 'n')
    fail("this text writes to the constant '" + Word + "'");
  HasLateUse |= Found->Operand && !Found->Operand->IsWritten;
  if ((As.What == Type::Float) != (Holds.What == Type::Float))
    Value = reinterpreted(Value, As);
  Found->HoldsCopy |= IsCopy && Holds == U32;
  prepare(assignment(Found->Name, Found->IsPrimary,
                     Found->Operand && (Holds == U64 || Found->HoldsCopy),
                     Value));
  HasActed |= Found->Operand != nullptr;
}

void Block::prepare(const std::string &Call) {
  Body.push_back(Guard.empty() ? Call : "if (" + Guard + ") " + Call);
}

void Block::perform(const std::string &Call) {
  prepare(Call);
  HasActed = true;
}

std::string Block::temporary(const std::string &Declared, llvm::StringRef Role,
                             const std::string &Value) {
  const std::string Name = freshName(Role);
  const std::string Start = Declared + (Declared.ends_with('*') ? "" : " ");
  Body.push_back(Start + Name + " = " +
                 (Guard.empty() ? Value : Guard + " ? " + Value + " : 0"));
  return Name;
}

std::string Block::readCarry() {
  InheritsCarry |= !SetsCarry;
  ReadsCarry = true;
  return CarryName.str();
}

std::string Block::writeCarry() {
  // The earlier flag shows through where the guard does not hold.
  InheritsCarry |= !SetsCarry && !Guard.empty();
  SetsCarry = true;
  return CarryName.str();
}

std::string Block::fail(const llvm::Twine &Message) {
  if (Problem.empty())
    Problem = Message.str();
  return "";
}

bool Block::needsCopies() const {
  return HasLateUse || llvm::any_of(Registers, [&](const Register &Item) {
           return Item.Operand && !Item.Operand->IsPure &&
                  Item.Operand->Constraint != 'n' &&
                  (Item.Uses != 1 || HasChoice);
         });
}

std::vector<std::string> Block::lines() {
  std::vector<std::string> All = Declarations;
  std::map<std::string, std::vector<std::string>> ByType;
  for (const Register &Item : Registers)
    if (!Item.Operand && Item.Uses > 0)
      ByType[Item.Holds.spelling()].push_back(
          Item.Name + (Item.Holds == Pred ? " = false" : " = 0"));
  for (const auto &[Spelling, Variables] : ByType)
    All.push_back(Spelling + ' ' + llvm::join(Variables, ", "));
  llvm::append_range(All, Body);
  for (const auto &[Output, Held] : Outputs)
    if (Held->Uses > 0)
      All.push_back(
          assignment(Output.Name, Output.IsPrimary,
                     !Held->Operand && (Held->Holds == U64 || Held->HoldsCopy),
                     Held->Name));
  return All;
}

} // namespace decuda::ptx
