// Generates the definitions of decuda/Support/Embedded.h at build time:
//
//   decuda-embed OUTPUT ROOT FILE...
//
// A .yaml FILE is checked and split into its entries; any other is embedded
// whole, under its path relative to ROOT.

#include "decuda/Mappings/MappingFile.h"
#include "decuda/Support/Embedded.h"
#include "decuda/Support/Paths.h"

#include "llvm/Support/raw_ostream.h"

namespace {

using Table = std::map<std::string, std::string>;

void writeLiteral(llvm::raw_ostream &Out, llvm::StringRef Text) {
  Out << "llvm::StringRef(\"";
  Out.write_escaped(Text) << "\", " << Text.size() << ")";
}

void writeTable(llvm::raw_ostream &Out, llvm::StringRef Function,
                const Table &Items) {
  Out << "llvm::ArrayRef<EmbeddedText> " << Function << "() {\n"
      << "  static constexpr std::array<EmbeddedText, " << Items.size()
      << "> Items = {{\n";
  for (const auto &[Name, Text] : Items) {
    writeLiteral(Out << "    {", Name);
    writeLiteral(Out << ", ", Text);
    Out << "},\n";
  }
  Out << "  }};\n  return Items;\n}\n";
}

} // namespace

int main(int Count, char **Values) {
  using namespace decuda;
  const llvm::ExitOnError OrExit("decuda-embed: ");
  const std::vector<llvm::StringRef> Arguments(Values + 1, Values + Count);
  if (Arguments.size() < 2)
    OrExit(llvm::createStringError("expected OUTPUT ROOT FILE..."));

  Table Files;
  Table Entries;
  Table Headers;
  std::vector<Library> Libraries;
  for (const llvm::StringRef Path : llvm::drop_begin(Arguments, 2)) {
    const std::string Text = OrExit(readFile(Path));
    if (!Path.ends_with(".yaml")) {
      Files[relativePath(Path, Arguments[1])] = Text;
      continue;
    }
    const MappingFile File =
        OrExit(parseMappingFile(Path, Text, BuiltInPortable));
    for (const Entry &Item : File.Entries)
      if (const std::string Source = Item.portableHeader(); !Source.empty())
        Headers[Item.Name] = Source;
    for (const Entry &Item : File.Entries)
      if (!Entries.emplace(Item.Name, toMappingFile(Item)).second)
        OrExit(llvm::createStringError(Path + ": a second entry for '" +
                                       Item.Name + "'"));
    llvm::append_range(Libraries, File.Libraries);
  }

  std::string Source;
  llvm::raw_string_ostream Out(Source);
  Out << "#include \"decuda/Support/Embedded.h\"\nnamespace decuda {\n";
  writeTable(Out, "embeddedFiles", Files);
  writeTable(Out, "embeddedMappings", Entries);
  writeTable(Out, "embeddedPortableHeaders", Headers);
  writeLiteral(Out << "llvm::StringRef embeddedLibraries() {\n  return ",
               toMappingFile(Libraries));
  Out << ";\n}\n} // namespace decuda\n";
  OrExit(writeFile(Arguments[0], Source));
}
