// The programs and libraries of a recorded build. A compile database has no
// place for them, so they are in a file beside it.

#ifndef DECUDA_FRONTEND_PRODUCTS_H
#define DECUDA_FRONTEND_PRODUCTS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <map>
#include <set>

namespace decuda {

inline constexpr llvm::StringLiteral ProductsFile = "decuda-products.json";

/// Paths are absolute.
struct LinkedProduct {
  std::string Path;
  bool IsExecutable = false;
  /// Those that it is made of, each with the output of its compile command.
  std::map<std::string, std::string> Sources;
  /// The build's own libraries that it is linked with.
  std::set<std::string> Libraries;
  /// "-LDIR" and "-lNAME" for all other libraries but CUDA's.
  std::vector<std::string> LinkFlags;
};

/// That a source is a part of a product.
struct Membership {
  std::string Product;
  bool IsExecutable = false;
  /// The source is in a library of the product, and joins only if it is needed.
  bool IsThroughLibrary = false;

  auto operator<=>(const Membership &) const = default;
};

/// By the real path of the source.
std::map<std::string, std::set<Membership>>
membershipsIn(llvm::ArrayRef<LinkedProduct> Products);

std::string encodeProducts(llvm::ArrayRef<LinkedProduct> Products);

/// Those in Folder's file; none if there is no such file.
llvm::Expected<std::vector<LinkedProduct>> loadProducts(llvm::StringRef Folder);

} // namespace decuda

#endif
