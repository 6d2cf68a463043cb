// What the temporary folder of a recording holds. The preloaded library shares
// these names, so this header includes nothing.

#ifndef DECUDA_LIB_RECORD_LAYOUT_H
#define DECUDA_LIB_RECORD_LAYOUT_H

namespace decuda::layout {

/// Every process of the build loads it.
constexpr const char *Library = "preload.so";
/// Runs in place of a compiler or an archiver, which is its first argument.
constexpr const char *Interceptor = "intercept";
constexpr const char *Toolkit = "cuda";
/// A line for each compile, link and archive, in the order of their ends.
constexpr const char *Steps = "steps";
/// A line for each run of a program that is only a stand-in.
constexpr const char *Runs = "runs";

/// Has a file for each path that the build changes, which holds that path.
constexpr const char *Journal = "journal";
/// Beside such a file: what was at the path before, if anything.
constexpr const char *BeforeSuffix = ".before";
/// Beside such a file: a compiler or an archiver wrote to the path.
constexpr const char *ProductSuffix = ".product";

/// Set below the interceptor, where nothing more is intercepted. Its value is
/// MakesProducts if what is written there is to be taken away again.
constexpr const char *InToolVariable = "DECUDA_RECORDED_TOOL";
constexpr const char *MakesProducts = "products";

} // namespace decuda::layout

#endif
