#include "Project.h"

#include "Layout.h"
#include "decuda/Support/Embedded.h"
#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"
#include "decuda/Support/Process.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

namespace decuda::rust {
namespace {

std::string projectFile(llvm::StringRef Name) {
  return findEmbedded(embeddedFiles(), ("runtime/rust/project/" + Name).str())
      .value_or("")
      .str();
}

/// One module holds all kernels, so it gets what suits every source.
std::string buildScript(const BuildPlan &Plan) {
  // Warp operations and unaligned barriers need Volta.
  constexpr unsigned Oldest = 700;
  std::optional<unsigned> Architecture;
  bool RoundsDivision = false;
  bool RoundsRoots = false;
  for (const BuildSource &Source : Plan.Sources) {
    if (Source.Lang != Language::Cuda)
      continue;
    const unsigned Own = std::max(Source.Flags.architecture(), Oldest);
    Architecture = std::min(Architecture.value_or(Own), Own);
    RoundsDivision |= Source.Flags.PreciseDivision;
    RoundsRoots |= Source.Flags.PreciseRoot;
  }
  std::string Text = projectFile("build.rs");
  const auto Set = [&](llvm::StringRef Constant, const llvm::Twine &Value) {
    const size_t Start = Text.find("= ", Text.find(Constant)) + 2;
    Text.replace(Start, Text.find(';', Start) - Start, Value.str());
  };
  if (Architecture) {
    Set("const DEFAULT_ARCH", "\"sm_" + llvm::Twine(*Architecture / 10) + "\"");
    Set("const ROUNDS_DIVISION", llvm::toStringRef(RoundsDivision));
    Set("const ROUNDS_ROOTS", llvm::toStringRef(RoundsRoots));
  }
  return Text;
}

/// Cargo takes no other characters, and keeps some names for its own folders.
std::string programName(llvm::StringRef Wanted) {
  std::string Name;
  for (const char Byte : Wanted)
    Name += llvm::isAlnum(Byte) || (Byte == '-' && !Name.empty()) ? Byte : '_';
  if (llvm::is_contained({"build", "deps", "examples", "incremental"}, Name))
    Name += '_';
  return Name;
}

std::string programText(const BuildProduct &Product, const EntryPoints &Entry) {
  std::string Text;
  for (llvm::StringRef Flag : Product.LinkFlags)
    if (Flag.consume_front("-l") && llvm::all_of(Flag, llvm::isPrint) &&
        Flag.find_first_of("\"\\") == llvm::StringRef::npos)
      Text += ("#[link(name = \"" + Flag + "\")]\nextern \"C\" {}\n\n").str();
  const auto PathOf = [](const Node &Entity) {
    return "migrated::" + Entity.Home->Path + "::" + Entity.Name;
  };
  std::string Calls;
  bool IsUnsafe = Entry.Main->IsUnsafe;
  for (const Node *Next : Entry.Startup) {
    Calls += PathOf(*Next) + "();\n";
    IsUnsafe |= Next->IsUnsafe;
  }
  if (Entry.Main->Source->TakesArguments)
    Calls += "let (argc, argv) = decuda::arguments();\n";
  const std::string Main = PathOf(*Entry.Main);
  const std::string Last =
      Main + (Entry.Main->Source->TakesArguments ? "(argc, argv)" : "()");
  return layOut(Text + "fn main() {\ndecuda::run(" +
                (Calls.empty() && !IsUnsafe
                     ? Main
                     : std::string(IsUnsafe ? "|| unsafe {\n" : "|| {\n") +
                           Calls + Last + "\n}") +
                ")\n}\n");
}

} // namespace

void addProjectFiles(const BuildPlan &Plan, const Graph &Whole,
                     llvm::StringRef Declarations, OutputTree &Tree) {
  std::string Manifest = projectFile("Cargo.toml.in");
  Manifest.insert(Manifest.find("\n[dependencies]"),
                  featureTable(Whole.Features));
  std::set<std::string> Taken;
  for (const auto [Product, Entry] : llvm::zip(Plan.Products, Whole.Entries)) {
    if (!Entry.Main)
      continue;
    std::string Name = programName(Product.Name);
    while (!Taken.insert(Name).second)
      Name += '_';
    std::string File = "bin/" + Name;
    while (Tree.contains(File + ".rs"))
      File += '_';
    Tree[File + ".rs"].Text = programText(Product, Entry);
    Manifest += llvm::formatv("\n[[bin]]\nname = \"{0}\"\npath = \"{1}.rs\"\n",
                              Name, File);
  }
  Tree["Cargo.toml"].Text = std::move(Manifest);
  Tree["rustfmt.toml"].Text = projectFile("rustfmt.toml.in");
  Tree["build.rs"].Text = buildScript(Plan);
  for (const EmbeddedText &File : embeddedFiles())
    if (llvm::StringRef Name = File.Name;
        Name.consume_front("runtime/rust/project/spirv/"))
      Tree[("spirv/" + Name).str()].Text = File.Text;
  Tree["lib.rs"].Text =
      projectFile("lib.rs.in") + "\n" +
      layOut(combinationCheck(Whole.Features) + Declarations.str());
}

llvm::Error formatModules(OutputTree &Tree) {
  llvm::SmallString<128> Folder;
  if (const std::error_code Failure =
          llvm::sys::fs::createUniqueDirectory("decuda-rustfmt", Folder))
    return llvm::createFileError(Folder, Failure);
  const llvm::scope_exit Remove(
      [&] { std::ignore = llvm::sys::fs::remove_directories(Folder); });
  // The library's root leads rustfmt to the modules.
  std::vector<std::string> Command = {"rustfmt", "--edition=2021"};
  for (const auto &[Name, File] : Tree) {
    if (llvm::Error Failure = writeFile(joinPath(Folder, Name), File.Text))
      return Failure;
    if (Name.ends_with(".rs") && File.Source.empty())
      Command.push_back(joinPath(Folder, Name));
  }
  if (const Finished Ran = runProgram(Command); Ran.Status != 0)
    return llvm::createStringError(
        "--format needs rustfmt, which failed: " + Ran.Cause + Ran.Errors);
  for (auto &[Name, File] : Tree)
    if (llvm::Error Failure =
            readFile(joinPath(Folder, Name)).moveInto(File.Text))
      return Failure;
  return llvm::Error::success();
}

} // namespace decuda::rust
