#include "KernelFiles.h"

#include "SupportCode.h"

#include "decuda/Edit/Lines.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace decuda {

/// OpenCL C has trigraphs, which C++17 dropped. They can stand only in literals
/// and comments, where an escape does no harm.
static std::string readableAsC(std::string Text) {
  const std::vector<unsigned> Splices = falseSplices(Text);
  for (const unsigned Offset : llvm::reverse(Splices))
    Text.insert(Offset + 1, SpliceStopper);
  for (size_t At = Text.find("??"); At != std::string::npos;
       At = Text.find("??", At + 1))
    if (llvm::StringRef("=/'()!<>-").contains(Text[At + 2]))
      Text.insert(At + 1, "\\");
  return Text;
}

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
  Text += (Text.empty() ? "" : "\n") + readableAsC(Kernels.Text);
  Tree[Name].Origins = takeOriginMarks(Text);
  Tree[Name].Text = llvm::join(llvm::split(Text, '\n'), LineEnd);
}

} // namespace decuda
