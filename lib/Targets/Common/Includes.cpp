// Rewrites CUDA's includes, and finds the place for those that are added.

#include "decuda/Edit/Lines.h"
#include "decuda/Frontend/PyTorch.h"
#include "decuda/Mappings/Mappings.h"
#include "decuda/Support/Paths.h"
#include "decuda/Targets/Emitter.h"

namespace decuda {
namespace {

/// Libraries name their parameters N or Size, but hardly ever USE_DOUBLE.
bool mayNameSomethingElse(llvm::StringRef Macro) {
  return !Macro.contains('_') || Macro.upper() != Macro ||
         Macro.starts_with("MAX_") || Macro.starts_with("VEC_");
}

class IncludeRewriter {
public:
  explicit IncludeRewriter(Emitter &Out)
      : Out(Out), Main(Out.Unit.Sources.mainFile()) {}

  void run() {
    placePrologue();
    for (const Include &Item : Out.Found.Includes) {
      if (Item.File) {
        shieldFromMacros(Item);
        dropIfRepeated(Item);
        continue;
      }
      const Entry *Mapping = Out.Unit.Names.find(Item.Name);
      if (const Rule *Chosen = Out.ruleFor(Item))
        replace(Item, *Chosen);
      else if ((Mapping && Mapping->Kind == NameKind::Header) ||
               (Item.Owner == Origin::Cuda &&
                !Out.Unit.Names.libraryOfHeader(Item.Name)))
        flagUnknown(Item);
      // PyTorch's headers choose those of the compiler at hand.
      if (!Item.NeedsCudaHeader.empty() && !isPyTorchHeader(Item.Name))
        Out.flag(Item.At, Item.Live, id::OutsideRoot,
                 "the system header '" + Item.Name + "' includes '" +
                     Item.NeedsCudaHeader + "', and is not migrated",
                 "Name its folder with -I to make it part of the project");
    }
  }

private:
  /// nvcc reads its runtime header before the file, so the prologue must come
  /// before the file's own macros and headers too.
  void placePrologue() {
    const Tokens &Source = Main.Source;
    TokenIndex Next = 0;
    if (Source[1] == "pragma" && Source[2] == "once")
      Next = 3;
    else if (Source[1] == "ifndef" && Source[4] == "define" &&
             Source[2] == Source[5] && Source[6] == "#" &&
             Main.Path.ends_with("h"))
      Next = 6;
    Prologue &Place = Out.Result.Includes;
    Place.Offset = contentStart(Main.Text);
    if (Next > 0)
      Place.Offset = nextLineStart(Main.Text, Source.span(Next - 1).End);
    if (Source[Next] == "#" && Source[Next + 1] == "include")
      Place.Offset = Source.insertionPoint(Source.span(Next).Begin);
    else
      skipOpeningComment(Next, Place);

    for (const std::string &Macro : Out.Unit.Record.EarlyMacros)
      if (mayNameSomethingElse(Macro))
        Place.Hidden.insert(Macro);
    if (!Place.Hidden.empty())
      return;
    bool AwaitsRuntime = Out.Unit.Request.Lang == Language::Cuda;
    for (const Include &Item : Out.Found.Includes) {
      if (Item.At.File != &Main)
        continue;
      if (Item.At.Token != Next || Item.File)
        break;
      // In ROCm 5.2, hip_complex.h read first makes float2::x a class.
      if (Item.Owner == Origin::Cuda && std::exchange(AwaitsRuntime, false) &&
          !becomesRuntime(Item))
        break;
      const TokenIndex Last = directiveOf(Item).Last;
      Next = Last + 1;
      Leading.insert(Item.At);
      const unsigned End = nextLineStart(Main.Text, Source.span(Last).End);
      if (Item.Owner == Origin::Cuda && Source.insertionPoint(End) == End)
        Place.Offset = End;
    }
  }

  /// Our portable code has names that the header it replaces did not have, so
  /// it is read in the prologue, before the program defines them as macros.
  void shieldFromMacros(const Include &Item) {
    if ((Item.FollowsMacros || Item.IsNested) && !Item.At.File->isPortable() &&
        isWithin(Item.File->Path, BuiltInPortable))
      Out.need(Item.File->Path);
  }

  /// Many of a library's headers become one portable file.
  void dropIfRepeated(const Include &Item) {
    if (Item.File->isPortable() && !Item.At.File->isPortable() &&
        isRedundant(Item, Item.File->Path))
      Out.add(*Item.At.File,
              {.Anchor = Item.At.offset(),
               .Rewrite = Edit::replace(
                   widenToLines(Item.At.File->Text,
                                Item.At.source().span(directiveOf(Item))),
                   "")});
  }

  bool becomesRuntime(const Include &Item) const {
    const Rule *Chosen = Out.ruleFor(Item);
    return Chosen && Chosen->Name == Out.Self.RuntimeHeader;
  }

  /// A comment that a blank line follows is about the file, and stays first.
  void skipOpeningComment(TokenIndex First, Prologue &Place) const {
    const llvm::StringRef Text = Main.Text;
    const unsigned End = First < Main.Source.size()
                             ? Main.Source.span(First).Begin
                             : Text.size();
    Place.NeedsBlankLine = true;
    for (unsigned Line = Place.Offset, Next = nextLineStart(Text, Line);
         Line < Next && Next <= End;
         Line = Next, Next = nextLineStart(Text, Line))
      if (Text.slice(Line, Next).trim().empty() &&
          Main.Source.insertionPoint(Next) == Next)
        Place.Offset = Next;
  }

  static TokenRange directiveOf(const Include &Item) {
    return Item.At.source()
        .directiveAround(Item.At.Token)
        .value_or(TokenRange());
  }

  void flagUnknown(const Include &Item) {
    Out.flag(Item.At, Item.Live, id::UnknownApi,
             "no mapping gives '" + Item.Name + "' a " + Out.Self.Title.str() +
                 " counterpart",
             "Replace the include by hand, or add a rule with --mappings");
  }

  void replace(const Include &Item, const Rule &Chosen) {
    // In a dead branch.
    if (!Chosen.Source.empty())
      return;
    if (!Chosen.Name) {
      Out.flag(Item.At, Item.Live, id::UnsupportedApi,
               "'" + Item.Name + "': " + Chosen.Unsupported, Chosen.Hint);
      return;
    }
    if (Item.Live == Reach::Active)
      Out.Result.Links.insert(Chosen.Links.begin(), Chosen.Links.end());
    const SourceFile &File = *Item.At.File;
    const std::string &Name = *Chosen.Name;
    const Span Directive = File.Source.span(directiveOf(Item));
    Change Result{.Anchor = Item.At.offset(), .Needs = Chosen.Includes};
    if (Name.empty() || isRedundant(Item, Name)) {
      Result.Rank = Strength::Preferred;
      Result.Rewrite = Edit::replace(widenToLines(File.Text, Directive), "");
    } else if (Item.Owner == Origin::Library && Name == Item.Name) {
      // The library's counterpart has the same header.
    } else if (Item.Written.size() > 0) {
      Result.Rewrite = Edit::replace(Item.Written, '<' + Name + '>');
    } else {
      Result.Rewrite = Edit::replace(Directive, "#include <" + Name + '>');
    }
    if (Leading.contains(Item.At))
      Out.Result.Includes.Provided.insert(Name);
    // C++ headers cannot be read first inside extern "C" or a namespace, nor
    // where the program's macros are not hidden.
    if ((Item.IsNested ||
         (Item.Owner == Origin::Cuda && !Out.Result.Includes.Hidden.empty())) &&
        Item.Live == Reach::Active && !Name.empty())
      Result.Needs.push_back(Name);
    Out.add(File, std::move(Result));
  }

  bool isRedundant(const Include &Item, const std::string &Name) {
    if (Included.contains({Item.At.File, Name}))
      return true;
    if (!Item.IsConditional)
      Included.emplace(Item.At.File, Name);
    if (Item.At.File != &Main || Leading.contains(Item.At) ||
        Item.IsConditional || Name != Out.Self.RuntimeHeader ||
        Out.Unit.Request.Lang != Language::Cuda)
      return false;
    Out.need(Name);
    return true;
  }

  Emitter &Out;
  const SourceFile &Main;
  /// The main file's includes that come before anything of its own.
  std::set<Site> Leading;
  std::set<std::pair<const SourceFile *, std::string>> Included;
};

} // namespace

void rewriteIncludes(Emitter &Out) { IncludeRewriter(Out).run(); }

} // namespace decuda
