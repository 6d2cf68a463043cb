// The builds that a crate's features choose from: the migrated one, and that
// one with each switch flipped.
#ifndef DECUDA_TARGETS_RUST_CRATE_SETTINGS_H
#define DECUDA_TARGETS_RUST_CRATE_SETTINGS_H

#include "llvm/ADT/ArrayRef.h"

#include <string>

namespace decuda::rust {

struct Feature {
  std::string Macro;
  std::string Name;
  bool IsDefault = false;
};

/// The lowest bit is for the migrated build, and each other for a feature.
using SettingSet = unsigned;
inline constexpr SettingSet FirstSetting = 1, EverySetting = ~0U;

constexpr SettingSet settingOf(size_t Feature) { return 2U << Feature; }

/// The line that keeps what follows to these settings; empty if they are all.
std::string cfgLine(SettingSet In, llvm::ArrayRef<Feature> All);

/// For Cargo.toml's table of features.
std::string featureTable(llvm::ArrayRef<Feature> All);

/// Stops a build that flips several switches, which nothing has read together.
std::string combinationCheck(llvm::ArrayRef<Feature> All);

} // namespace decuda::rust

#endif
