#include "CMake.h"

#include "decuda/Support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace decuda {
namespace {

constexpr llvm::StringLiteral Preamble = R"cmake(
# Release would define NDEBUG, which the CUDA build did not.
if(NOT CMAKE_BUILD_TYPE)
  add_compile_options(-O3)
endif()
# By default nvcc does not optimise host code, whose signed overflow then wraps.
add_compile_options(-fwrapv)
)cmake";

constexpr llvm::StringLiteral OpenMPSetup = R"cmake(
find_package(OpenMP QUIET)
add_library(decuda_openmp INTERFACE)
if(OpenMP_CXX_FOUND)
  target_link_libraries(decuda_openmp INTERFACE OpenMP::OpenMP_CXX)
else()
  message(WARNING "This compiler has no OpenMP: host loops run on one thread")
  target_include_directories(decuda_openmp INTERFACE {0})
endif()
)cmake";

bool isPlain(char Byte) {
  return llvm::isAlnum(Byte) || llvm::StringRef("_.+-").contains(Byte);
}

/// Text as it stands between quotes, with no meaning to CMake.
std::string escaped(llvm::StringRef Text) {
  std::string Result;
  for (const auto [Index, Byte] : llvm::enumerate(Text)) {
    if (Text.substr(Index).starts_with("$<"))
      Result += "$<1:$>";
    else if (llvm::StringRef("\\\"$;").contains(Byte))
      Result += {'\\', Byte};
    else
      Result += Byte;
  }
  return Result;
}

std::string argument(llvm::StringRef Text) {
  const bool IsBare = !Text.empty() && llvm::all_of(Text, [](char Byte) {
    return isPlain(Byte) || llvm::StringRef("/=,:").contains(Byte);
  });
  return IsBare ? Text.str() : '"' + escaped(Text) + '"';
}

std::string flagWithPath(llvm::StringRef Flag, llvm::StringRef Path) {
  if (llvm::sys::path::is_absolute(Path) || Path.consume_front(SearchedFor))
    return argument((Flag + Path).str());
  return '"' + Flag.str() + "${PROJECT_SOURCE_DIR}" +
         (Path == "." ? "" : "/" + escaped(Path)) + '"';
}

std::string command(llvm::StringRef Opening,
                    llvm::ArrayRef<std::string> Arguments) {
  constexpr size_t Width = 80;
  std::string Text = Opening.str();
  size_t Column = Text.size();
  for (const std::string &Item : Arguments) {
    const bool Breaks = Column + Item.size() + 2 > Width;
    const llvm::StringRef Gap = Breaks ? "\n  " : Text.back() == '(' ? "" : " ";
    Text.append(Gap).append(Item);
    Column = (Breaks ? 2 : Column + Gap.size()) + Item.size();
  }
  return Text + ")\n";
}

/// Whether the C++ library may use the macro's name, as it does "count".
/// Clang's own headers use "T".
bool mustFollowLibrary(llvm::StringRef Flag, const BuildSource &Source,
                       const CMakeDialect &Dialect) {
  const llvm::StringRef Name = Flag.substr(2, Flag.find_first_of("=(") - 2);
  return Dialect.ReadsLibraryFirst && Source.Lang == Language::Cuda &&
         (Name.lower() == Name || Name == "T") && !isForLibraries(Name);
}

/// Those macros, as the text of a header.
std::string lateMacros(const BuildSource &Source, const CMakeDialect &Dialect) {
  std::string Text;
  for (const llvm::StringRef Flag : Source.Flags.Macros) {
    if (!mustFollowLibrary(Flag, Source, Dialect))
      continue;
    const auto [Name, Value] = Flag.substr(2).split('=');
    Text += Flag.starts_with("-U") ? ("#undef " + Name + "\n").str()
                                   : ("#define " + Name + " " +
                                      (Flag.contains('=') ? Value : "1") + "\n")
                                         .str();
  }
  return Text;
}

std::string headerHolding(llvm::StringRef Text) {
  return "${PROJECT_BINARY_DIR}/macros-" + contentHash(Text) + ".h";
}

std::vector<std::string> flagsOf(const BuildSource &Source,
                                 const CMakeDialect &Dialect) {
  const CompileFlags &Flags = Source.Flags;
  std::vector<std::string> Result = Dialect.SourceFlags(Source);
  if (const std::string Name = Flags.standardFor(Source.Lang);
      !Name.empty() && llvm::none_of(Result, [](llvm::StringRef Flag) {
        return Flag.starts_with("-std=");
      }))
    Result.push_back(argument("-std=" + Name));
  for (const std::string &Dir : Flags.IncludeDirs)
    Result.push_back(flagWithPath("-I", Dir));
  for (const std::string &Dir : Flags.SystemIncludeDirs)
    Result.push_back(flagWithPath("-isystem", Dir));
  for (const std::string &Header : Flags.MacroFiles)
    Result.push_back(flagWithPath("--imacros=", Header));
  if (const std::string Late = lateMacros(Source, Dialect); !Late.empty())
    Result.push_back("\"--include=" + headerHolding(Late) + '"');
  for (const std::string &Header : Flags.ForcedIncludes)
    Result.push_back(flagWithPath("--include=", Header));
  for (const std::string &Flag : Flags.Macros)
    if (!mustFollowLibrary(Flag, Source, Dialect))
      Result.push_back(argument(Flag));
  for (const std::string &Flag : Flags.CodeFlags)
    Result.push_back(argument(Flag));
  for (const std::string &Group : Source.Leniencies)
    Result.push_back("-Wno-" + Group);
  return Result;
}

/// Sources with equal flags share their commands.
std::string sourceFlags(const BuildPlan &Plan, const CMakeDialect &Dialect) {
  std::map<std::vector<std::string>, std::vector<std::string>> Groups;
  std::vector<std::string> OddlyNamed;
  std::set<std::string> Headers;
  for (const BuildSource &Source : Plan.Sources) {
    Groups[flagsOf(Source, Dialect)].push_back(argument(Source.Path));
    Headers.insert(lateMacros(Source, Dialect));
    if (Source.Lang != Language::C &&
        languageOfPath(Source.Path) != Language::Cxx)
      OddlyNamed.push_back(argument(Source.Path));
  }
  std::string Text;
  for (const std::string &Header : Headers)
    if (!Header.empty())
      Text += "\n# As flags, these would reach the C++ library's headers too.\n"
              "file(GENERATE OUTPUT \"" +
              headerHolding(Header) + "\" CONTENT\n" + argument(Header) + ")\n";
  if (!OddlyNamed.empty()) {
    OddlyNamed.emplace_back("PROPERTY LANGUAGE CXX");
    Text += "\n" + command("set_property(SOURCE", OddlyNamed);
  }
  for (auto &[Flags, Sources] : Groups) {
    Sources.emplace_back("PROPERTY COMPILE_OPTIONS");
    llvm::append_range(Sources, Flags);
    Text += "\n" + command("set_property(SOURCE", Sources);
  }
  return Text;
}

std::string targetName(const BuildProduct &Product,
                       std::set<std::string> &Taken) {
  std::string Name = Product.Name;
  for (char &Byte : Name)
    if (!isPlain(Byte) || Byte == '.')
      Byte = '_';
  while (!Taken.insert(Name).second)
    Name += '_';
  return Name;
}

std::string product(const BuildProduct &Product, const std::string &Name,
                    const CMakeDialect &Dialect) {
  std::vector<std::string> Sources;
  for (const std::string &Path : Product.Sources)
    Sources.push_back(argument(Path));
  std::string Text =
      command(Product.IsExecutable ? "add_executable(" + Name
                                   : "add_library(" + Name + " STATIC",
              Sources);
  if (Name != Product.Name)
    Text += command("set_property(TARGET " + Name,
                    {"PROPERTY OUTPUT_NAME", argument(Product.Name)});
  if (llvm::all_of(Product.Sources, [](llvm::StringRef Path) {
        return languageOfPath(Path) == Language::C;
      }))
    Text += "set_property(TARGET " + Name + " PROPERTY LINKER_LANGUAGE CXX)\n";

  std::vector<std::string> Libraries;
  if (Product.UsesOpenMP)
    Libraries.emplace_back("decuda_openmp");
  for (const std::string &Flag : Product.LinkFlags)
    Libraries.push_back(argument(Flag));
  for (const std::string &Library : Product.Links)
    Libraries.push_back(argument(Library));
  if (!Libraries.empty())
    Text += command("target_link_libraries(" + Name + " PRIVATE", Libraries);
  return Text + Dialect.ProductSetup(Product, Name);
}

/// The support code's tuned.cmake finds the libraries behind these.
std::string tunedLibraries(const BuildPlan &Plan) {
  std::string Names;
  for (const char *Name : {"decuda_blas", "decuda_fft"})
    if (llvm::any_of(Plan.Products, [&](const BuildProduct &Product) {
          return Product.Links.contains(Name);
        }))
      Names.append(" ").append(Name);
  return Names.empty() ? ""
                       : "\nset(tuned_libraries" + Names +
                             ")\ninclude(decuda/tuned.cmake)\n";
}

} // namespace

std::string cmakeArgument(llvm::StringRef Text) { return argument(Text); }

std::vector<std::string> flagsForSupportCode(const BuildSource &Source) {
  std::vector<std::string> Flags;
  const std::string Standard = Source.Flags.standardFor(Source.Lang);
  if (llvm::any_of(std::array{"98", "03", "0x", "11", "1y", "14"},
                   [&](const char *Old) { return Standard.ends_with(Old); }))
    llvm::append_values(Flags, "-std=c++17", "-Wno-register",
                        "-Wno-dynamic-exception-spec");
  if (!Source.Flags.FuseMultiplyAdd)
    Flags.emplace_back("-ffp-contract=off");
  if (Source.Flags.PerThreadStream)
    Flags.emplace_back("-DDECUDA_PER_THREAD_STREAM");
  return Flags;
}

std::string writeCMakeLists(const BuildPlan &Plan, llvm::StringRef Usage,
                            const CMakeDialect &Dialect) {
  const bool HasC = llvm::any_of(Plan.Sources, [](const BuildSource &Source) {
    return Source.Lang == Language::C;
  });
  std::string Text =
      llvm::formatv("# Generated by decuda. Build it with\n{0}"
                    "cmake_minimum_required(VERSION 3.16)\n"
                    "project(migrated LANGUAGES {1}){2}",
                    Usage, HasC ? "C CXX" : "CXX", "\n" + Preamble.str());
  Text += Dialect.Setup + tunedLibraries(Plan);
  if (llvm::any_of(Plan.Products,
                   [](const BuildProduct &Item) { return Item.UsesOpenMP; }))
    Text += llvm::formatv(OpenMPSetup.data(), SerialOpenMPFolder);
  Text += sourceFlags(Plan, Dialect);

  std::set<std::string> Taken = {"",           "all",           "clean",
                                 "depend",     "edit_cache",    "decuda_openmp",
                                 "help",       "install",       "package",
                                 "preinstall", "rebuild_cache", "test"};
  for (const BuildProduct &Product : Plan.Products)
    Taken.insert(Product.Links.begin(), Product.Links.end());
  for (const BuildProduct &Product : Plan.Products)
    Text += "\n" + product(Product, targetName(Product, Taken), Dialect);
  return Text;
}

} // namespace decuda
