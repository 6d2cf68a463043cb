#include "decuda/Frontend/CompileFlags.h"

#include "clang/Basic/Builtins.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace decuda {

std::optional<Language> languageOfPath(llvm::StringRef Path) {
  const llvm::StringRef Extension = llvm::sys::path::extension(Path);
  // The case matters only here, as it does to GCC.
  if (Extension == ".C")
    return Language::Cxx;
  return llvm::StringSwitch<std::optional<Language>>(Extension.lower())
      .Cases({".cu", ".cuh"}, Language::Cuda)
      .Cases({".cpp", ".cc", ".cxx", ".c++"}, Language::Cxx)
      .Case(".c", Language::C)
      .Default(std::nullopt);
}

bool isForLibraries(llvm::StringRef Macro) {
  static const llvm::Regex Setting(
      "^(_|(CUDA|CUB|CU|CCCL|THRUST|NV|HIP|ROCM|SYCL|DPCPP|ONEAPI|CL|GL|PSTL|"
      "TBB|DECUDA)_|(NDEBUG|NOMINMAX)$)");
  return Setting.match(Macro) || clang::Builtin::Context::isBuiltinFunc(Macro);
}

std::string CompileFlags::standardFor(Language Lang) const {
  const bool NamesCxx = llvm::StringRef(Standard).contains("++");
  if (Lang == Language::C)
    return NamesCxx ? "" : Standard;
  if (!NamesCxx)
    return "c++17";
  // CUDA's headers and every target's need at least C++11.
  return Standard.ends_with("98") || Standard.ends_with("03") ? "c++11"
                                                              : Standard;
}

} // namespace decuda
