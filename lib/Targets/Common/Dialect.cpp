// Corrects what nvcc accepts and the targets' compilers do not.

#include "decuda/Edit/Lines.h"
#include "decuda/Targets/Emitter.h"

namespace decuda {

/// Compilers based on Clang 18 or older want a positive count.
static void correctUnrolling(Emitter &Out, const SourceFile &File) {
  const Tokens &Source = File.Source;
  for (TokenIndex Index = 0; Index < Source.size(); ++Index) {
    if (Source[Index] != "unroll" || Source[Index - 1] != "pragma")
      continue;
    const TokenIndex Count = Index + (Source[Index + 1] == "(" ? 2 : 1);
    if (Source[Count] == "0" && Source.sameContext(Index, Count) &&
        (Source[Count + 1] == ")" || !Source.sameContext(Index, Count + 1)))
      Out.add(File, {.Rewrite = Edit::replace(Source.span(Count), "1")});
  }
}

/// The parse has left out the zeros of an array of variable length.
static void zeroByCall(Emitter &Out, const SourceFile &File, Span Zeros) {
  const Tokens &Source = File.Source;
  const TokenIndex First = Source.at(Zeros.Begin).value_or(0);
  const TokenIndex Close = Source.at(Zeros.End - 1).value_or(0);
  TokenIndex Array = First - 1;
  while (Source[Array] == "]")
    Array = Source.matchingBracket(Array).value_or(0) - 1;
  const std::string Name = Source[Array].str();
  if (Source[Close + 1] == ";")
    Out.add(File,
            {.Rewrite = Edit::replace(
                 {Source.span(First - 1).End, Source.span(Close).End},
                 "; __builtin_memset(" + Name + ", 0, sizeof " + Name + ")")});
  else
    Out.flag({&File, First}, Reach::Active, id::UnsupportedCode,
             "only GCC initialises an array of variable length",
             "Declare it in a statement of its own, and migrate again");
}

void correctDialect(Emitter &Out) {
  for (const auto &[At, Words] : Out.Unit.Record.Added)
    if (Words.size() == 1 && !Words[0].starts_with("__"))
      Out.add(*At.File, {.Rewrite = Edit::wrap(At.span(), Words[0] + " ", "")});
  for (const auto &[At, Name] : Out.Unit.Record.Renamed)
    Out.add(*At.File, {.Rewrite = Edit::replace(At.span(), Name)});
  for (const SourceFile *File : Out.Unit.Sources.files()) {
    correctUnrolling(Out, *File);
    if (const auto Blanked = Out.Unit.Record.Blanked.find(File->Path);
        Blanked != Out.Unit.Record.Blanked.end())
      for (const Span Range : Blanked->second)
        if (Range.in(File->Text).ends_with("}"))
          zeroByCall(Out, *File, Range);
    for (const unsigned Offset : falseSplices(File->Text))
      Out.add(*File, {.Rewrite = Edit::wrap({Offset, Offset + 1}, "",
                                            SpliceStopper.str())});
  }
}

} // namespace decuda
