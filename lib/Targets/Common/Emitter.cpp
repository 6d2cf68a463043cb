#include "decuda/Targets/Emitter.h"

#include "decuda/Mappings/Mappings.h"
#include "decuda/Targets/FastMath.h"

#include "clang/AST/ASTContext.h"

namespace decuda {

Diagnostic remarkAt(Site At, Reach Live, const char *Id, std::string Message,
                    std::string Hint) {
  if (Live == Reach::Dead)
    Message += " (in code that is not compiled)";
  return {.Id = Id,
          .Level = Live == Reach::Dead ? Severity::Note : Severity::Warning,
          .Offset = At.offset(),
          .Message = std::move(Message),
          .Hint = std::move(Hint)};
}

void Emitter::flag(Site At, Reach Live, const char *Id, std::string Message,
                   std::string Hint) {
  add(*At.File,
      {.Remark = remarkAt(At, Live, Id, std::move(Message), std::move(Hint))});
}

void Emitter::flag(clang::SourceLocation Loc, const char *Id,
                   std::string Message, std::string Hint) {
  std::optional<Site> At = Unit.Sources.spellingSite(Loc);
  At = At ? At : Unit.Sources.expansionSite(Loc);
  if (At)
    flag(*At, Reach::Active, Id, std::move(Message), std::move(Hint));
}

bool Emitter::wrap(clang::SourceRange Range, std::string Before,
                   std::string After, std::vector<std::string> Needs) {
  const std::optional<WrittenRange> Written = Unit.Sources.writtenRange(Range);
  if (Written)
    add(*Written->File,
        {.Rewrite =
             Edit::wrap(Written->Range, std::move(Before), std::move(After)),
         .Needs = std::move(Needs)});
  return Written.has_value();
}

std::string Emitter::spell(clang::QualType Type) const {
  clang::PrintingPolicy Policy = Unit.Context.getPrintingPolicy();
  Policy.SuppressUnwrittenScope = true;
  const std::string Printed = Type.getAsString(Policy);
  const Tokens Words(Printed);
  std::string Text;
  unsigned Position = 0;
  for (TokenIndex Index = 0; Index < Words.size(); ++Index) {
    const Entry *Mapping = Unit.Names.find(Words[Index]);
    const Rule *Chosen =
        Mapping && Mapping->Kind == NameKind::Type && Words[Index - 1] != "::"
            ? decuda::ruleFor(Mapping->Rules, Self.Name)
            : nullptr;
    if (!Chosen || !Chosen->Name)
      continue;
    Text += Span{Position, Words.span(Index).Begin}.in(Printed);
    Text += *Chosen->Name;
    Position = Words.span(Index).End;
  }
  return Text + Printed.substr(Position);
}

const Rule *Emitter::ruleFor(const NameUse &Use) const {
  // A macro's text may serve the host too.
  const Entry *Fast = Use.Mapping && Use.Facts.OnDevice &&
                              !Use.Loc.isMacroID() &&
                              !(Use.At.File && Use.At.File->isPortable())
                          ? fastForm(Unit, Use.Mapping->Name)
                          : nullptr;
  const Entry *Mapping = Fast ? Fast : Use.Mapping;
  const Rule *General =
      Mapping ? decuda::ruleFor(Mapping->Rules, Self.Name) : nullptr;
  return General ? &General->select(Use.Facts) : nullptr;
}

const Rule *Emitter::ruleFor(const Include &Item) const {
  const Entry *Mapping = Unit.Names.find(Item.Name);
  Mapping = Mapping ? Mapping : Unit.Names.findInLibrary(Item.Name);
  const Rule *Chosen =
      Mapping && Mapping->Kind == NameKind::Header && !Item.File
          ? decuda::ruleFor(Mapping->Rules, Self.Name)
          : nullptr;
  // The unit was read without the portable library.
  return Chosen && Mapping->InLibrary && !Chosen->Source.empty() ? nullptr
                                                                 : Chosen;
}

} // namespace decuda
