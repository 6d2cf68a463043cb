// What an item takes on from those that it refers to, or that refer to it.
//
// If a kernel calls f, and f calls a g that follows a raw pointer, then f is
// unsafe because of g, and both are built for the GPU because of the kernel.

#include "Graph.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

namespace decuda::rust {
namespace {

using Edges = llvm::DenseMap<const Node *, std::vector<Node *>>;

/// Sets the flag of every node that an edge leads to from one that has it.
void spread(Graph &Whole, bool Node::*Flag, const Edges &Onward) {
  std::vector<const Node *> Pending;
  for (const Node &Next : Whole.Nodes)
    if (Next.*Flag)
      Pending.push_back(&Next);
  while (!Pending.empty()) {
    const auto Found = Onward.find(Pending.back());
    Pending.pop_back();
    if (Found != Onward.end())
      for (Node *Next : Found->second)
        if (Next && !std::exchange(Next->*Flag, true))
          Pending.push_back(Next);
  }
}

/// Whether it needs no library, and so no attribute to keep it from the GPU.
bool isPlainData(const Node &Entity) {
  const Item &Source = *Entity.Source;
  const bool IsEnumerator = Source.What == Item::Method &&
                            Source.Text.starts_with("pub const") &&
                            Entity.Owner && Entity.Owner->IsOnGpu;
  return (Source.What == Item::Type || Source.What == Item::Constant ||
          IsEnumerator) &&
         llvm::all_of(Source.Libraries,
                      [](const auto &Path) { return Path.first == "core"; }) &&
         llvm::all_of(Entity.References,
                      [](const Node *Part) { return Part && Part->IsOnGpu; });
}

/// A function is private if a public item leads to it. Any other is public, so
/// rustc does not call it dead code.
void findPublic(Graph &Whole) {
  llvm::DenseSet<const Node *> Referred;
  for (Node &Next : Whole.Nodes) {
    const Item &Source = *Next.Source;
    Next.IsPublic |= !llvm::is_contained(Source.Text, mark::Unsafe) ||
                     Source.IsKernel ||
                     (Source.What == Item::Method && !Next.IsUnsafe);
    for (Node *Other : Next.References)
      if (Other) {
        Referred.insert(Other);
        Other->IsUsedByOtherFile |= Other->Source->File != Source.File;
      }
  }
  // The names in a macro are looked up where it is used.
  for (const Node &Next : Whole.Nodes)
    for (Node *Other : Next.References)
      if (Other && Next.isMacro())
        Other->IsUsedByOtherFile |= Next.IsUsedByOtherFile;
  std::vector<const Node *> Pending;
  for (Node &Next : Whole.Nodes) {
    Next.IsPublic |= !Referred.contains(&Next);
    if (Next.IsPublic)
      Pending.push_back(&Next);
  }
  llvm::DenseSet<const Node *> Reached;
  while (!Pending.empty()) {
    const Node *Next = Pending.back();
    Pending.pop_back();
    if (Next && Reached.insert(Next).second)
      llvm::append_range(Pending, Next->References);
  }
  for (Node &Next : Whole.Nodes)
    Next.IsPublic |= !Reached.contains(&Next);
}

} // namespace

void spreadUnsafety(Graph &Whole) {
  Edges Callers;
  for (Node &Next : Whole.Nodes) {
    const Item &Source = *Next.Source;
    for (const Node *Callee : Next.References)
      if (isCode(Callee) && !llvm::is_contained(Source.Text, mark::UnsafeBlock))
        Callers[Callee].push_back(&Next);
    if (Next.Namesake) {
      Callers[Next.Namesake].push_back(&Next);
      Callers[&Next].push_back(Next.Namesake);
    }
  }
  spread(Whole, &Node::IsUnsafe, Callers);
}

void classify(Graph &Whole) {
  Edges Needs;
  for (Node &Next : Whole.Nodes) {
    const Item &Source = *Next.Source;
    Next.IsUnsafe = Source.IsUnsafe;
    Next.IsOnGpu =
        Source.IsKernel || Source.IsInDeviceMemory || Source.IsDeviceOnly;
    std::vector<Node *> &Needed = Needs[&Next] = Next.References;
    Needed.push_back(Next.Owner);
    for (Node *Trait : Next.Implementations)
      if (llvm::all_of(Trait->References, [](const Node *Part) {
            return !isCode(Part) || Part->Source->IsForDevice;
          }))
        Needed.push_back(Trait);
  }
  spreadUnsafety(Whole);
  spread(Whole, &Node::IsOnGpu, Needs);
  // A file with nothing for the GPU is left out as a whole.
  std::set<llvm::StringRef> GpuFiles;
  for (const Node &Next : Whole.Nodes)
    if (Next.IsOnGpu)
      GpuFiles.insert(Next.Source->File);
  for (Node &Next : Whole.Nodes)
    Next.IsOnGpu |= GpuFiles.contains(Next.Source->File) && isPlainData(Next);
  spread(Whole, &Node::IsOnGpu, Needs);
  findPublic(Whole);
}

} // namespace decuda::rust
