#include "Writers.h"
#include "decuda/Edit/Origins.h"

#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace decuda::rust {
using namespace clang;

namespace {

/// Around the index of an argument. The second end is for a literal whose type
/// its context gives.
constexpr char ArgumentStart = '\20', ArgumentEnd = '\21', InferredEnd = '\22';

/// Calls Visit with each piece of text, and the mark after it, if any.
void forEachMark(
    llvm::StringRef Text,
    llvm::function_ref<void(llvm::StringRef, std::optional<size_t>, bool)>
        Visit) {
  while (Text.contains(ArgumentStart)) {
    auto [Before, Rest] = Text.split(ArgumentStart);
    size_t Index = 0;
    Rest.consumeInteger(10, Index);
    Visit(Before, Index, Rest.front() == InferredEnd);
    Text = Rest.drop_front();
  }
  Visit(Text, std::nullopt, false);
}

/// The place of a parameter in the definition of a macro.
size_t rankOf(llvm::StringRef Parameter, const Site &Body) {
  TokenIndex Token = Body.source().directiveAround(Body.Token)->First;
  for (Token += 3; Token < Body.Token && Body.source()[Token] != Parameter;)
    ++Token;
  return Token;
}

std::string macroName(llvm::StringRef Written) {
  const std::string Name = freeName(snakeCase(Written));
  // Rust's own macros and attributes.
  return llvm::is_contained(
             llvm::split(
                 "allow assert assert_eq assert_ne cfg cold column concat dbg "
                 "debug_assert deny deprecated derive doc env expect file "
                 "forbid format ignore include inline line link matches "
                 "panic path print println repr stringify test todo "
                 "unimplemented unreachable used vec warn write",
                 ' '),
             Name)
             ? Name + "_"
             : Name;
}

} // namespace

bool MacroWriter::canHold(const Stmt &Node, bool IsInLoop) const {
  const LateDeclarations &Late = locals().Late;
  const auto *Named = dyn_cast<DeclRefExpr>(&Node);
  const auto *Group = dyn_cast<DeclStmt>(&Node);
  // Labels and `let`s would be the macro's own.
  if (isa<GotoStmt, LabelStmt, LambdaExpr, CXXTryStmt, CXXThrowExpr, AsmStmt,
          VAArgExpr>(Node) ||
      (isa<BreakStmt, ContinueStmt, SwitchCase>(Node) && !IsInLoop) ||
      (isa<ReturnStmt>(Node) && isa<CXXConstructorDecl>(Draft.Function)) ||
      statements().FinalReturns.contains(&Node) ||
      Late.BranchValues.contains(&Node) ||
      locals().isLate(Late.Declaring.lookup(&Node)) ||
      (Named && Named->getType()->isVariablyModifiedType()) ||
      (Group && llvm::any_of(Group->decls(),
                             [](const Decl *Declared) {
                               const auto *Variable =
                                   dyn_cast<VarDecl>(Declared);
                               return !Variable || !Variable->hasLocalStorage();
                             })) ||
      (isa<SwitchStmt>(Node) && contains<ContinueStmt>(&Node)))
    return false;
  return llvm::all_of(Node.children(), [&](const Stmt *Child) {
    return !Child ||
           canHold(*Child,
                   IsInLoop ||
                       isa<ForStmt, WhileStmt, DoStmt, SwitchStmt>(Node));
  });
}

std::optional<MacroUse> MacroWriter::useAt(SourceLocation First,
                                           SourceLocation Last) const {
  if (IsInside || !Draft.Function || !First.isMacroID() ||
      declarations().EarlyFields)
    return std::nullopt;
  for (const MacroUse &Use : functionMacrosAt(First, Last, Context)) {
    const std::optional<Site> At = Unit.siteOf(Use.Definition);
    if (At && !At->File->isPortable() &&
        At->source().directiveAround(At->Token) &&
        At->source()[At->Token - 2] != "..." &&
        !llvm::is_contained(Open, Use.Use))
      return Use;
  }
  return std::nullopt;
}

std::optional<Code> MacroWriter::expression(const Expr &Node, bool AsValue,
                                            llvm::function_ref<Code()> Make) {
  const QualType Type = Node.getType();
  if (IsInside ||
      isa<ImplicitCastExpr, FullExpr, MaterializeTemporaryExpr,
          CXXBindTemporaryExpr, CXXConstructExpr>(Node) ||
      &Node == expressions().Discarding ||
      !(Type->isScalarType() || Type->isRecordType()))
    return std::nullopt;
  const std::optional<MacroUse> Use =
      useAt(Node.getBeginLoc(), Node.getEndLoc());
  if (!Use || Node.refersToBitField() || !canHold(Node, false))
    return std::nullopt;
  const llvm::SaveAndRestore Own(Arguments, {});
  Code Body = write({&Node}, *Use, AsValue || Node.isPRValue(), Make);
  if (Draft.Failure)
    return Code("todo!()");
  if (Body.IsLiteral)
    return Body;
  for (const auto [Index, Given] : llvm::enumerate(Arguments))
    if (Body.text() == ArgumentStart + std::to_string(Index) + ArgumentEnd)
      return withText(Body, Given.Value.Exact);
  const Text Call = invocation(Body.text(), *Use, false, false);
  return withText(Body, Call.empty()
                            ? Phrase{writtenOut(Body.text()), Body.Exact.Binds}
                            : Phrase{Call});
}

size_t MacroWriter::countStatements(Statements All) const {
  const std::optional<MacroUse> Use = useAt(All.front()->getBeginLoc(), {});
  if (!Use)
    return 0;
  const Statements Own = All.take_while([&](const Stmt *Next) {
    return isPartOf(Next->getBeginLoc(), *Use, Context) &&
           isPartOf(Next->getEndLoc(), *Use, Context);
  });
  const auto Fits = [&](const Stmt *Next) {
    return !isa<DeclStmt>(Next) && canHold(*Next, false);
  };
  return llvm::all_of(Own, Fits) ? Own.size() : 0;
}

std::string MacroWriter::replace(Statements Own,
                                 llvm::function_ref<Text()> Make) {
  const MacroUse Use = *useAt(Own.front()->getBeginLoc(), {});
  const llvm::SaveAndRestore Mine(Arguments, {});
  // Its variables cannot hide those of its caller, unless it is written out.
  const bool HasVariables = llvm::any_of(
      Own, [](const Stmt *Next) { return contains<DeclStmt>(Next); });
  const Text Body = write(Own, Use, false, [&] {
                      const llvm::SaveAndRestore Names(
                          locals().Visible, HasVariables ? std::vector<Text>()
                                                         : locals().Visible);
                      return Code(Make());
                    }).text();
  if (Body.empty() || Draft.Failure)
    return "";
  const Text Call = invocation(Body, Use, true, HasVariables);
  return Call.empty() ? writtenOut(Body) : Call + ";\n";
}

std::string MacroWriter::markFor(Argument Given) {
  const auto Known = llvm::find_if(Arguments, [&](const Argument &Other) {
    return Other.Name == Given.Name && Other.Value.text() == Given.Value.text();
  });
  const size_t Index = Known - Arguments.begin();
  if (Known == Arguments.end())
    Arguments.push_back(std::move(Given));
  return ArgumentStart + std::to_string(Index);
}

void MacroWriter::settleArguments(const Stmt *Node, const MacroUse &Use,
                                  bool IsRead, Settlements &Found) {
  if (!Node)
    return;
  const auto *Whole = dyn_cast<Expr>(Node);
  const Expr *Value =
      Whole && !isa<ImplicitCastExpr>(Whole) && &unwrapped(*Whole) == Whole
          ? Whole
          : nullptr;
  Argument Given;
  if (Value) {
    Given.Name = parameterFor(*Value, Use, Context);
    Given.IsMadeUp = Given.Name.empty();
    if (Given.IsMadeUp)
      Given.Name = madeUpName(*Value, Context);
    else
      Given.Rank = rankOf(Given.Name, *Unit.siteOf(Use.Definition));
  }
  const bool IsText =
      isa<StringLiteral, PredefinedExpr>(Node) && Whole->isGLValue();
  if (Given.Name.empty() || isa<InitListExpr>(Node) ||
      !(IsText || Value->getType()->isScalarType() ||
        Value->getType()->isRecordType())) {
    if (const VarDecl *Array = variableIn(Value); Array && !Given.Name.empty())
      Found.Variables.try_emplace(Array, Given);
    const auto *Cast = dyn_cast<ImplicitCastExpr>(Node);
    const bool IsSame = isa<ParenExpr, ConditionalOperator>(Node) ||
                        (Cast && Cast->getCastKind() == CK_NoOp);
    if (!isa<UnaryExprOrTypeTraitExpr>(Node))
      for (const Stmt *Child : Node->children())
        settleArguments(Child, Use,
                        (IsRead && IsSame) ||
                            (Cast && Cast->getCastKind() == CK_LValueToRValue),
                        Found);
    return;
  }
  // It may use a variable that the macro declares.
  if (contains<DeclRefExpr>(Value, [&](const DeclRefExpr &Named) {
        return Found.Declared.contains(Named.getDecl());
      }))
    return;
  // What cannot stand alone stays in the macro's text.
  Code Own;
  if ((isUpdate(*Value) && Value->isGLValue() && !IsRead) ||
      !Draft.succeeds([&] {
        Own = IsRead && Value->getType()->isScalarType()
                  ? expressions().value(*Value)
                  : expressions().expression(*Value);
      }))
    return;
  Given.Value = IsText ? Code(Own.Elements) : Own;
  const Text Mark = markFor(std::move(Given));
  Code Marked = IsText ? Own : withText(Own, {Mark + ArgumentEnd});
  if (IsText) {
    Marked.Elements = {Mark + ArgumentEnd};
    Marked.CString.clear();
  } else if (Own.IsLiteral && Own.Inferred) {
    Marked.Inferred = {Mark + InferredEnd};
  }
  Found.Values.emplace_back(Value, std::move(Marked));
}

Code MacroWriter::write(Statements Nodes, const MacroUse &Use, bool IsRead,
                        llvm::function_ref<Code()> Make) {
  Open.push_back(Use.Use);
  const llvm::scope_exit Close([&] { Open.pop_back(); });
  // Its caller has the `unsafe` block.
  const llvm::SaveAndRestore NoBlocks(Draft.HasUnsafeBlocks, false);
  Settlements Found;
  for (const Stmt *Node : Nodes)
    forEachNode(Node, [&](const Stmt &Part) {
      if (const auto *Group = dyn_cast<DeclStmt>(&Part))
        Found.Declared.insert_range(Group->decls());
      if (const auto *Loop = dyn_cast<ForStmt>(&Part))
        Found.Declared.insert(statements().counterOf(*Loop).first);
    });
  for (const Stmt *Node : Nodes)
    settleArguments(Node, Use, IsRead, Found);
  for (auto &[Node, Marked] : Found.Values)
    expressions().Settled[Node] = std::move(Marked);

  // Whatever else of the caller's the text names becomes an argument too.
  std::vector<std::pair<const ValueDecl *, Text>> Renamed;
  for (const Stmt *Node : Nodes)
    forEachNode(Node, [&](const Stmt &Part) {
      const auto *Named = dyn_cast<DeclRefExpr>(&Part);
      const ValueDecl *Entity = Named ? Named->getDecl() : nullptr;
      if (const auto *Binding = dyn_cast_or_null<BindingDecl>(Entity))
        Entity = Binding->getHoldingVar() ? Binding->getHoldingVar()
                                          : Binding->getDecomposedDecl();
      auto *const Known = locals().Locals.find(Entity);
      if (Known == locals().Locals.end() || Found.Declared.contains(Entity) ||
          Known->second.Name.starts_with(ArgumentStart))
        return;
      Text &Name = Known->second.Name;
      Argument Given =
          Found.Variables.lookup_or(Entity, Argument{.Name = Name});
      Given.Value = {Name};
      Renamed.emplace_back(
          Entity, std::exchange(Name, markFor(std::move(Given)) + ArgumentEnd));
    });
  const llvm::SaveAndRestore Object(
      declarations().ObjectName,
      markFor({.Name = "this", .Value = {declarations().ObjectName}}) +
          ArgumentEnd);
  const llvm::SaveAndRestore Inside(IsInside, true);
  Code Body = Make();
  for (auto &[Entity, Name] : Renamed)
    locals().Locals[Entity].Name = std::move(Name);
  Body.Exact.Text = locals().settleBindings(Body.text());
  takeOriginMarks(Body.Exact.Text);
  for (const auto &[Node, Marked] : Found.Values)
    expressions().Settled.erase(Node);
  return Body;
}

std::string MacroWriter::writtenOut(llvm::StringRef Body) const {
  Text Whole;
  forEachMark(Body, [&](llvm::StringRef Before, std::optional<size_t> Index,
                        bool IsInferred) {
    Whole += Before;
    if (!Index)
      return;
    const Code &Value = Arguments[*Index].Value;
    const llvm::StringRef After =
        llvm::StringRef(Before.end(), Body.end() - Before.end())
            .drop_until([](char Byte) {
              return Byte == ArgumentEnd || Byte == InferredEnd;
            })
            .drop_front();
    Whole +=
        (IsInferred ? Value.plain() : Value.Exact)
            .at(standsAlone(Whole, After) ? Level::Assignment : Level::Postfix);
  });
  return Whole;
}

std::string MacroWriter::invocation(llvm::StringRef Body, const MacroUse &Use,
                                    bool IsBlock, bool IsNeeded) {
  // For each argument that is used, whether its type is always inferred.
  llvm::MapVector<size_t, bool> Used;
  size_t OwnLength = 0;
  // Those that start a longer statement, where an `if` would be one by itself.
  std::set<size_t> Leading;
  std::optional<size_t> Previous;
  forEachMark(Body, [&](llvm::StringRef Before, std::optional<size_t> Index,
                        bool IsInferred) {
    OwnLength += Before.size();
    if (Previous && Before.find_first_of(";\n") != 0 && !Before.empty() &&
        !Before.starts_with(" }"))
      Leading.insert(*Previous);
    Previous =
        Before.ends_with("{ ") || Before.ends_with("\n") || OwnLength == 0
            ? Index
            : std::nullopt;
    if (Index)
      Used.try_emplace(*Index, true).first->second &= IsInferred;
  });
  auto Order = Used.takeVector();
  llvm::sort(Order, [&](const auto &A, const auto &B) {
    return std::pair(Arguments[A.first].Rank, A.first) <
           std::pair(Arguments[B.first].Rank, B.first);
  });
  std::vector<Text> Names(Arguments.size()), Parameters, Values;
  bool HasMadeUp = false;
  // An argument has fallen into parts, for want of parentheses.
  bool IsSplit = false;
  for (const auto &[Index, IsInferred] : Order) {
    const Argument &Given = Arguments[Index];
    Text Name = "$" + legalName(snakeCase(Given.Name));
    for (; llvm::is_contained(Names, Name); Name += '_')
      IsSplit = true;
    Parameters.push_back((Names[Index] = Name) + ":expr");
    if (Given.Value.Operands.Right == "1" &&
        (Body.contains(" <= ") || Body.contains(" >= ")))
      Draft.allow("clippy::int_plus_one");
    Values.push_back(
        (IsInferred || Given.IsMadeUp ? Given.Value.plain() : Given.Value.Exact)
            .at(Leading.contains(Index) ? Level::Or : Level::Assignment));
    HasMadeUp |= Given.IsMadeUp;
  }
  // One line with made-up parts only adds its place in the source to a call.
  if (!IsNeeded && (IsSplit || OwnLength <= strlen(";\n") ||
                    (HasMadeUp && Body.count('\n') <= 1)))
    return "";
  Text Rule;
  forEachMark(Body,
              [&](llvm::StringRef Before, std::optional<size_t> Index, bool) {
                Rule += Before.str() + (Index ? Names[*Index] : "");
              });
  const Site At = *Unit.siteOf(Use.Definition);
  const Text Id = Draft.addMacro(
      {.What = Item::Function,
       .File = At.File->Path,
       .Offset =
           At.source().span(At.source().directiveAround(At.Token)->First).Begin,
       .Names = {macroName(Use.Name)}},
      Text("macro_rules! ") + mark::OwnName + " " +
          braced("(" + listOf(Parameters) + ") => " +
                 (IsBlock ? "{" + braced(Rule) + "}" : braced(Rule + "\n")) +
                 ";\n") +
          "\n",
      IsNeeded);
  return Id.empty()
             ? ""
             : Draft.reference(Id, nullptr) + "!(" + listOf(Values) + ")";
}

} // namespace decuda::rust
