// Takes nvcc's flags, CUDA's libraries and the toolkit's folders out of lists.

#include "Names.h"
#include "Rules.h"
#include "decuda/OwnBuild/Nvcc.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda::cmake {
namespace {

class ListEditor {
public:
  ListEditor(Draft &Change, const Context &In, const ListPlace &Place)
      : Change(Change), Item(Change.Item), Project(In.Project), Place(Place),
        List(splitWords(Item, Place.Part, Place.BlanksSplit)) {}

  void run() {
    for (llvm::ArrayRef<Word> Rest = List.Words; !Rest.empty();) {
      const Word &Next = Rest.front();
      if (belongsToCuda(Next)) {
        Change.drop(Next.Range);
        if (&Next != List.Words.data() &&
            llvm::is_contained(
                {"debug", "optimized", "general", "-isystem", "-I", "-L"},
                (&Next - 1)->Text))
          Change.drop((&Next - 1)->Range);
        Rest = Rest.drop_front();
      } else {
        Rest = Rest.drop_front(isNvccFlag(Next) ? rewriteFlag(Rest) : 1);
      }
    }
    for (const Span Group : List.Groups) {
      auto Inside = llvm::make_filter_range(List.Words, [&](const Word &Next) {
        return Group.contains(Next.Range);
      });
      if (!Inside.empty() && llvm::all_of(Inside, [&](const Word &Next) {
            return Change.isDropped(Next.Range);
          }))
        Change.drop(Group);
    }
  }

private:
  bool belongsToCuda(const Word &Next) const {
    if (Project.isTarget(Next.Text))
      return false;
    return isSurelyCudaLibrary(Next.Text) ||
           Project.leadsToToolkit(Next.Text) ||
           (Place.Kind == ListKind::Libraries &&
            (isCudaLibrary(Next.Text) || Project.isThrustTarget(Next.Text)));
  }

  bool isNvccFlag(const Word &Next) const {
    if (!Next.Text.starts_with("-"))
      return false;
    return Place.Kind == ListKind::NvccFlags || Next.isForCuda() ||
           isOnlyNvccFlag(Next.Text) ||
           Next.Text.ltrim('-').starts_with("arch=") ||
           (Place.Kind == ListKind::Options &&
            llvm::is_contained({"-G", "-dc", "-dlto", "--keep", "--threads"},
                               Next.Text));
  }

  /// Returns how many words it took.
  size_t rewriteFlag(llvm::ArrayRef<Word> Rest) {
    const Word &Flag = Rest.front();
    std::vector<std::string> Texts = {Flag.Text.str()};
    Word Value;
    size_t ValueCount = 0;
    if (Rest.size() > 1 && Rest[1].Group == Flag.Group) {
      Value = Rest[1];
      ValueCount = 1;
      // A string of its own is one value, whatever blanks it has.
      const Argument &Holder = Item.Arguments[Value.Argument];
      if (Value.Argument != Flag.Argument && Holder.isQuoted() &&
          Flag.Group == 0 && !Value.Text.starts_with("$<") &&
          !Holder.Text.contains(';') && !Flag.IsInSentence) {
        Value.Range = Holder.Range;
        Value.Text = Holder.Text;
        ValueCount = llvm::count_if(Rest, [&](const Word &Next) {
          return Next.Argument == Value.Argument;
        });
      }
      Texts.push_back(Value.Text.str());
    }
    std::optional<FlagRewrite> Rewrite = rewriteNvccFlag(Texts);
    if (!Rewrite)
      return 1;
    if (Item.Depth > 0 && matchesWholly("--?(use_fast_math|fmad|ftz|prec-div|"
                                        "prec-sqrt|default-stream)(=.*)?",
                                        Flag.Text))
      Change.note(
          Flag.Range.Begin,
          "this branch no longer turns '" + Flag.Text.str() +
              "' on or off: the sources keep what they were migrated with",
          "For the other choice, record the build with it and migrate the "
          "original again");
    // CMake says itself what to compile.
    llvm::erase(Rewrite->Words, "-c");
    const bool TakesValue = Rewrite->Count > 1;
    if (TakesValue)
      Change.drop(Flag.Range);
    const Word &Last = TakesValue ? Value : Flag;
    if (Rewrite->Words.empty())
      Change.drop(Last.Range);
    else
      Change.replace(Last.Range, spelled(Rewrite->Words, Last));
    return TakesValue ? ValueCount + 1 : 1;
  }

  /// The words, such that they stay apart where Old stood.
  std::string spelled(llvm::ArrayRef<std::string> Words,
                      const Word &Old) const {
    const Argument &Holder = Item.Arguments[Old.Argument];
    if (!Holder.isQuoted())
      return llvm::join(Words, " ");
    const bool IsSentence =
        Old.IsInSentence &&
        (Holder.Text.contains(' ') || Item.Name == "string") &&
        Old.Range != Holder.Range;
    const std::string Text = llvm::join(Words, IsSentence ? " " : ";");
    return Old.Range == Holder.Range ? '"' + Text + '"' : Text;
  }

  Draft &Change;
  const Command &Item;
  const Survey &Project;
  const ListPlace &Place;
  WordList List;
};

bool isListKeyword(llvm::StringRef Text) {
  return llvm::is_contained({"PRIVATE", "PUBLIC", "INTERFACE", "SYSTEM",
                             "BEFORE", "AFTER", "LINK_PRIVATE", "LINK_PUBLIC"},
                            Text);
}

/// Removes a command that has nothing left to say.
void tidyList(Draft &Change, Slice Part) {
  const Command &Item = Change.Item;
  const std::optional<Assignment> Sets = Item.assignment();
  const std::string Itself = Sets ? ("${" + Sets->Variable + "}").str() : "";
  bool HasDropped = false;
  bool KeepsItself = false;
  for (const Word &Next : splitWords(Item, Part, true).Words) {
    if (Change.isDropped(Next.Range))
      HasDropped = true;
    else if (Next.Text == Itself)
      KeepsItself = true;
    else if (Sets || !isListKeyword(Next.Text))
      return;
  }
  if (!HasDropped)
    return;
  const bool IsPlain = Part.End == Item.Arguments.size();
  if (!Sets || Sets->Appends || (KeepsItself && IsPlain))
    Change.remove();
  else if (!KeepsItself)
    Change.keepPlace(Part.Begin);
}

/// A macro of the project may hand its arguments on to any command.
void migrateCall(Draft &Change, const Context &In) {
  const Command &Item = Change.Item;
  bool HasLibraries = llvm::StringRef(Item.Name).contains("link");
  size_t Begin = 0;
  for (size_t End = 0; End <= Item.Arguments.size(); ++End) {
    const llvm::StringRef Text = Item.at(End);
    if (End < Item.Arguments.size() && !matchesWholly("[A-Z_]+", Text))
      continue;
    migrateList(Change, In,
                {{Begin, End},
                 HasLibraries ? ListKind::Libraries : ListKind::Unknown,
                 true});
    HasLibraries = Text.contains("LIB") || Text.contains("LINK") ||
                   Text.contains("DEP") ||
                   (HasLibraries && isListKeyword(Text));
    Begin = End + 1;
  }
  for (size_t Index = 0; Index < Item.Arguments.size(); ++Index)
    Change.keepPlace(Index);
}

} // namespace

void migrateList(Draft &Change, const Context &In, const ListPlace &Place) {
  ListEditor(Change, In, Place).run();
}

void migrateLists(Draft &Change, const Context &In) {
  const Command &Item = Change.Item;
  if (In.Project.isDefined(Item.Name)) {
    migrateCall(Change, In);
    return;
  }
  const std::optional<ListPlace> Place = In.Project.listOf(Item);
  // FindCUDA's rules have seen to its OPTIONS.
  if (!Place || Place->Kind == ListKind::Languages ||
      (Item.Name.starts_with("cuda_") && Place->Kind == ListKind::NvccFlags))
    return;
  // The text of a message or a help string is no list.
  if (Item.assignment() && Place->Kind == ListKind::Unknown &&
      matchesWholly(".*(MSG|MESSAGE|HELP|DOC|DESC|USAGE|COMMAND|CMD).*",
                    Item.assignment()->Variable.upper()))
    return;
  migrateList(Change, In, *Place);
  tidyList(Change, Place->Part);
}

} // namespace decuda::cmake
