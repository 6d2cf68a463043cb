#ifndef DECUDA_LIB_ANALYSIS_MACROS_H
#define DECUDA_LIB_ANALYSIS_MACROS_H

#include <string>

namespace clang {
class MacroInfo;
class Preprocessor;
} // namespace clang

namespace decuda {

/// The number that an object-like macro stands for, or "".
std::string macroValue(const clang::Preprocessor &PP,
                       const clang::MacroInfo *Macro);

} // namespace decuda

#endif
