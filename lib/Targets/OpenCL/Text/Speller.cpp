#include "Speller.h"

#include "Namer.h"

#include "clang/AST/ASTContext.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/Sequence.h"

namespace decuda::opencl {
using namespace clang;

namespace {

bool isInside(TokenRange Inner, TokenRange Outer) {
  return Outer.First <= Inner.First && Inner.Last <= Outer.Last;
}

/// Whether the text can stand in a macro's argument or definition.
bool fitsInMacro(const Splice &Item) {
  int Depth = 0;
  for (const char Byte : Item.Before + Item.Text.value_or("") + Item.After) {
    Depth += (Byte == '(' ? 1 : 0) - (Byte == ')' ? 1 : 0);
    if (Byte == '\n' || Byte == '#' || (Byte == ',' && Depth <= 0))
      return false;
  }
  return true;
}

int parenthesisBalance(llvm::StringRef Text) {
  return static_cast<int>(Text.count('(') - Text.count(')'));
}

std::string writtenText(const SourceFile &File, TokenRange Range,
                        const Marks &Changes) {
  const Tokens &Source = File.Source;
  std::string Text = Changes.weave(
      Range,
      [&](TokenIndex Index) {
        return Marks::Reading(Source[Index].str(), Index);
      },
      [&](TokenIndex Index) {
        return Source.gapAfter(Index - 1).in(File.Text).str();
      });
  llvm::erase(Text, '\r');
  return Text;
}

TokenRange tokensOf(const WrittenRange &Where) {
  const Tokens &Source = Where.File->Source;
  return {Source.at(Where.Range.Begin).value_or(0),
          Source.at(Where.Range.End - 1).value_or(0)};
}

} // namespace

/// The splices of one macro use, where their tokens are written.
struct Speller::Placement {
  std::map<const SourceFile *, Marks> ByFile;
};

Speller::Speller(const TokenStream &Stream, MacroTable &Macros)
    : Stream(Stream), Macros(Macros) {
  for (const MacroUse &Use : Stream.Unit.Record.MacroUses)
    if (const auto At = Stream.Unit.Sources.expansionSite(Use.Loc))
      Uses.emplace(*At, &Use);
}

std::optional<WrittenRange> Speller::written(TokenRange Range) const {
  return Stream.Unit.Sources.writtenRange(
      {Stream.location(Range.First), Stream.location(Range.Last)});
}

/// An argument, or a nested macro, may be expanded several times.
bool Speller::isAskedEverywhere(TokenRange Use, const Splice &Item,
                                llvm::ArrayRef<Splice> Splices) const {
  const SourceManager &Manager = Stream.Unit.Context.getSourceManager();
  const auto Asked = [&](TokenIndex First) {
    std::string All;
    for (const Splice &Other : Splices)
      if (Other.Range.First == First &&
          Other.Range.Last - First == Item.Range.Last - Item.Range.First)
        All += Other.Before + '\0' + Other.Text.value_or("\n") + Other.After;
    return All;
  };
  const SourceLocation Spelled =
      Manager.getSpellingLoc(Stream.location(Item.Range.First));
  const Span Place = written(Item.Range)->Range;
  for (TokenIndex First = Use.First; First <= Use.Last; ++First) {
    if (First == Item.Range.First ||
        Stream[First] != Stream[Item.Range.First] ||
        Manager.getSpellingLoc(Stream.location(First)) != Spelled)
      continue;
    const TokenIndex Last = First + Item.Range.Last - Item.Range.First;
    const auto Other = Last <= Use.Last ? written({First, Last}) : std::nullopt;
    if (!Other ||
        (Other->Range == Place && Asked(First) != Asked(Item.Range.First)))
      return false;
  }
  return true;
}

bool Speller::place(TokenRange Use, llvm::ArrayRef<Splice> Splices,
                    Placement &Into) const {
  const SourceManager &Manager = Stream.Unit.Context.getSourceManager();
  const auto Any = [&](TokenRange Range, auto Test) {
    return llvm::any_of(
        llvm::seq_inclusive(Range.First, Range.Last),
        [&](TokenIndex Index) { return Test(Stream.location(Index)); });
  };
  // An argument that is also pasted or quoted must stay as it is.
  if (!Splices.empty() && Any(Use, [&](SourceLocation Loc) {
        return Manager.isWrittenInScratchSpace(Manager.getSpellingLoc(Loc));
      }))
    return false;
  std::map<std::pair<const SourceFile *, Span>, TokenIndex> Placed;
  for (const Splice &Item : Splices) {
    const std::optional<WrittenRange> Where = written(Item.Range);
    if (!Where || !fitsInMacro(Item) || !isAskedEverywhere(Use, Item, Splices))
      return false;
    const TokenRange Range = tokensOf(*Where);
    const llvm::StringRef Old =
        Item.Text ? Where->Range.in(Where->File->Text) : "";
    if (parenthesisBalance(Item.Before + Item.Text.value_or("") + Item.After) !=
            parenthesisBalance(Old) ||
        (Item.Text && Where->InMacroBody &&
         llvm::any_of(llvm::seq_inclusive(Range.First, Range.Last),
                      [&](TokenIndex Index) {
                        return Where->File->Source.isMacroParameter(Index);
                      })))
      return false;
    if (Placed.try_emplace({Where->File, Where->Range}, Item.Range.First)
            .first->second == Item.Range.First)
      Into.ByFile[Where->File].add({Range, Item.Text, Item.Before, Item.After});
  }
  return true;
}

/// The definition that this use needs; empty if OpenCL has the macro.
std::optional<std::string> Speller::define(const MacroUse &Macro,
                                           Placement &Placed) const {
  const ParsedUnit &Unit = Stream.Unit;
  if (!Macro.Definition || Macro.Definition->isBuiltinMacro() ||
      Stream.hasIdentifier(Macro.Name))
    return std::nullopt;
  const SourceLocation Loc = Macro.Definition->getDefinitionLoc();
  if (const std::optional<Site> At = Unit.Sources.spellingSite(Loc)) {
    const auto Directive = At->source().directiveAround(At->Token);
    if (!Directive || isReserved(Macro.Name))
      return std::nullopt;
    return writtenText(*At->File, *Directive, Placed.ByFile[At->File]);
  }
  if (!Unit.Context.getSourceManager().isWrittenInCommandLineFile(Loc))
    return isLimitMacro(Macro.Name) || !Unit.Sources.spellingSite(Macro.Loc)
               ? std::optional("")
               : std::nullopt;
  if (Macro.Definition->isFunctionLike() || isReserved(Macro.Name))
    return std::nullopt;
  std::string Text = "#define " + Macro.Name.str();
  for (const auto [Index, Part] : llvm::enumerate(Macro.Definition->tokens()))
    Text += (Index == 0 || Part.hasLeadingSpace() ? " " : "") +
            Unit.PP.getSpelling(Part);
  return Text;
}

std::optional<std::string> Speller::fold(TokenRange Use,
                                         llvm::ArrayRef<Splice> Splices) {
  const std::optional<WrittenRange> Whole = Stream.expansionOf(Use);
  if (!Whole)
    return std::nullopt;
  const SourceFile &File = *Whole->File;
  const TokenRange Range = tokensOf(*Whole);
  const auto Involved = llvm::make_range(Uses.lower_bound({&File, Range.First}),
                                         Uses.upper_bound({&File, Range.Last}));
  if (isLimitMacro(File.Source[Range.First]) && !Involved.empty() &&
      !Stream.Unit.Sources.spellingSite(
          Involved.begin()->second->Definition->getDefinitionLoc()))
    return File.Source[Range.First].str();

  Placement Placed;
  if (!place(Use, Splices, Placed) ||
      llvm::any_of(llvm::seq_inclusive(Range.First, Range.Last),
                   [&](TokenIndex Index) {
                     return File.Source.directiveAround(Index).has_value();
                   }))
    return std::nullopt;
  MacroTable Needed;
  for (const auto &[At, Macro] : Involved) {
    const std::optional<std::string> Text = define(*Macro, Placed);
    const auto *Known = Macros.find(Macro->Name.str());
    if (!Text || (Known != Macros.end() && Known->second != *Text))
      return std::nullopt;
    if (!Text->empty())
      Needed[Macro->Name.str()] = *Text;
  }
  for (const auto &Definition : Needed)
    Macros.insert(Definition);
  return writtenText(File, Range, Placed.ByFile[&File]);
}

std::string Speller::spell(TokenRange Range, llvm::ArrayRef<Splice> Splices,
                           const SourceFile *Shown) {
  // The splices inside each macro use, and the uses that one cuts into.
  std::map<TokenIndex, std::vector<Splice>> Inside;
  std::set<TokenIndex> Cut;
  const auto UseWithin = [&](const Splice &Item) {
    const auto Use = Stream.macroUseAround(Item.Range.First);
    return Use && isInside(Item.Range, *Use) && !isInside(*Use, Item.Range)
               ? Use
               : std::nullopt;
  };
  for (const Splice &Item : Splices) {
    if (const auto Use = UseWithin(Item)) {
      Inside[Use->First].push_back(Item);
      continue;
    }
    for (const TokenIndex End : {Item.Range.First, Item.Range.Last})
      if (const auto Use = Stream.macroUseAround(End);
          Use && (Item.Text || !isInside(*Use, Item.Range)))
        Cut.insert(Use->First);
  }

  std::map<TokenIndex, Marks::Reading> Folded;
  std::vector<bool> IsReplaced(Range.Last - Range.First + 1);
  for (const Splice &Item : Splices)
    if (Item.Text && !UseWithin(Item))
      for (TokenIndex Index = std::max(Item.Range.First, Range.First);
           Index <= std::min(Item.Range.Last, Range.Last); ++Index)
        IsReplaced[Index - Range.First] = true;
  for (TokenIndex Index = Range.First; Index <= Range.Last; ++Index) {
    const std::optional<TokenRange> Use = Stream.macroUseAround(Index);
    if (!Use)
      continue;
    if (isInside(*Use, Range) && !Cut.contains(Index) &&
        !IsReplaced[Index - Range.First])
      if (std::optional<std::string> Text = fold(*Use, Inside[Index]))
        Folded[Index] = {std::move(*Text), Use->Last};
    Index = Use->Last;
  }

  Marks Changes;
  for (const Splice &Item : Splices)
    if (const auto Use = UseWithin(Item); !Use || !Folded.contains(Use->First))
      Changes.add(Item);
  return Changes.weave(
      Range,
      [&](TokenIndex Index) {
        const auto Found = Folded.find(Index);
        return Found == Folded.end() ? Marks::Reading(Stream[Index], Index)
                                     : Found->second;
      },
      [&](TokenIndex Index) { return Stream.gapBefore(Index); },
      [&](TokenIndex Index) {
        return Stream.originIn(Shown, Stream.location(Index));
      });
}

} // namespace decuda::opencl
