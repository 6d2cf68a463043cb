// Keeps one copy of each value, for all who have it.

#ifndef DECUDA_SUPPORT_POOL_H
#define DECUDA_SUPPORT_POOL_H

#include "llvm/ADT/STLExtras.h"

#include <memory>
#include <mutex>
#include <unordered_map>
#include <vector>

namespace decuda {

template <typename Value>
using SharedList = std::vector<std::shared_ptr<const Value>>;

/// Safe from several threads.
template <typename Value> class Pool {
public:
  /// Hash need not read all of a value.
  template <typename Hasher>
  SharedList<Value> share(std::vector<Value> Values, Hasher Hash) {
    SharedList<Value> Shared;
    Shared.reserve(Values.size());
    const std::scoped_lock Guard(Lock);
    for (Value &Next : Values) {
      SharedList<Value> &Alike = Known[Hash(Next)];
      const auto Same = llvm::find_if(
          Alike, [&](const auto &Other) { return *Other == Next; });
      Shared.push_back(
          Same != Alike.end()
              ? *Same
              : Alike.emplace_back(std::make_shared<Value>(std::move(Next))));
    }
    return Shared;
  }

private:
  std::mutex Lock;
  std::unordered_map<size_t, SharedList<Value>> Known;
};

} // namespace decuda

#endif
