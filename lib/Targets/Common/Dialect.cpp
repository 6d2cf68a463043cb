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

void correctDialect(Emitter &Out) {
  for (const Site &Name : Out.Unit.Record.LackTemplateKeyword)
    Out.add(*Name.File, {.Rewrite = Edit::wrap(Name.span(), "template ", "")});
  for (const SourceFile *File : Out.Unit.Sources.files()) {
    correctUnrolling(Out, *File);
    for (const unsigned Offset : falseSplices(File->Text))
      Out.add(*File, {.Rewrite = Edit::wrap({Offset, Offset + 1}, "",
                                            SpliceStopper.str())});
  }
}

} // namespace decuda
