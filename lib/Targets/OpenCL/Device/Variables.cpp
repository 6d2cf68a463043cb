// Declarations of variables, and their uses.

#include "FunctionWriter.h"

namespace decuda::opencl {
using namespace clang;

namespace {

std::string withoutBlanks(std::string Text) {
  llvm::erase_if(Text, llvm::isSpace);
  return Text;
}

} // namespace

std::string FunctionWriter::freshName(llvm::StringRef Wanted) {
  std::string Name = Wanted.str();
  for (unsigned Number = 2;
       isReserved(Name) || Stream.hasIdentifier(Name) ||
       Context.Idents.get(Name).hadMacroDefinition() || Whole.isClaimed(Name) ||
       !Invented.insert(Name).second;
       ++Number)
    Name = Wanted.str() + std::to_string(Number);
  return Name;
}

const std::string &FunctionWriter::localName(const VarDecl &Variable) {
  std::string &Name = Locals[Variable.getCanonicalDecl()];
  if (!Name.empty())
    return Name;
  const llvm::StringRef Own =
      Variable.getIdentifier() ? Variable.getName() : "";
  const bool IsOneOfPack =
      isa<ParmVarDecl>(Variable) &&
      llvm::count_if(Function.parameters(), [&](const ParmVarDecl *Other) {
        return Other->getName() == Own;
      }) > 1;
  if (Own.empty())
    return Name = freshName(isa<ParmVarDecl>(Variable) ? "unused" : "parts");
  if (Variable.isImplicit() || IsOneOfPack)
    return Name = freshName(Own.ltrim('_').rtrim("0123456789"));
  if (!isReserved(Own) && !Hiding.contains(Own))
    return Name = Own;
  // Variables of one name get one name, so that a macro can serve them all.
  Name = isReserved(Own.str() + "_") ? "my_" + Own.str() : Own.str() + "_";
  while (Stream.hasIdentifier(Name) || Whole.isClaimed(Name))
    Name += '_';
  return Name;
}

std::string FunctionWriter::temporary(QualType Type, const Slots &Unknowns,
                                      llvm::StringRef Wanted) {
  std::string Name = freshName(Wanted);
  Prologue.push_back(
      Spelled.declare(Type.getUnqualifiedType(), spaces(Unknowns), Name)
          .text() +
      ";");
  return Name;
}

/// nvcc aligns an array for the widest type that the program reads it as.
std::string FunctionWriter::alignment(const VarDecl &Variable) const {
  unsigned Bytes = Variable.getMaxAlignment() / Context.getCharWidth();
  const auto *Owner = dyn_cast<FunctionDecl>(Variable.getDeclContext());
  if (Owner && Variable.getType()->isArrayType())
    forEachNode(Owner->getBody(), [&](const Stmt &Node) {
      const auto *Cast = dyn_cast<ExplicitCastExpr>(&Node);
      if (!Cast || (Cast->getCastKind() != CK_BitCast &&
                    Cast->getCastKind() != CK_LValueBitCast))
        return;
      forEachNode(Cast, [&](const Stmt &Part) {
        if (const auto *Named = dyn_cast<DeclRefExpr>(&Part);
            Named && Named->getDecl() == &Variable)
          Bytes = std::max(Bytes, 16U);
      });
    });
  return Bytes ? " __attribute__((aligned(" + std::to_string(Bytes) + ")))"
               : "";
}

/// Nothing if the variable is declared elsewhere.
std::optional<Declared> FunctionWriter::declarator(const VarDecl &Variable) {
  const Storage Where = storageOf(Variable);
  QualType Type = Whole.Layout.typeOf(Variable);
  Spaces Inner = spaces(Solved.variable(Variable));
  DeclareOptions Options{.Written = &Variable, .SpansBarrier = waits()};
  if (Where == Storage::None) {
    Whole.refuse("use the host's variable '" + Variable.getNameAsString() + "'",
                 "Pass it as an argument");
  } else if (Where == Storage::Shared && isAtKernelScope(Variable)) {
    Options.Storage = AddressSpace::Local;
  } else if (Where == Storage::DynamicShared && Type->isArrayType()) {
    Type =
        Context.getPointerType(Context.getAsArrayType(Type)->getElementType());
    Inner.insert(Inner.begin(), AddressSpace::Local);
    return Spelled.declare(Type, Inner, localName(Variable));
  } else if (Where != Storage::Function) {
    if (Where == Storage::Device && Variable.isStaticLocal() &&
        !initialBytes(Variable))
      Whole.refuse("give a static variable this first value",
                   "Let it start with numbers alone");
    return std::nullopt;
  }
  if (Where == Storage::Function && activeDestructor(Type) &&
      !Destroyed.contains(&Variable))
    Whole.refuse("run the destructor of '" + Variable.getNameAsString() + "'",
                 "Declare the variable in a block");
  Declared Made = Spelled.declare(Type, Inner, localName(Variable), Options);
  if (!isa<ParmVarDecl>(Variable))
    Made.Declarator += alignment(Variable);
  return Made;
}

std::optional<Code> FunctionWriter::initialValue(const VarDecl &Variable) {
  if (storageOf(Variable) == Storage::DynamicShared) {
    Result.Needs.DynamicShared = true;
    const QualType Element =
        Context.getAsArrayType(Variable.getType())->getElementType();
    return Code{.Text = "(" +
                        Spelled.name(Context.getPointerType(Element),
                                     {AddressSpace::Local}) +
                        ")decuda_shared"};
  }
  const Expr *Value = Variable.getInit();
  const auto *Made = dyn_cast_or_null<CXXConstructExpr>(
      Value ? Value->IgnoreImplicit() : nullptr);
  if (!Value || storageOf(Variable) == Storage::Shared ||
      (Made && !Made->requiresZeroInitialization() &&
       doesNothing(*Made->getConstructor())))
    return std::nullopt;
  if (const auto Known = Variable.isConstexpr()
                             ? Constants::fold(*Value, Context)
                             : std::nullopt)
    return made(*Value, Whole.Values.spell(From, *Value));
  return initializer(Variable.getType(), *Value);
}

std::string FunctionWriter::declarationText(const VarDecl &Variable) {
  const std::string Head = declarator(Variable)->text();
  const std::optional<Code> Value = initialValue(Variable);
  return Head + (Value ? " = " + text(*Value) : "") + ";";
}

bool FunctionWriter::declaration(const DeclStmt &List, TokenRange Range,
                                 Code &Into) {
  std::vector<std::pair<const VarDecl *, TokenIndex>> Variables;
  for (const Decl *Item : List.decls())
    if (const auto *Variable = dyn_cast<VarDecl>(Item))
      Variables.emplace_back(
          Variable, Stream.at(Variable->getLocation()).value_or(Range.First));
  std::string Specifiers;
  bool IsSplit = false;
  TokenIndex First = Range.First;
  for (const auto [Index, Named] : llvm::enumerate(Variables)) {
    const auto &[Variable, Name] = Named;
    Whole.Here = Variable->getLocation();
    // The declarator runs from First to Last, and its value to before End.
    TokenIndex End = Range.Last;
    if (Index + 1 < Variables.size())
      for (End = Variables[Index + 1].second; Stream[End] != ",";)
        --End;
    TokenIndex Last = Stream[Name] == "[" ? Stream.closing(Name) : Name;
    while (Last + 1 < End && !llvm::is_contained<llvm::StringRef>(
                                 {"=", "(", "{"}, Stream[Last + 1]))
      Last = Stream[Last + 1] == "["   ? Stream.closing(Last + 1)
             : Stream[Last + 1] == ")" ? Last + 1
                                       : Stream.closing(Last + 2);
    const TokenRange Head{std::exchange(First, End), Last};
    const std::optional<Declared> Made = declarator(*Variable);
    if (!Made) {
      Into.Splices.push_back(Splice::replace({Head.First, End - 1}, ""));
      continue;
    }
    std::string Text = ", " + Made->Declarator;
    if (Made->Specifiers != Specifiers)
      Text = (Specifiers.empty() ? "" : "; ") + Made->text();
    IsSplit |= !Specifiers.empty() && Made->Specifiers != Specifiers;
    Specifiers = Made->Specifiers;
    if (withoutBlanks(Text) != withoutBlanks(From.Text.spell(Head)))
      Into.Splices.push_back(Splice::replace(Head, Text));

    std::optional<Code> Value = initialValue(*Variable);
    if (Value && Stream[Last + 1] == "=")
      replaceWith({Last + 2, End - 1}, std::move(*Value), Into);
    else if (Last + 1 < End)
      Into.Splices.push_back(Splice::replace(
          {Last + 1, End - 1}, Value ? " = " + text(*Value) : ""));
    else if (Value)
      Into.Splices.push_back(Splice::wrap(Head, "", " = " + text(*Value)));
  }
  if (Specifiers.empty())
    Into.Splices.push_back(Splice::replace(Range, ""));
  return IsSplit;
}

/// What a callee is passed for the variable: for an array, its elements.
std::string FunctionWriter::hiddenPointer(const VarDecl &Variable) {
  if (!Function.hasAttr<CUDAGlobalAttr>() ||
      storageOf(Variable) != Storage::Shared)
    return Whole.nameOf(Variable);
  return (Variable.getType()->isArrayType() ? "" : "&") +
         (isAtKernelScope(Variable) ? localName(Variable)
                                    : Whole.nameOf(Variable));
}

/// Whether Node names an array, of which C has only a pointer to the elements.
bool FunctionWriter::isPassedAsElements(const Expr &Node) const {
  const auto *Named = dyn_cast<DeclRefExpr>(&Node);
  const auto *Variable = Named ? dyn_cast<VarDecl>(Named->getDecl()) : nullptr;
  return Variable && Variable->getType()->isArrayType() &&
         llvm::is_contained(
             {Storage::Shared, Storage::DynamicShared, Storage::Device},
             storageOf(*Variable));
}

Code FunctionWriter::hiddenVariable(const Expr &Node, const VarDecl &Variable) {
  const ArrayType *Array = Context.getAsArrayType(Variable.getType());
  const bool IsDynamic = storageOf(Variable) == Storage::DynamicShared;
  Code Pointer{.Text = "decuda_shared"};
  if (IsDynamic) {
    Result.Needs.DynamicShared = true;
  } else {
    Result.Needs.Variables.insert(&Whole.definitionOf(Variable));
    Pointer.Text = hiddenPointer(Variable);
  }
  if (Pointer.Text->starts_with('&'))
    return made(Node, Pointer.Text->substr(1));
  if (IsDynamic || isPassedUntyped(Variable)) {
    const QualType Target =
        Array ? Array->getElementType() : Variable.getType();
    surround(Pointer,
             "(" +
                 Spelled.name(Context.getPointerType(Target),
                              spaces(Solved.address(Node))) +
                 ")",
             "", Level::Unary);
  }
  return Array ? made(Node, *Pointer.Text, Pointer.Binds)
               : dereferenced(Node, Pointer);
}

Code FunctionWriter::variable(const Expr &Node, const ValueDecl &Named) {
  if (const FieldDecl *Field = captureOf(Function, &Named)) {
    Code Member =
        made(Node, Self + "->" +
                       Spelled.memberName(*Field->getParent(),
                                          Whole.Layout.partOf(*Field)));
    return Field->getType()->isReferenceType() ? dereferenced(Node, Member)
                                               : Member;
  }
  if (const auto *Constant = dyn_cast<EnumConstantDecl>(&Named)) {
    const std::string Name = Spelled.enumerator(*Constant);
    return made(Node, Name.empty()
                          ? numberLiteral(APValue(Constant->getInitVal()),
                                          Node.getType())
                          : Name);
  }
  const auto *Variable = dyn_cast<VarDecl>(&Named);
  if (const auto *Callee = dyn_cast<FunctionDecl>(&Named);
      Callee && !Callee->isCXXInstanceMember() &&
      Callee->hasAttr<CUDADeviceAttr>())
    return made(Node, Whole.numberFor(*Callee));
  if (!Variable) {
    Whole.refuse(
        "take the address of '" + Named.getNameAsString() + "'",
        "Pass a function object or a template argument, or switch on a number");
    return spliced(Node, Level::Postfix);
  }
  const Storage Where = storageOf(*Variable);
  const bool IsOwn = Variable->getLexicalDeclContext() == &Function;
  // As a default argument of CUDA's, it has no name that the program wrote.
  if (Where == Storage::Number && !Stream.at(Node.getExprLoc()))
    if (const std::optional<std::string> Value = Constants::fold(Node, Context))
      return made(Node, *Value);
  if (Where == Storage::Number || Where == Storage::Table)
    return made(Node, Whole.Values.reference(*Variable));
  if (Where == Storage::DynamicShared && IsOwn &&
      Variable->getType()->isArrayType())
    return made(Node, localName(*Variable));
  if (Where != Storage::Function && Where != Storage::None)
    return hiddenVariable(Node, *Variable);
  if (!IsOwn && !isa<ParmVarDecl>(Variable)) {
    // A lambda reads the constants around it without capturing them.
    if (Variable->isUsableInConstantExpressions(Context)) {
      const std::optional<std::string> Value = Constants::fold(Node, Context);
      return made(Node, Value ? *Value : Whole.Values.reference(*Variable));
    }
    Whole.refuse("use the variable '" + Named.getNameAsString() + "'",
                 "Pass it as an argument");
  }
  Code Name = made(Node, localName(*Variable));
  return Whole.Layout.typeOf(*Variable)->isReferenceType()
             ? dereferenced(Node, Name)
             : Name;
}

} // namespace decuda::opencl
