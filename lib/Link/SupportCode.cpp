#include "SupportCode.h"

#include "decuda/Support/Embedded.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda {

bool addSupportCode(const Target &For, llvm::StringRef Header,
                    OutputTree &Tree) {
  llvm::StringRef Name = Header;
  if (!Name.consume_front("decuda/"))
    return false;
  std::optional<llvm::StringRef> Text;
  for (const llvm::StringRef Owner : {For.Title, llvm::StringRef("Common")})
    if (!Text)
      Text = findEmbedded(embeddedFiles(),
                          ("Targets/" + Owner + "/support/" + Name).str());
  if (!Text)
    return false;
  if (Tree.try_emplace(Header.str(), OutputFile{.Text = Text->str()}).second)
    for (llvm::StringRef Line : llvm::split(*Text, '\n'))
      if (Line.consume_front("#include \""))
        addSupportCode(For, ("decuda/" + Line.split('"').first).str(), Tree);
  return true;
}

} // namespace decuda
