// Rust has no overloading, and a module has no namespaces inside it. So each
// item gets the first of its names that tells it apart: `f` if it is alone, and
// else `f_i32` and `f_f32`.

#include "Modules.h"

#include "llvm/ADT/MapVector.h"

namespace decuda::rust {
namespace {

/// A pattern would take a local variable of this name for the item.
bool isMatchable(const Node &Entity) {
  return Entity.Source->What == Item::Constant ||
         Entity.Source->What == Item::Variable;
}

void nameScope(std::vector<Node *> Unnamed, const std::set<std::string> &Locals,
               std::set<std::string> &Taken) {
  const auto Take = [&](Node &Entity, const std::string &Name) {
    if ((isMatchable(Entity) && Locals.contains(Name)) ||
        !Taken.insert(Name).second)
      return false;
    Entity.Name = Name;
    return true;
  };
  size_t Levels = 0;
  for (const Node *Next : Unnamed)
    Levels = std::max(Levels, Next->Source->Names.size());
  for (size_t Level = 0; Level < Levels; ++Level) {
    const auto Wanted = [&](const Node *Entity) -> const std::string & {
      const std::vector<std::string> &Names = Entity->Source->Names;
      return Names[std::min(Level, Names.size() - 1)];
    };
    // Copies of one entity do not keep each other from its plain name.
    std::map<llvm::StringRef, std::set<llvm::StringRef>> Rivals;
    for (const Node *Next : Unnamed)
      Rivals[Wanted(Next)].insert(Next->Source->Id);
    llvm::erase_if(Unnamed, [&](Node *Next) {
      const std::string &Name = Wanted(Next);
      return Rivals[Name].size() == 1 &&
             (Take(*Next, Name) ||
              (Next->Source->IsFromDeviceParse && Name == snakeCase(Name) &&
               Take(*Next, snakeCase(Name + "_device"))));
    });
  }
  for (Node *Next : Unnamed) {
    const std::vector<std::string> &Names = Next->Source->Names;
    const std::string &Base = Names[Names.size() > 1 ? 1 : 0];
    const auto Numbered = [&](unsigned Count) {
      const std::string Name =
          llvm::StringRef(Base).rtrim('_').str() + "_" + std::to_string(Count);
      return Next->Source->What == Item::Type ? camelCase(Name) : Name;
    };
    for (unsigned Count = 1; !Take(*Next, Count == 1 ? Base : Numbered(Count));)
      ++Count;
  }
}

} // namespace

void nameNodes(Modules &All) {
  llvm::MapVector<const Node *, std::vector<Node *>> Methods;
  for (auto &[Source, Own] : All) {
    // A variable of the support crate's macros.
    Own.Locals = {"pending"};
    std::vector<Node *> Free;
    for (Node *Next : Own.Nodes) {
      Own.Locals.insert(Next->Source->Locals.begin(),
                        Next->Source->Locals.end());
      if (Next->Namesake)
        continue;
      if (Next->Source->What == Item::Method)
        Methods[Next->Owner].push_back(Next);
      else if (Next->Source->What != Item::Implementation)
        Free.push_back(Next);
    }
    nameScope(std::move(Free), Own.Locals, Own.Names);
  }
  for (auto &[Owner, Members] : Methods) {
    std::set<std::string> Taken;
    nameScope(std::move(Members), {}, Taken);
  }
  for (auto &[Source, Own] : All)
    for (Node *Next : Own.Nodes)
      if (Next->Namesake)
        Next->Name = Next->Namesake->Name;
}

} // namespace decuda::rust
