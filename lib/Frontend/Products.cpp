#include "decuda/Frontend/Products.h"

#include "decuda/Support/Files.h"
#include "decuda/Support/Json.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FileSystem.h"

namespace decuda {

std::map<std::string, std::set<Membership>>
membershipsIn(llvm::ArrayRef<LinkedProduct> Products) {
  std::map<std::string, const LinkedProduct *> ByPath;
  for (const LinkedProduct &Product : Products)
    ByPath[Product.Path] = &Product;
  std::map<std::string, std::set<Membership>> Result;
  for (const LinkedProduct &Product : Products) {
    llvm::SetVector<const LinkedProduct *> Parts;
    Parts.insert(&Product);
    for (size_t Index = 0; Index < Parts.size(); ++Index) {
      for (const auto &[Source, Object] : Parts[Index]->Sources)
        Result[realPath(Source)].insert(
            {Product.Path, Product.IsExecutable, Index > 0});
      for (const std::string &Library : Parts[Index]->Libraries)
        if (ByPath.contains(Library))
          Parts.insert(ByPath[Library]);
    }
  }
  return Result;
}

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
