// Flags the headers and names of CUDA's libraries.

#include "PyTorch.h"
#include "decuda/Edit/Lines.h"
#include "decuda/Mappings/Mappings.h"
#include "decuda/Targets/Emitter.h"

namespace decuda {

void flagLibraryUse(Emitter &Out, const LibraryUse &Use) {
  const Entry *Known = Out.Unit.Names.findInLibrary(Use.Name);
  const Rule *Advice = Known ? ruleFor(Known->Rules, Out.Self.Name) : nullptr;
  if (!Advice || Advice->Unsupported.empty())
    Advice = ruleFor(Use.Owner->Rules, Out.Self.Name);
  // A library that this build leaves out is no part of the program.
  Out.flag(
      Use.At, Use.Live == Reach::Active ? Use.Live : Reach::Dead, id::Library,
      "'" + Use.Name + "': " +
          (Advice ? Advice->Unsupported : Use.Owner->Name + " is not migrated"),
      Advice ? Advice->Hint : "Replace it by hand");
}

static void noteHeader(Emitter &Out, const Include &Item) {
  const Entry *Known = Out.Unit.Names.findInLibrary(Item.Name);
  const Rule *Chosen = Known ? ruleFor(Known->Rules, Out.Self.Name) : nullptr;
  if (Chosen && !Chosen->Note.empty() && Item.Live == Reach::Active)
    Out.add(*Item.At.File,
            {.Remark = Diagnostic{.Id = id::ApiNote,
                                  .Level = Severity::Note,
                                  .Offset = Item.At.offset(),
                                  .Message =
                                      "'" + Item.Name + "': " + Chosen->Note}});
}

void flagLibraryHeaders(Emitter &Out) {
  checkPyTorch(Out);
  const Mappings &Names = Out.Unit.Names;
  for (const Include &Item : Out.Found.Includes) {
    const Library *Owner = Names.libraryOfHeader(Item.Name);
    if (Owner && Item.File && Item.File->isPortable())
      noteHeader(Out, Item);
    if (!Owner || Item.File || Names.find(Item.Name))
      continue;
    if (!Out.ruleFor(Item))
      flagLibraryUse(Out, {Owner, Item.Name, Item.At, Item.Live});
    if (Item.IsMissing && Item.Live == Reach::Active)
      Out.flag(Item.At, Item.Live, id::MissingHeader,
               "'" + Item.Name +
                   "' was not found, so this file was migrated only as far as "
                   "it parses",
               "Install " + Owner->Package +
                   " and name the CUDA toolkit with --cuda-path");
  }
}

bool hasLibraryWarning(const Emitter &Out, llvm::StringRef Path,
                       unsigned Offset) {
  return llvm::any_of(Out.Found.LibraryUses, [&](const LibraryUse &Use) {
    const SourceFile &File = *Use.At.File;
    return File.Path == Path && lineStart(File.Text, Use.At.offset()) ==
                                    lineStart(File.Text, Offset);
  });
}

void flagLibraries(Emitter &Out) {
  // The target's support code may stand in for a few of the names.
  std::set<std::pair<const SourceFile *, unsigned>> Served;
  for (const NameUse &Use : Out.Found.LibraryNames)
    if (const Rule *Chosen = Out.ruleFor(Use);
        Chosen && Chosen->Name && Chosen->Source.empty() && Use.At.File) {
      applyMapping(Out, Use, "");
      Served.emplace(Use.At.File, Use.At.offset());
    }
  for (const LibraryUse &Use : Out.Found.LibraryUses)
    if (!Served.contains({Use.At.File, Use.At.offset()}))
      flagLibraryUse(Out, Use);
  flagLibraryHeaders(Out);
}

} // namespace decuda
