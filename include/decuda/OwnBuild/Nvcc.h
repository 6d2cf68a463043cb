// What becomes of nvcc's flags and CUDA's libraries in a build file.

#ifndef DECUDA_OWNBUILD_NVCC_H
#define DECUDA_OWNBUILD_NVCC_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>
#include <vector>

namespace decuda {

struct FlagRewrite {
  /// How many words it takes: the flag, and its value if that stands apart.
  size_t Count = 1;
  /// What GCC and Clang take in their place; often nothing.
  std::vector<std::string> Words;
};

/// For the flag that Words start with; nothing if it is to stay. The words may
/// hold the build's variables. Floating-point flags are dropped, since the
/// recipe gives each source its own. -dc becomes -c.
std::optional<FlagRewrite> rewriteNvccFlag(llvm::ArrayRef<std::string> Words);

/// Whether no other common program has a flag of this spelling, so that it is
/// nvcc's wherever it stands. That holds for -gencode, but not for -G.
bool isOnlyNvccFlag(llvm::StringRef Word);

/// Their names after -l, as a regular expression that CMake can read too.
inline constexpr llvm::StringLiteral CudaLibraryPattern =
    "cuda|nvidia-ml|(cudart|cudadevrt|cublas|cublasLt|cufft|cufftw|curand|"
    "cusparse|cusolver|cudnn|cufile|culibos|cupti|nvrtc|nvToolsExt|nvJitLink|"
    "nvjpeg|nccl|npp[cis][a-z]*)(_static.*|_device)?";

/// By its name after -l.
bool isCudaLibrary(llvm::StringRef Name);

/// Whether a literal path leads into a toolkit, as /usr/local/cuda/lib64 does.
bool isToolkitPath(llvm::StringRef Path);

} // namespace decuda

#endif
