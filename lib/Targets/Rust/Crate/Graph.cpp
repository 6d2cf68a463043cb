#include "Graph.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"

namespace decuda::rust {
namespace {

/// The items of one entity.
class Versions {
public:
  void add(Node &Next) {
    const Item &Source = *Next.Source;
    Node *&Slot = Source.IsDeclaration       ? Declared
                  : Source.IsFromDeviceParse ? ForDevice
                                             : ForHost;
    Slot = Slot ? Slot : &Next;
  }

  Node *definition(bool IsOnDevice) const {
    if (!ForHost || !ForDevice)
      return ForHost ? ForHost : ForDevice;
    const Item &Source = *ForHost->Source;
    const bool IsCode =
        Source.What == Item::Function || Source.What == Item::Method;
    return IsCode && (IsOnDevice || Source.IsDeviceOnly) ? ForDevice : ForHost;
  }

  Node *declaration() const { return Declared; }

private:
  Node *ForHost = nullptr;
  Node *ForDevice = nullptr;
  Node *Declared = nullptr;
};

const SharedList<Item> &itemsOf(const Emission &Emitted,
                                const std::string &Flipped) {
  const auto Flip = Emitted.Flips.find(Flipped);
  return Flip != Emitted.Flips.end() &&
                 Flip->second.Result == FlippedUnit::Translated
             ? Flip->second.Finished
             : Emitted.Finished.Items;
}

/// Makes a node of each item that one program needs.
class Resolver {
public:
  Resolver(const Program &Whole, llvm::StringRef TargetName,
           const std::string &Flipped, std::deque<Node> &Storage) {
    for (const UnitResult *Unit : Whole.Members)
      for (const Item &Source : llvm::make_pointee_range(
               itemsOf(Unit->Emissions.find(TargetName)->second, Flipped)))
        if (Source.What != Item::Comment)
          add(Storage.emplace_back(Node{&Source, Unit}));
    for (Node *Next : All)
      resolve(*Next);
  }

  /// Those that are written out, in order.
  std::vector<Node *> needed(bool IsLibrary) {
    std::vector<Node *> Plain;
    std::vector<Node *> Roots;
    for (Node *Next : All) {
      const Item &Source = *Next->Source;
      if (Source.IsDeclaration || Source.What == Item::Implementation ||
          find(Source.Id, *Next->Unit, false) != Next)
        continue;
      Plain.push_back(Next);
      Next->IsPublic = IsLibrary && Source.IsExternal;
      if (IsLibrary || Source.IsRoot || Source.RunsAtStartup)
        Roots.push_back(Next);
    }
    for (Node *Next : reach(std::move(Roots)))
      Next->IsReachable = true;
    const llvm::DenseSet<Node *> Reached = reach(std::move(Plain));
    llvm::erase_if(All, [&](Node *Next) { return !Reached.contains(Next); });
    return All;
  }

private:
  void add(Node &Next) {
    const Item &Source = *Next.Source;
    All.push_back(&Next);
    ByUnit[Next.Unit][Source.Id].add(Next);
    if (Source.IsExternal)
      External[Source.Id].add(Next);
    if (Source.What == Item::Implementation)
      Traits[Source.Owner].insert(Source.Id);
  }

  Node *find(llvm::StringRef Id, const UnitResult &Unit, bool IsOnDevice) {
    const Versions Own = ByUnit[&Unit].lookup(Id);
    const Versions Shared = External.lookup(Id);
    // C++ lets each file define the same class; Rust has to pick one.
    if (Node *Mine = Own.definition(false), *First = Shared.definition(false);
        Mine && First && Mine->Source->What == Item::Type &&
        Mine->Source->Text == First->Source->Text)
      return First;
    for (Node *Found :
         {Own.definition(IsOnDevice), Shared.definition(IsOnDevice),
          Shared.declaration(), Own.declaration()})
      if (Found)
        return Found;
    return nullptr;
  }

  void resolve(Node &User) {
    const Item &Source = *User.Source;
    const bool IsOnDevice = Source.IsFromDeviceParse || Source.IsDeviceOnly;
    for (const std::string &Id : Source.References) {
      Node *Found = find(Id, *User.Unit, IsOnDevice);
      Node *Adapter = ByUnit[User.Unit].lookup(adapterId(Id)).declaration();
      if (Adapter && Adapter->Source->Id != Source.Id &&
          Found->Source->Prototype != Adapter->Source->Prototype)
        Found = Adapter;
      User.References.push_back(Found);
    }
    if (!Source.Owner.empty())
      User.Owner = find(Source.Owner, *User.Unit, false);
    if (Source.What != Item::Type)
      return;
    for (const std::string &Id : Traits[Source.Id])
      if (Node *Found = find(Id, *User.Unit, false))
        User.Implementations.push_back(Found);
  }

  static llvm::DenseSet<Node *> reach(std::vector<Node *> Pending) {
    llvm::DenseSet<Node *> Reached;
    while (!Pending.empty()) {
      Node *Next = Pending.back();
      Pending.pop_back();
      if (!Next || !Reached.insert(Next).second)
        continue;
      llvm::append_range(Pending, Next->References);
      llvm::append_range(Pending, Next->Implementations);
      Pending.push_back(Next->Owner);
    }
    return Reached;
  }

  std::vector<Node *> All;
  std::map<const UnitResult *, llvm::StringMap<Versions>> ByUnit;
  llvm::StringMap<Versions> External;
  llvm::StringMap<std::set<std::string>> Traits;
};

using Classes = llvm::DenseMap<const Node *, size_t>;

/// Numbers the nodes in order, with one number for those of one key.
template <typename KeyOf>
size_t partition(llvm::ArrayRef<Node *> All, Classes &Numbers, KeyOf Key) {
  std::map<decltype(Key(*All.front())), size_t> Known;
  Classes Finer;
  for (const Node *Next : All)
    Finer[Next] = Known.try_emplace(Key(*Next), Known.size() + 1).first->second;
  Numbers = std::move(Finer);
  return Known.size();
}

/// Nodes are the same if their text is, and so is all that they refer to.
Classes findEquals(llvm::ArrayRef<Node *> All) {
  Classes Numbers;
  size_t Count = partition(All, Numbers, [](const Node &Next) {
    const Item &Source = *Next.Source;
    // These have one place in a program, wherever each unit has them.
    const bool IsPlaced =
        !Source.IsDeclaration && Source.What != Item::Implementation;
    return std::tuple(llvm::StringRef(Source.Id), llvm::StringRef(Source.Text),
                      IsPlaced ? llvm::StringRef(Next.Source->File) : "",
                      IsPlaced ? Next.Source->Offset : 0,
                      Source.IsPerUnit ? Next.Unit : nullptr);
  });
  for (size_t Before = 0; std::exchange(Before, Count) != Count;)
    Count = partition(All, Numbers, [&](const Node &Next) {
      std::vector<size_t> Key = {Numbers.at(&Next), Numbers.lookup(Next.Owner)};
      for (const Node *Other :
           llvm::concat<Node *const>(Next.References, Next.Implementations))
        Key.push_back(Numbers.lookup(Other));
      return Key;
    });
  return Numbers;
}

} // namespace

Graph joinItems(const std::vector<Program> &All, llvm::StringRef TargetName,
                const std::string &Flipped) {
  Graph Whole;
  std::deque<Node> Storage;
  std::vector<Node *> Needed;
  for (const Program &Next : All) {
    EntryPoints &Entry = Whole.Entries.emplace_back();
    for (Node *Part :
         Resolver(Next, TargetName, Flipped, Storage).needed(!Next.Main)) {
      Needed.push_back(Part);
      if (Part->Source->RunsAtStartup)
        Entry.Startup.push_back(Part);
      else if (Part->Unit == Next.Main && Part->Source->Id == "main")
        Entry.Main = Part;
    }
  }

  const Classes Numbers = findEquals(Needed);
  for (const Node *Next : Needed) {
    if (Numbers.at(Next) > Whole.Nodes.size())
      Whole.Nodes.emplace_back(*Next).Number = Numbers.at(Next);
    Whole.Nodes[Numbers.at(Next) - 1].IsReachable |= Next->IsReachable;
    Whole.Nodes[Numbers.at(Next) - 1].IsPublic |= Next->IsPublic ||
                                                  Next->Source->RunsAtStartup ||
                                                  Next->Source->Id == "main";
  }
  relink(Whole, [&](Node *&Link) {
    Link = Link ? &Whole.Nodes[Numbers.at(Link) - 1] : nullptr;
  });
  return Whole;
}

void relink(Graph &Whole, llvm::function_ref<void(Node *&)> Redirect) {
  for (Node &Next : Whole.Nodes) {
    llvm::for_each(Next.References, Redirect);
    llvm::for_each(Next.Implementations, Redirect);
    Redirect(Next.Owner);
  }
  for (EntryPoints &Entry : Whole.Entries) {
    Redirect(Entry.Main);
    llvm::for_each(Entry.Startup, Redirect);
  }
}

} // namespace decuda::rust
