#include "SupportCode.h"

#include "decuda/Support/Embedded.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda {

bool addSupportCode(const Target &For, llvm::StringRef Header, OutputTree &Tree,
                    std::set<std::string> &Included) {
  llvm::StringRef Name = Header;
  if (!Name.consume_front("decuda/"))
    return false;
  std::optional<llvm::StringRef> Text;
  for (const llvm::StringRef Owner : {For.Name, llvm::StringRef("host")})
    if (!Text)
      Text = findEmbedded(embeddedFiles(),
                          ("runtime/" + Owner + "/" + Name).str());
  if (!Text)
    return false;
  Tree[Header.str()].Text = *Text;
  if (llvm::StringRef Stem = Header; Stem.consume_back(".h")) {
    // What only those files include is not in scope for the header's user.
    std::set<std::string> Elsewhere;
    for (const llvm::StringRef Extension : {".cpp", ".cmake"})
      if (const std::string Partner = (Stem + Extension).str();
          !Tree.contains(Partner))
        addSupportCode(For, Partner, Tree, Elsewhere);
  }
  for (llvm::StringRef Line : llvm::split(*Text, '\n')) {
    if (!Line.consume_front("#include \""))
      continue;
    const std::string Next = ("decuda/" + Line.split('"').first).str();
    if (Included.insert(Next).second)
      addSupportCode(For, Next, Tree, Included);
  }
  return true;
}

} // namespace decuda
