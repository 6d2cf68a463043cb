// All programs are linked once more for each switch, and the graphs are laid
// over each other. Where an entity differs, its versions become one function
// with `#[cfg]` on some statements, or else items that share a name.

#include "Features.h"

#include "Branches.h"

#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"

namespace decuda::rust {
namespace {

/// Each costs a link.
constexpr size_t MostFeatures = 8;

/// Those that all units have in one state, and have translated if they had to.
std::vector<Feature> agreedSwitches(const std::vector<Program> &All,
                                    llvm::StringRef TargetName) {
  std::map<std::string, std::pair<FlippedUnit::Outcome, bool>> Known;
  for (const Program &Next : All)
    for (const UnitResult *Unit : Next.Members)
      for (const auto &[Macro, Flip] :
           Unit->Emissions.find(TargetName)->second.Flips) {
        auto &[Result, WasSet] =
            Known.try_emplace(Macro, Flip.Result, Flip.WasSet).first->second;
        Result = WasSet == Flip.WasSet ? std::max(Result, Flip.Result)
                                       : FlippedUnit::Refused;
      }
  std::set<std::string> Taken = {"cuda", "default", "spirv"};
  std::vector<Feature> Agreed;
  for (const auto &[Macro, State] : Known) {
    std::string Name = llvm::StringRef(Macro).lower();
    llvm::replace(Name, '_', '-');
    if (State.first == FlippedUnit::Translated &&
        llvm::all_of(
            Name,
            [](char Byte) { return llvm::isAlnum(Byte) || Byte == '-'; }) &&
        Taken.insert(Name).second)
      Agreed.push_back({Macro, Name, State.second});
  }
  return Agreed;
}

/// What makes nodes of two graphs versions of each other. The number tells
/// those of one graph apart.
using EntityKey = std::pair<std::tuple<llvm::StringRef, llvm::StringRef,
                                       Item::Kind, bool, const UnitResult *>,
                            size_t>;

std::vector<EntityKey> keysOf(const Graph &Whole) {
  std::map<EntityKey::first_type, size_t> Counts;
  std::vector<EntityKey> Keys;
  for (const Node &Next : Whole.Nodes) {
    const Item &Source = *Next.Source;
    const EntityKey::first_type Key(Source.Id, Source.File, Source.What,
                                    Source.IsFromDeviceParse,
                                    Source.IsPerUnit ? Next.Unit : nullptr);
    Keys.emplace_back(Key, Counts[Key]++);
  }
  return Keys;
}

auto warningsIn(const Graph &Whole) {
  std::set<std::tuple<llvm::StringRef, unsigned, llvm::StringRef>> Found;
  for (const Node &Next : Whole.Nodes)
    for (const auto &[Path, Problem] : Next.Source->Problems)
      if (Next.IsReachable && Problem.Level != Severity::Note)
        Found.emplace(Path, Problem.Offset, Problem.Message);
  return Found;
}

bool isSameCode(const Node &A, const Node &B) {
  return A.Source->Text == B.Source->Text && A.References == B.References;
}

bool sharePlainName(const Node &A, const Node &B) {
  const auto Traits = [](const Node &Next) {
    const Item &Source = *Next.Source;
    // The user of a macro that indexes has to import the trait.
    const bool Indexes =
        Next.isMacro() && llvm::StringRef(Source.Text).contains(IndexTrait);
    return std::tuple(Indexes, Source.What, Source.IsDeclaration,
                      Source.IsKernel, Next.isMacro(), Next.IsOnGpu,
                      llvm::StringRef(Source.File),
                      llvm::ArrayRef(Source.Names).take_front());
  };
  return A.Source->What == Item::Function &&
         (A.isMacro() || !A.Source->IsDeclaration) && Traits(A) == Traits(B);
}

/// Without the comments for branches that another version has as code.
std::string withoutOpened(llvm::StringRef Text, llvm::ArrayRef<Node> Versions) {
  std::string Kept;
  std::string Branch;
  for (const llvm::StringRef Line : llvm::split(Text, '\n')) {
    if (Line.ends_with(mark::LeftOut)) {
      Branch += Line.str() + "\n";
      continue;
    }
    if (llvm::all_of(Versions, [&](const Node &Other) {
          return llvm::StringRef(Other.Source->Text).contains(Branch);
        }))
      Kept += Branch;
    Branch.clear();
    Kept += Line.str() + "\n";
  }
  Kept.pop_back();
  return Kept;
}

/// The text with the references of From as indices into Table.
std::string renumbered(llvm::StringRef Text, const Node &From,
                       std::vector<Node *> &Table) {
  std::string Result = Text.split(mark::Reference).first.str();
  for (llvm::StringRef Rest :
       llvm::drop_begin(llvm::split(Text, mark::Reference))) {
    size_t Index = 0;
    Rest.consumeInteger(10, Index);
    if (!llvm::is_contained(Table, From.References[Index]))
      Table.push_back(From.References[Index]);
    Result += mark::Reference +
              std::to_string(llvm::find(Table, From.References[Index]) -
                             Table.begin()) +
              Rest.str();
  }
  return Result;
}

/// A function with `unsafe` blocks cannot have statements that count on the
/// whole of it being unsafe.
bool agreeOnBlocks(llvm::ArrayRef<Node> Versions) {
  const auto HasBlocks = [](const Node &Next) {
    return llvm::is_contained(Next.Source->Text, mark::UnsafeBlock);
  };
  return llvm::none_of(Versions, HasBlocks) ||
         llvm::all_of(Versions, [&](const Node &Next) {
           return HasBlocks(Next) ||
                  (!Next.IsUnsafe && llvm::none_of(Next.References, isCode));
         });
}

class GraphOverlay {
public:
  explicit GraphOverlay(Graph &Whole) : Whole(Whole) {
    for (auto [Key, Next] : llvm::zip(keysOf(Whole), Whole.Nodes)) {
      ByKey[Key] = &Next;
      Versions.emplace_back(1, Next).front().In = FirstSetting;
    }
  }

  /// Does nothing unless the feature changes some code, and is sure to work.
  void add(const Feature &Switch, Graph Other) {
    const std::vector<EntityKey> Keys = keysOf(Other);
    const size_t Known = Whole.Nodes.size();
    const std::vector<Node *> Places = placesFor(Other, Keys);
    relink(Other, [&](Node *&Link) {
      Link = Link ? Places[Link->Number - 1] : nullptr;
    });
    bool Differs = Whole.Nodes.size() > Known;
    bool Fits = llvm::set_is_subset(warningsIn(Other), Warnings) &&
                llvm::equal(Whole.Entries, Other.Entries);
    for (auto [Place, Next] : llvm::zip(Places, Other.Nodes))
      if (const size_t Index = Place->Number - 1; Index < Known) {
        Differs |= !isSameCode(Next, Versions[Index].front());
        Fits &= goesWith(Next, Versions[Index]);
      }
    if (!Differs || !Fits) {
      Whole.Nodes.resize(Known);
      return;
    }
    Versions.resize(Whole.Nodes.size());
    for (auto [Key, Place, Next] : llvm::zip(Keys, Places, Other.Nodes)) {
      if (Place->Number > Known)
        ByKey[Key] = Place;
      Next.In = settingOf(Whole.Features.size());
      Versions[Place->Number - 1].push_back(std::move(Next));
    }
    Whole.Features.push_back(Switch);
  }

  void finish() {
    if (Whole.Features.empty())
      return;
    for (const auto [Index, Own] : llvm::enumerate(Versions))
      join(Whole.Nodes[Index], Own);
    spreadUnsafety(Whole);
  }

private:
  Node &append(const Node &Next) {
    Node &Added = Whole.Nodes.emplace_back(Next);
    Added.Number = Whole.Nodes.size();
    return Added;
  }

  /// The node of Whole that each of Other's is a version of, new ones included.
  std::vector<Node *> placesFor(const Graph &Other,
                                llvm::ArrayRef<EntityKey> Keys) {
    std::vector<Node *> Places;
    for (const EntityKey &Key : Keys)
      Places.push_back(ByKey.contains(Key) ? ByKey.at(Key) : nullptr);
    // A function has another id if the switch changes its parameters' types.
    const std::set<Node *> Taken(Places.begin(), Places.end());
    std::vector<Node *> Spare;
    for (Node &Next : Whole.Nodes)
      if (!Taken.contains(&Next))
        Spare.push_back(&Next);
    for (auto [Place, Next] : llvm::zip(Places, Other.Nodes)) {
      if (Place)
        continue;
      const auto Alike = llvm::find_if(Spare, [&](const Node *Old) {
        return Old && sharePlainName(*Old, Next);
      });
      Place =
          Alike == Spare.end() ? &append(Next) : std::exchange(*Alike, nullptr);
    }
    return Places;
  }

  /// All versions go to the GPU if one does, and the others may not build
  /// there.
  static bool goesWith(const Node &Next, llvm::ArrayRef<Node> Known) {
    const auto All = [&](auto Test) { return llvm::all_of(Known, Test); };
    return Next.Owner == Known.front().Owner &&
           Next.Source->TakesArguments ==
               Known.front().Source->TakesArguments &&
           (All([&](const Node &Old) { return Old.IsOnGpu == Next.IsOnGpu; }) ||
            All([&](const Node &Old) { return isSameCode(Old, Next); }));
  }

  void join(Node &Entity, llvm::ArrayRef<Node> Own) {
    const size_t Number = Entity.Number;
    Entity = Own.front();
    Entity.Number = Number;
    std::vector<Node> Distinct;
    for (const Node &Next : Own) {
      for (const auto Flag : {&Node::IsPublic, &Node::IsUnsafe, &Node::IsOnGpu,
                              &Node::IsUsedByOtherFile})
        Entity.*Flag |= Next.*Flag;
      Entity.In |= Next.In;
      const auto Same = llvm::find_if(
          Distinct, [&](const Node &Old) { return isSameCode(Old, Next); });
      if (Same == Distinct.end())
        Distinct.push_back(Next);
      else
        Same->In |= Next.In;
    }
    Entity.NamedIn = Entity.In;
    if (Distinct.size() == 1 || mergeStatements(Entity, Distinct))
      return;
    for (const Node &Next : Distinct) {
      Node &Version = &Next == Distinct.data() ? Entity : append(Entity);
      Item &Source = Whole.Merged.emplace_back(*Next.Source);
      Source.Text = withoutOpened(Source.Text, Distinct);
      Version.Source = &Source;
      Version.Unit = Next.Unit;
      Version.References = Next.References;
      Version.IsReachable = Next.IsReachable;
      Version.In = Next.In;
      Version.Namesake = &Version == &Entity ? nullptr : &Entity;
    }
  }

  bool mergeStatements(Node &Entity, llvm::ArrayRef<Node> Distinct) {
    if (!agreeOnBlocks(Distinct))
      return false;
    Item Source = *Entity.Source;
    std::vector<Node *> Table;
    std::vector<TextVersion> Texts;
    for (const Node &Next : Distinct) {
      Texts.push_back(
          {Next.In, renumbered(withoutOpened(Next.Source->Text, Distinct), Next,
                               Table)});
      llvm::set_union(Source.Locals, Next.Source->Locals);
    }
    std::optional<std::string> Text =
        mergeFunctions(std::move(Texts), Whole.Features);
    if (!Text)
      return false;
    Source.Text = std::move(*Text);
    Entity.Source = &Whole.Merged.emplace_back(std::move(Source));
    Entity.References = std::move(Table);
    return true;
  }

  Graph &Whole;
  const decltype(warningsIn(Whole)) Warnings = warningsIn(Whole);
  std::map<EntityKey, Node *> ByKey;
  /// For each node of Whole, with links into Whole.
  std::vector<std::vector<Node>> Versions;
};

} // namespace

void addFeatures(Graph &Whole, const std::vector<Program> &All,
                 llvm::StringRef TargetName) {
  const std::vector<Feature> Agreed = agreedSwitches(All, TargetName);
  if (Agreed.empty())
    return;
  GraphOverlay Joined(Whole);
  for (const Feature &Switch :
       llvm::ArrayRef(Agreed).take_front(MostFeatures)) {
    Graph Other = joinItems(All, TargetName, Switch.Macro);
    classify(Other);
    Joined.add(Switch, std::move(Other));
  }
  Joined.finish();
}

} // namespace decuda::rust
