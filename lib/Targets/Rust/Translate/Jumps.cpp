// `break`, `continue` and `goto`.

#include "Writers.h"

namespace decuda::rust {
using namespace clang;

namespace {

/// The labels that stand before the statement.
llvm::SmallVector<const LabelDecl *, 2> labelsOn(const Stmt *Node) {
  llvm::SmallVector<const LabelDecl *, 2> Labels;
  for (; const auto *Label = dyn_cast<LabelStmt>(Node);
       Node = Label->getSubStmt())
    Labels.push_back(Label->getDecl());
  return Labels;
}

} // namespace

std::string StatementWriter::label(llvm::StringRef Wanted) const {
  const Text Plain = "'" + legalName(snakeCase(Wanted));
  return llvm::any_of(
             Enclosures,
             [&](const Enclosure &Around) { return Around.Label == Plain; })
             ? Plain + "_" + std::to_string(Enclosures.size() + 1)
             : Plain;
}

std::string StatementWriter::jumpTo(size_t Depth, llvm::StringRef Keyword) {
  Enclosure &Target = Enclosures[Depth];
  for (const Enclosure &Inner : llvm::drop_begin(Enclosures, Depth + 1))
    if (Inner.What == Enclosure::Closure)
      return Draft.fail("a jump out of a 'try' block").text();
  // Only a loop can be left without its label, and not from a labelled block.
  const bool NeedsLabel =
      Target.What != Enclosure::Loop || Depth + 1 < Enclosures.size();
  Target.UsesLabel |= NeedsLabel;
  return Keyword.str() + (NeedsLabel ? " " + Target.Label : "") + ";\n";
}

std::string StatementWriter::jump(const Stmt &Node) {
  const bool IsBreak = isa<BreakStmt>(Node);
  if (!Enclosures.empty() && Enclosures.back().ImpliedBreak == &Node && IsBreak)
    return "";
  for (const size_t Depth : llvm::reverse(llvm::seq(Enclosures.size()))) {
    const Enclosure &Around = Enclosures[Depth];
    if (Around.What != Enclosure::Loop &&
        !(IsBreak && Around.What == Enclosure::Switch))
      continue;
    const Text Step =
        !IsBreak && Around.BeforeNextRound ? Around.BeforeNextRound() : "";
    return Step + jumpTo(Depth, IsBreak ? "break" : "continue");
  }
  return Draft.fail("this jump").text();
}

std::string StatementWriter::labelled(Statements All) {
  llvm::DenseMap<const LabelDecl *, size_t> Places;
  for (const auto [Index, Next] : llvm::enumerate(All))
    for (const LabelDecl *Label : labelsOn(Next))
      Places[Label] = Index;
  std::set<size_t> Targets;
  size_t Start = All.size();
  bool GoesBack = false;
  for (const size_t Index : llvm::seq(All.size()))
    forEachNode(All[Index], [&](const Stmt &Node) {
      const auto *Goto = dyn_cast<GotoStmt>(&Node);
      const auto Known = Places.find(Goto ? Goto->getLabel() : nullptr);
      if (Known == Places.end())
        return;
      Targets.insert(Known->second);
      Start = std::min({Start, Index, Known->second});
      GoesBack |= Known->second <= Index;
    });
  size_t Done = 0;
  const auto UpTo = [&](size_t End) {
    Text Lines;
    for (; Done < End; ++Done)
      Lines += statement(*All[Done]);
    return Lines;
  };
  Text Lines = UpTo(Start);
  if (Targets.empty())
    return Lines;
  Lines += locals().hoist(
      All.slice(Start, (GoesBack ? All.size() : *Targets.rbegin()) - Start));
  const size_t Depth = Enclosures.size();
  Text Inside;
  if (!GoesBack) {
    // A block for each label ends at that label.
    for (const size_t Target : llvm::reverse(Targets)) {
      const auto Labels = labelsOn(All[Target]);
      Enclosures.push_back(
          {.What = Enclosure::Labels, .Label = label(Labels[0]->getName())});
      for (const LabelDecl *Label : Labels)
        Enclosures.back().Gotos[Label] = "";
    }
    for (const size_t Target : Targets) {
      Inside += UpTo(Target);
      Inside = Enclosures.back().Label + ": " + braced(Inside) + "\n";
      Enclosures.pop_back();
    }
    return Lines + Inside + UpTo(All.size());
  }
  // A loop runs the parts from the one whose number is in a variable.
  const Text Next = locals().temporary("next_part");
  Draft.allow("clippy::collapsible_if");
  Targets.insert({Start, All.size()});
  const std::vector<size_t> Bounds(Targets.begin(), Targets.end());
  Enclosures.push_back({.What = Enclosure::Labels, .Label = label("parts")});
  for (const auto &[Label, Index] : Places)
    Enclosures.back().Gotos[Label] =
        Next + " = " +
        std::to_string(llvm::find(Bounds, Index) - Bounds.begin()) + ";\n";
  for (size_t Part = 0; Part + 1 < Bounds.size(); ++Part)
    Inside += "if " + Next + " <= " + std::to_string(Part) + " " +
              braced(UpTo(Bounds[Part + 1])) + "\n";
  const Text Name = Enclosures[Depth].Label;
  Enclosures.pop_back();
  return Lines + "let mut " + Next + " = 0;\n" + Name + ": loop " +
         braced(Inside + "break;\n") + "\n";
}

std::string StatementWriter::gotoStatement(const GotoStmt &Node) {
  for (const size_t Depth : llvm::seq(Enclosures.size())) {
    const auto &Gotos = Enclosures[Depth].Gotos;
    if (const auto Known = Gotos.find(Node.getLabel()); Known != Gotos.end())
      return Known->second +
             jumpTo(Depth, Known->second.empty() ? "break" : "continue");
  }
  return Draft.fail("a 'goto' into another statement").text();
}

} // namespace decuda::rust
