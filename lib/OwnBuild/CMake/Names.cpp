#include "Names.h"

#include "decuda/OwnBuild/Nvcc.h"

#include "llvm/ADT/Twine.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace decuda::cmake {

static constexpr llvm::StringLiteral Packages =
    "(CUDA|CUDAToolkit|CCCL|Thrust|THRUST|CUB|cub|libcudacxx|NCCL|nccl|CUDNN|"
    "cuDNN|CuDNN|cudnn|NVML|NVTX|nvtx3|CUBLAS|cuBLAS)";

bool matchesWholly(const llvm::Twine &Pattern, llvm::StringRef Text) {
  return llvm::Regex(("^(" + Pattern + ")$").str()).match(Text);
}

bool isCudaPackage(llvm::StringRef Name) {
  return matchesWholly(Packages, Name);
}

bool isPackageVariable(llvm::StringRef Name) {
  return isCompilerVariable(Name) ||
         matchesWholly(
             Packages +
                 "_(([A-Za-z_]+_)?LIBRAR(Y|IES)(_DIRS?|_ROOT)?|INCLUDE_DIRS?|"
                 "BIN_DIR|TARGET_DIR|ROOT|TOOLKIT_(ROOT_DIR|INCLUDE|TARGET_DIR)"
                 "|"
                 "SDK_ROOT_DIR)|CMAKE_CUDA_(TOOLKIT_INCLUDE_DIRECTORIES|"
                 "IMPLICIT_(LINK|INCLUDE)_[A-Z]+|COMPILER_(TOOLKIT|LIBRARY)_"
                 "ROOT)",
             Name);
}

bool isCompilerVariable(llvm::StringRef Name) {
  return Name == "CMAKE_CUDA_COMPILER" ||
         Name == "CMAKE_CUDA_COMPILER_LOADED" ||
         Name == "CUDA_NVCC_EXECUTABLE" ||
         Name == "CUDAToolkit_NVCC_EXECUTABLE";
}

bool isCudaSetting(llvm::StringRef Name) {
  return Name.contains("CUDA") &&
         matchesWholly(
             "CMAKE_CUDA_(ARCHITECTURES|STANDARD|STANDARD_REQUIRED|EXTENSIONS|"
             "RUNTIME_LIBRARY|RESOLVE_DEVICE_SYMBOLS|COMPILER_LAUNCHER)|"
             "(CMAKE_)?CUDA_(SEPARABLE_COMPILATION|HOST_COMPILER)|"
             "CUDA_(PROPAGATE_HOST_FLAGS|VERBOSE_BUILD|USE_STATIC_CUDA_RUNTIME|"
             "ATTACH_VS_BUILD_RULE_TO_CUDA_FILE|64_BIT_DEVICE_CODE|"
             "HOST_COMPILATION_CPP|LINK_LIBRARIES_KEYWORD)|ENV[{]CUDA(CXX|"
             "HOSTCXX|ARCHS)[}]",
             Name);
}

std::optional<std::string> renamedFlagVariable(llvm::StringRef Name) {
  if (Name.consume_front("CMAKE_CUDA_FLAGS"))
    return ("DECUDA_FLAGS" + Name).str();
  if (Name.consume_front("CUDA_NVCC_FLAGS"))
    return ("DECUDA_OPTIONS" + Name).str();
  return std::nullopt;
}

bool isSurelyCudaLibrary(llvm::StringRef Word) {
  if (Word.contains("::"))
    return isCudaPackage(Word.split("::").first);
  if (Word.consume_front("-l"))
    return isCudaLibrary(Word);
  auto [Stem, Extension] = llvm::sys::path::filename(Word).split('.');
  Stem.consume_front("lib");
  return (Extension == "a" || Extension == "lib" ||
          Extension.starts_with("so")) &&
         isCudaLibrary(Stem);
}

} // namespace decuda::cmake
