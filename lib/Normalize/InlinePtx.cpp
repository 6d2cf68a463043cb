#include "InlinePtx.h"

#include "Instruction.h"
#include "decuda/Edit/Lines.h"
#include "decuda/Normalize/Normalize.h"

#include "llvm/ADT/StringExtras.h"

#include <map>

namespace decuda::ptx {
namespace {

struct Translation {
  AsmStatement From;
  /// Each is a statement without its semicolon.
  std::vector<std::string> Lines;
  std::string FirstOpcode;
  bool InheritsCarry = false;
  bool ReadsCarry = false;
  bool SetsCarry = false;
};

llvm::Expected<Translation> translateStatement(const Tokens &Source,
                                               TokenIndex Keyword) {
  llvm::Expected<AsmStatement> From = readAsmStatement(Source, Keyword);
  if (!From)
    return From.takeError();
  llvm::Expected<std::vector<Statement>> All = parseStatements(From->Code);
  if (!All)
    return All.takeError();
  // The host's compiler takes this too, as a barrier for its optimiser.
  if (All->empty())
    return llvm::createStringError(
        "this statement has no instruction, but names NVIDIA's registers");
  for (bool CopiesOperands = false;; CopiesOperands = true) {
    Block Out(*From, CopiesOperands);
    for (const Statement &Next : *All)
      if (Out.Problem.empty() && !Out.declare(Next))
        Instruction(Next, Out).translate();
    if (!Out.Problem.empty())
      return llvm::createStringError(Out.Problem);
    if (!CopiesOperands && Out.needsCopies())
      continue;
    return Translation{
        *From,          Out.lines(),  All->front().Name, Out.InheritsCarry,
        Out.ReadsCarry, Out.SetsCarry};
  }
}

bool opensFunction(const Tokens &Source, TokenIndex Brace) {
  TokenIndex Before = Brace - 1;
  while (llvm::is_contained({"const", "noexcept", "override", "mutable"},
                            Source[Before]))
    --Before;
  const std::optional<TokenIndex> Open =
      Source[Before] == ")" ? Source.matchingBracket(Before) : std::nullopt;
  return Open &&
         !llvm::is_contained({"if", "constexpr", "for", "while", "switch"},
                             Source[*Open - 1]);
}

/// The brace after which a variable for the carry can be declared: that of the
/// function's body, or the outermost one in a macro.
std::optional<TokenIndex> homeOfCarry(const Tokens &Source, TokenIndex At) {
  const TokenIndex Start = Source.macroBodyStart(At);
  std::optional<TokenIndex> Outermost;
  unsigned Depth = 0;
  for (TokenIndex Index = At; Index-- > Start;) {
    if (!Source.sameContext(Index, At))
      continue;
    if (Source[Index] == "}")
      ++Depth;
    else if (Source[Index] == "{" && Depth > 0)
      --Depth;
    else if (Source[Index] == "{" && opensFunction(Source, Index))
      return Index;
    else if (Source[Index] == "{" && Start != 0)
      Outermost = Index;
  }
  return Outermost;
}

class Layout {
public:
  Layout(const Tokens &Source, TokenIndex At) {
    const llvm::StringRef Text = Source.source();
    Break = (Source.directiveAround(At) ? " \\" : "") + Text.detectEOL().str() +
            indentationAt(Text, Source.span(At).Begin).str();
  }

  std::string statement(const Translation &Made) const {
    std::string Text;
    for (const std::string &Comment : Made.From.Comments)
      Text += Comment + Break;
    const bool HasSemicolon = Made.From.HasSemicolon;
    if (Made.Lines.empty())
      return Text + "(void)0 /* " + Made.FirstOpcode + " */" +
             (HasSemicolon ? ";" : "");
    // Only an assignment or a call can stand wherever the statement did.
    if (Made.Lines.size() == 1 && !Made.Lines[0].starts_with("auto ") &&
        !Made.Lines[0].starts_with("if "))
      return Text + Made.Lines[0] + (HasSemicolon ? ";" : "");
    Text += HasSemicolon ? "{" : "do {";
    for (const std::string &Line : Made.Lines)
      Text += inside(Line);
    return Text + Break + (HasSemicolon ? "}" : "} while (0)");
  }

  std::string inside(const std::string &Line) const {
    return Break + "  " + Line + ';';
  }

private:
  std::string Break;
};

/// The hardware's carry outlives a statement. A variable can do that only
/// within one function, so statements whose carry may come from or go to
/// another are left as they are.
class CarryChains {
public:
  explicit CarryChains(const Tokens &Source) : Source(Source) {}

  void add(Translation Made) {
    const TokenIndex At = Made.From.Range.First;
    const std::optional<TokenIndex> Home = homeOfCarry(Source, At);
    if (!Made.InheritsCarry || (Home && Home == LastHome))
      ByHome[Home.value_or(At)].push_back(std::move(Made));
    LastHome = Home;
  }

  void finish(std::vector<Translation> &Done,
              std::vector<Replacement> &Declarations) {
    const std::string Declaration = "unsigned " + CarryName.str() + " = 0";
    for (auto &[Home, Chain] : ByHome) {
      if (Chain.front().InheritsCarry ||
          llvm::none_of(Chain, std::mem_fn(&Translation::ReadsCarry)))
        continue;
      if (llvm::any_of(Chain, std::mem_fn(&Translation::InheritsCarry)))
        Declarations.push_back(
            {Source.span(Home),
             '{' + Layout(Source, Home).inside(Declaration)});
      else
        for (Translation &Made : Chain)
          Made.Lines.insert(Made.Lines.begin(), Declaration);
      llvm::move(Chain, std::back_inserter(Done));
    }
  }

private:
  const Tokens &Source;
  std::map<TokenIndex, std::vector<Translation>> ByHome;
  std::optional<TokenIndex> LastHome;
};

} // namespace

std::vector<Replacement> rewriteAll(const Tokens &Source) {
  std::vector<Translation> Done;
  CarryChains Chains(Source);
  for (TokenIndex Index = 0; Index < Source.size(); ++Index) {
    std::optional<Translation> Made =
        isAsmKeyword(Source[Index])
            ? llvm::expectedToOptional(translateStatement(Source, Index))
            : std::nullopt;
    if (!Made)
      continue;
    Index = Made->From.Range.Last;
    if (Made->SetsCarry || Made->ReadsCarry)
      Chains.add(std::move(*Made));
    else
      Done.push_back(std::move(*Made));
  }
  std::vector<Replacement> All;
  Chains.finish(Done, All);
  for (const Translation &Made : Done)
    All.push_back({Source.span(Made.From.Range),
                   Layout(Source, Made.From.Range.First).statement(Made)});
  llvm::sort(All);
  return All;
}

} // namespace decuda::ptx

std::string decuda::whyAssemblyStays(const Tokens &Source, TokenIndex Keyword) {
  auto Made = ptx::translateStatement(Source, Keyword);
  return "inline PTX runs only on NVIDIA GPUs, and " +
         (Made ? "this statement shares its carry flag with another function "
                 "or macro"
               : llvm::toString(Made.takeError()));
}
