#include "Original.h"

#include "decuda/Frontend/Toolkit.h"
#include "decuda/Link/BuildPlan.h"
#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"
#include "decuda/Support/Process.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

namespace decuda {
namespace {

using Command = std::vector<std::string>;

std::optional<std::string> findNvcc() {
  llvm::ErrorOr<std::string> Found = llvm::sys::findProgramByName("nvcc");
  if (!Found)
    Found = llvm::sys::findProgramByName("nvcc", {"/usr/local/cuda/bin"});
  return Found ? std::optional(absolutePath(*Found)) : std::nullopt;
}

/// Whether nvcc, which pastes its arguments into shell commands, keeps it text.
bool survivesNvcc(llvm::StringRef Argument) {
  return Argument.find_first_of(Argument.starts_with("-D") ? "$`\\\n"
                                : Argument.starts_with("-X") ||
                                        Argument.starts_with("-l")
                                    ? "$`\\\n\",' \t;&|<>()"
                                    : "$`\\\n\",") == llvm::StringRef::npos;
}

/// nvcc would split a macro's value at its commas.
std::string withEscapedCommas(llvm::StringRef Argument) {
  return llvm::join(llvm::split(Argument, ','), "\\,");
}

Command compileCommand(const UnitResult &Unit, const std::string &Object) {
  const CompileFlags &Flags = Unit.From.Flags;
  // A file with no CUDA in it was parsed as C++, but may lean on nvcc's
  // headers.
  const bool IsCuda = Unit.Lang == Language::Cuda ||
                      languageOfPath(Unit.From.Path) == Language::Cuda;
  Command Arguments = {"-c", Unit.From.Path, "-o", Object, "-O3", "-x"};
  if (IsCuda)
    llvm::append_values(Arguments, "cu", "-rdc=true", "-arch=native",
                        "--extended-lambda", "--expt-relaxed-constexpr");
  else
    Arguments.emplace_back(Unit.Lang == Language::C ? "c" : "c++");
  if (llvm::StringRef Standard = Flags.Standard;
      Unit.Lang != Language::C &&
      (Standard.consume_front("c++") || Standard.consume_front("gnu++")))
    Arguments.push_back("-std=c++" + Standard.str());
  for (const std::string &Dir : Flags.IncludeDirs)
    Arguments.push_back("-I" + Dir);
  for (const std::string &Dir : Flags.SystemIncludeDirs)
    llvm::append_values(Arguments, "-isystem", Dir);
  for (const std::string &Header :
       llvm::concat<const std::string>(Flags.MacroFiles, Flags.ForcedIncludes))
    llvm::append_values(Arguments, "-include", Header);
  llvm::append_range(Arguments, Flags.Macros);
  for (const std::string &Flag : Flags.CodeFlags)
    Arguments.push_back("-Xcompiler=" + Flag);
  if (Unit.HasOpenMP || Flags.OpenMP)
    Arguments.emplace_back("-Xcompiler=-fopenmp");
  if (Flags.PerThreadStream)
    Arguments.emplace_back("--default-stream=per-thread");
  if (!Flags.FuseMultiplyAdd)
    Arguments.emplace_back("--fmad=false");
  if (Flags.FastFunctions)
    Arguments.emplace_back("--use_fast_math");
  if (Flags.FlushesToZero != Flags.FastFunctions)
    Arguments.push_back(
        ("--ftz=" + llvm::toStringRef(Flags.FlushesToZero)).str());
  if (Flags.PreciseDivision == Flags.FastFunctions)
    Arguments.push_back(
        ("--prec-div=" + llvm::toStringRef(Flags.PreciseDivision)).str());
  if (Flags.PreciseRoot == Flags.FastFunctions)
    Arguments.push_back(
        ("--prec-sqrt=" + llvm::toStringRef(Flags.PreciseRoot)).str());
  return Arguments;
}

/// The flags have lost CUDA's libraries, so all that the toolkit has are named.
void addCudaLibraries(llvm::StringRef Nvcc, Command &Link, Toolchain &Tools) {
  using llvm::sys::path::parent_path;
  const std::optional<std::string> Toolkit =
      toolkitAt(parent_path(parent_path(Nvcc)));
  if (!Toolkit)
    return;
  std::string Folder = joinPath(*Toolkit, "lib64");
  if (!llvm::sys::fs::exists(Folder))
    Folder = joinPath(*Toolkit, "lib");
  Link.emplace_back("-Xlinker=--as-needed");
  for (const std::string Name : {"cublas", "cublasLt", "cufft", "curand",
                                 "cusolver", "cusparse", "cuda"})
    if (llvm::sys::fs::exists(llvm::Twine(Folder) + "/lib" + Name + ".so") ||
        llvm::sys::fs::exists(llvm::Twine(Folder) + "/stubs/lib" + Name +
                              ".so"))
      Link.push_back("-l" + Name);
  const char *Inherited = std::getenv("LD_LIBRARY_PATH");
  Tools.Variables = {"LD_LIBRARY_PATH=" + Folder +
                     (Inherited ? std::string(":") + Inherited : "")};
}

/// The first of the unit's files that is not as it was migrated.
std::optional<std::string> changedFile(const UnitResult &Unit) {
  for (const auto &[Path, Facts] : Unit.Files)
    if (contentHash(llvm::expectedToOptional(readFile(Path)).value_or("")) !=
        Facts.Hash)
      return Path;
  return std::nullopt;
}

Trial buildAndRun(const Program &Chosen, const BuildProduct &Product,
                  const std::string &Folder, const Options &Request) {
  const std::string Nvcc = findNvcc().value_or("nvcc");
  const std::string Executable = joinPath(Folder, "original");
  std::vector<Command> Steps;
  Command Link = {"-arch=native", "-o", Executable};
  for (const UnitResult *Unit : Chosen.Members) {
    if (const std::optional<std::string> Path = changedFile(*Unit))
      return {Trial::NotRun, "not built: '" + displayPath(*Path) +
                                 "' has changed; migrate again"};
    Link.push_back(joinPath(Folder, std::to_string(Steps.size()) + ".o"));
    Steps.push_back(compileCommand(*Unit, Link.back()));
  }
  llvm::append_range(Link, Product.LinkFlags);
  if (Product.UsesOpenMP)
    Link.emplace_back("-Xcompiler=-fopenmp");
  Toolchain Tools;
  addCudaLibraries(Nvcc, Link, Tools);
  Steps.push_back(std::move(Link));

  if (const std::error_code Failure = llvm::sys::fs::create_directories(Folder))
    return {Trial::NotRun, "not built: " + Failure.message()};
  for (const Command &Step : Steps) {
    Command Whole = {Nvcc};
    for (const std::string &Argument : Step) {
      if (!survivesNvcc(Argument))
        return {Trial::NotRun,
                "not built: nvcc would not take '" + Argument + "' as it is"};
      Whole.push_back(withEscapedCommas(Argument));
    }
    if (const Finished Built = runProgram(Whole); Built.Status != 0)
      return {Trial::Failed, "the build failed",
              Built.Cause + Built.Output + Built.Errors};
  }
  return tryProgram(Executable, Tools, Request);
}

} // namespace

std::string whyNoCuda() {
  if (!findNvcc())
    return "nvcc was not found";
  const Finished Listed = runProgram({"nvidia-smi", "-L"});
  return Listed.Status == 0 && llvm::StringRef(Listed.Output).contains("GPU ")
             ? ""
             : "nvidia-smi lists no GPU";
}

Trial tryOriginal(const OutputFolder &Folder, const Target &For,
                  const Options &Request) {
  Units Compiled;
  for (const UnitResult &Unit : Folder.Memory.Results)
    Compiled.push_back(&Unit);
  Compiled = selectUnits(std::move(Compiled));
  llvm::erase_if(Compiled, [&](const UnitResult *Unit) {
    return Unit->Failed || !Unit->Emissions.contains(For.Name) ||
           (isCudaHeader(Unit->From.Path) && Unit->From.Why != Input::Listed);
  });
  std::map<std::string, std::string> Names;
  for (const UnitResult *Unit : Compiled)
    Names[Unit->From.Path] = Unit->From.Path;
  const Programs Found = findPrograms(Compiled);
  const BuildPlan Plan =
      planBuild(Found.All, For.Name, Folder.Memory.Root, Names);
  for (const auto [Item, Product] : llvm::zip(Found.All, Plan.Products))
    if (Item.Main &&
        (Request.Program.empty() || Request.Program == Product.Name))
      return buildAndRun(
          Item, Product,
          joinPath(joinPath(Folder.Path, StateFolder), "build-cuda"), Request);
  return {Trial::NotRun,
          "not built: the program's sources are not known; migrate again"};
}

} // namespace decuda
