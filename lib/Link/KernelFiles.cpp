#include "KernelFiles.h"

#include "SupportCode.h"

#include "decuda/Edit/Lines.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace decuda {

void addKernelFile(const Target &For, const std::string &Name,
                   const KernelFile &Kernels, llvm::StringRef Banner,
                   llvm::StringRef LineEnd, OutputTree &Tree) {
  std::string Text = Banner.empty() ? "" : "// " + commentText(Banner) + "\n";
  if (!Kernels.Comment.empty())
    Text += Kernels.Comment + "\n";
  std::set<std::string> Provided;
  addSupportCode(For, Kernels.Embedder, Tree, Provided);
  for (const std::string &Header : Kernels.Includes)
    addSupportCode(For, Header, Tree, Provided);
  const std::string Folder = llvm::sys::path::parent_path("/" + Name).str();
  for (const std::string &Header : Kernels.Includes)
    if (!Provided.contains(Header))
      Text +=
          "#include \"" +
          (Header.starts_with("decuda/") ? relativePath("/" + Header, Folder)
                                         : Header) +
          "\"\n";
  Text += (Text.empty() ? "" : "\n") + Kernels.Text;
  Tree[Name].Text = llvm::join(llvm::split(Text, '\n'), LineEnd);
}

} // namespace decuda
