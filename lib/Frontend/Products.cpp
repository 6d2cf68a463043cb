#include "decuda/Frontend/Products.h"

#include "decuda/Support/Files.h"
#include "decuda/Support/Json.h"
#include "decuda/Support/Paths.h"

#include "llvm/Support/FileSystem.h"

namespace decuda {

std::string encodeProducts(llvm::ArrayRef<LinkedProduct> Products) {
  Json List = Json::array();
  for (const LinkedProduct &Product : Products)
    List.push_back({{"output", Product.Path},
                    {"kind", Product.IsExecutable ? "program" : "library"},
                    {"sources", Product.Sources},
                    {"libraries", Product.Libraries},
                    {"flags", Product.LinkFlags}});
  return toText({{"schema", 1}, {"products", std::move(List)}});
}

llvm::Expected<std::vector<LinkedProduct>>
loadProducts(llvm::StringRef Folder) {
  const std::string File = joinPath(Folder, ProductsFile);
  std::vector<LinkedProduct> Products;
  if (!llvm::sys::fs::exists(File))
    return Products;
  llvm::Expected<std::string> Text = readFile(File);
  if (!Text)
    return Text.takeError();
  try {
    const Json Stored = Json::parse(*Text);
    for (const Json &Item : Stored.at("products"))
      Products.push_back({Item.at("output"), Item.at("kind") == "program",
                          Item.at("sources"), Item.at("libraries"),
                          Item.at("flags")});
  } catch (const Json::exception &) {
    return llvm::createStringError(
        "'" + displayPath(File) +
        "' is damaged; record the build again, or remove the file");
  }
  return Products;
}

} // namespace decuda
