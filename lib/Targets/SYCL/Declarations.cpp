#include "Declarations.h"

#include "decuda/Edit/Lines.h"

#include "clang/AST/ASTContext.h"

namespace decuda::sycl {
namespace {
using namespace clang;

class DeclarationWriter {
public:
  explicit DeclarationWriter(const SpaceDeclaration &Item)
      : Item(Item), Syntax(*Item.Syntax), Source(Item.At.source()) {
    const llvm::StringRef Text = Item.At.File->Text;
    const unsigned Begin = Source.span(Syntax.Whole).Begin;
    Separator = Source.directiveAround(Item.At.Token)
                    ? " "
                    : (Text.detectEOL() + indentationAt(Text, Begin)).str();
  }

  Edit write(llvm::StringRef Linkage) {
    if (Syntax.DefinesType) {
      TypeName = Source.unusedName(
          (Source[Syntax.Declarators[0].Name.First] + "_type").str());
      text("using " + TypeName + " = ");
      llvm::append_range(Pieces, Syntax.typeOf(Source, {{1, 0}, {0, 0}}));
      text(";" + Separator);
    }
    for (const auto [Index, Variable] : llvm::enumerate(Syntax.Declarators)) {
      const VarDecl *Known =
          Index < Item.Variables.size() ? Item.Variables[Index] : nullptr;
      if (Item.Where == Space::Shared)
        shared(Variable, !Known || isLocal(*Known));
      else
        global(Variable, Known, Linkage);
      if (Index + 1 == Syntax.Declarators.size())
        break;
      // A comment between two variables keeps its place.
      const Span Gap =
          Source.gapAfter(Syntax.Declarators[Index + 1].Whole.First - 1);
      text(";");
      Pieces.push_back(Gap.in(Source.source()).contains('/')
                           ? Piece(Gap)
                           : Piece(Separator));
    }
    return {Source.span(Syntax.Whole), std::exchange(Pieces, {})};
  }

private:
  void text(std::string Literal) { Pieces.emplace_back(std::move(Literal)); }
  void name(const Declarator &Variable) {
    Pieces.emplace_back(Source.span(Variable.Name));
  }

  void type(const Declarator &Variable, const std::string &Bound = "") {
    Declaration Spelled = Syntax;
    if (Syntax.DefinesType) {
      Spelled.Type.clear();
      text(TypeName);
    }
    llvm::append_range(Pieces, Spelled.typeOf(Source, Variable, Bound));
  }

  /// Outside a function, the variable becomes a function that finds it.
  void shared(const Declarator &Variable, bool InFunction) {
    const bool IsDynamic = Item.Variables.empty()
                               ? isWrittenExtern(Item)
                               : isDynamicShared(*Item.Variables[0]);
    text(InFunction ? "auto &" : "static inline auto &");
    name(Variable);
    text(InFunction ? " = " : "() { return ");
    text(IsDynamic ? "decuda::dynamic_local_memory<" : "decuda::local_memory<");
    type(Variable);
    if (Syntax.Alignment && !IsDynamic) {
      // alignas may name a type. GNU's alignof takes a number too, and then
      // gives less than the 16 bytes that arrays get in any case.
      const TokenIndex First = Syntax.Alignment->First;
      const bool MayBeType = Source[First - 2] == "alignas" &&
                             Source.isIdentifier(First) &&
                             Source[First + 1] != "(";
      text(MayBeType ? ", __alignof__(" : ", ");
      Pieces.emplace_back(Source.span(*Syntax.Alignment));
      text(MayBeType ? ")" : "");
    }
    text(IsDynamic ? ">()" : ">([] {})");
    text(InFunction ? "" : "; }");
  }

  void global(const Declarator &Variable, const VarDecl *Known,
              llvm::StringRef Linkage) {
    std::string Bound;
    if (Known && !Syntax.IsTemplate)
      if (const auto *Array = Known->getASTContext().getAsConstantArrayType(
              Known->getMostRecentDecl()->getType()))
        Bound = std::to_string(Array->getZExtSize());
    if (!Known && Variable.Value && Source[Variable.Value->First] == "{")
      Bound = std::to_string(llvm::count_if(
          Source.splitAtCommas(Variable.Value->First, Variable.Value->Last),
          [](TokenRange Part) { return Part.First <= Part.Last; }));
    const bool IsManaged = Item.Where == Space::Managed;
    text((Linkage + (IsManaged ? "decuda::managed_variable<"
                               : "decuda::device_variable<"))
             .str());
    type(Variable, Bound);
    text("> ");
    name(Variable);
    if (isWrittenExtern(Item) && !Variable.Value)
      return;
    if (!Variable.Value && !IsManaged)
      return;

    text(";" + Separator +
         "[[maybe_unused]] static const decuda::initial_value<");
    name(Variable);
    text("> ");
    if (Source.directiveAround(Item.At.Token)) {
      name(Variable);
      text("##_initial{");
    } else {
      text(Source.unusedName((Source[Variable.Name.Last] + "_initial").str()) +
           "{");
    }
    if (Variable.Value)
      Pieces.emplace_back(Source.span(*Variable.Value));
    text("}");
  }

  const SpaceDeclaration &Item;
  const Declaration &Syntax;
  const Tokens &Source;
  std::string Separator;
  std::string TypeName;
  std::vector<Piece> Pieces;
};

} // namespace

bool isLocal(const VarDecl &Variable) {
  return Variable.isLocalVarDecl() || Variable.isLocalExternDecl();
}

bool isWrittenExtern(const SpaceDeclaration &Item) {
  return llvm::any_of(Item.Syntax->Others, [&](TokenIndex Index) {
    return Item.At.source()[Index] == "extern";
  });
}

Edit rewriteDeclaration(const SpaceDeclaration &Item, llvm::StringRef Linkage) {
  return DeclarationWriter(Item).write(Linkage);
}

} // namespace decuda::sycl
