#include "Packed.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Compression.h"
#include "llvm/Support/Error.h"

namespace decuda {
namespace {
namespace zstd = llvm::compression::zstd;

/// Makes a frame of each full buffer. zstd reads a row of frames as one.
class PackingStream : public llvm::raw_ostream {
public:
  explicit PackingStream(Packed &Result) : Result(Result) {
    SetBufferSize(size_t{2} << 20);
  }
  ~PackingStream() override { flush(); }

private:
  void write_impl(const char *Start, size_t Size) override {
    llvm::SmallVector<uint8_t, 0> Frame;
    zstd::compress(llvm::arrayRefFromStringRef({Start, Size}), Frame,
                   zstd::BestSpeedCompression);
    llvm::append_range(Result.Bytes, Frame);
    Result.Size += Size;
  }
  uint64_t current_pos() const override { return Result.Size; }

  Packed &Result;
};

} // namespace

Packed Packed::of(llvm::function_ref<void(llvm::raw_ostream &)> Write) {
  Packed Result;
  {
    PackingStream Stream(Result);
    Write(Stream);
  }
  return Result;
}

llvm::SmallVector<uint8_t, 0> Packed::unpack() const {
  llvm::SmallVector<uint8_t, 0> Whole;
  if (llvm::errorToBool(zstd::decompress(Bytes, Whole, Size)))
    Whole.clear();
  return Whole;
}

} // namespace decuda
