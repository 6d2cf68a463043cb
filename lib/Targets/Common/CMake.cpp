#include "decuda/Targets/CMake.h"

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
)cmake";

constexpr llvm::StringLiteral JoinedOutputs = R"cmake(
# hipcc lets a shell expand the word after -o.
foreach(rule IN ITEMS CMAKE_CXX_COMPILE_OBJECT CMAKE_CXX_LINK_EXECUTABLE)
  string(REPLACE "-o <" "--output=<" ${rule} "${${rule}}")
endforeach()
)cmake";

constexpr llvm::StringLiteral EmbedFunction = R"cmake(
# Makes KERNELS a string that SOURCE includes.
function(embed_kernels source kernels)
  set(output "${PROJECT_BINARY_DIR}/embedded/${kernels}.inc")
  file(GLOB support "${PROJECT_SOURCE_DIR}/decuda/*.clh")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DINPUT=${kernels}" "-DOUTPUT=${output}"
      -P decuda/embed.cmake
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    DEPENDS "${PROJECT_SOURCE_DIR}/${kernels}" ${support}
    VERBATIM)
  get_filename_component(folder "${output}" DIRECTORY)
  file(MAKE_DIRECTORY "${folder}")
  set_source_files_properties("${source}" PROPERTIES
    INCLUDE_DIRECTORIES "${folder}" OBJECT_DEPENDS "${output}")
endfunction()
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

/// Whether the C++ library may use the macro's name, as it does "count".
/// Clang's own headers use "T".
bool mustFollowLibrary(llvm::StringRef Flag, const BuildSource &Source,
                       const BuildRecipe &Recipe) {
  const llvm::StringRef Name = Flag.substr(2, Flag.find_first_of("=(") - 2);
  return Recipe.ReadsLibraryFirst && Source.Lang == Language::Cuda &&
         (Name.lower() == Name || Name == "T") && !isForLibraries(Name);
}

/// Those macros, as the text of a header.
std::string lateMacros(const BuildSource &Source, const BuildRecipe &Recipe) {
  std::string Text;
  for (const llvm::StringRef Flag : Source.Flags.Macros) {
    if (!mustFollowLibrary(Flag, Source, Recipe))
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
                                 const BuildRecipe &Recipe) {
  const CompileFlags &Flags = Source.Flags;
  std::vector<std::string> Result;
  for (const std::string &Flag : Recipe.languageFlags(Source))
    Result.push_back(cmakeFlag(Flag, Recipe));
  for (const std::string &Dir : Flags.IncludeDirs)
    Result.push_back(flagWithPath("-I", Dir));
  for (const std::string &Dir : Flags.SystemIncludeDirs)
    Result.push_back(flagWithPath("-isystem", Dir));
  for (const std::string &Header : Flags.MacroFiles)
    Result.push_back(flagWithPath("--imacros=", Header));
  if (const std::string Late = lateMacros(Source, Recipe); !Late.empty())
    Result.push_back("\"--include=" + headerHolding(Late) + '"');
  for (const std::string &Header : Flags.ForcedIncludes)
    Result.push_back(flagWithPath("--include=", Header));
  for (const std::string &Flag : Flags.Macros)
    if (!mustFollowLibrary(Flag, Source, Recipe))
      Result.push_back(argument(Flag));
  for (const std::string &Macro : Source.AddedMacros)
    Result.push_back(argument("-D" + Macro));
  for (const std::string &Flag : Flags.CodeFlags)
    Result.push_back(argument(Flag));
  for (const std::string &Group : Source.Leniencies)
    Result.push_back("-Wno-" + Group);
  return Result;
}

/// Sources with equal flags share their commands.
std::string sourceFlags(const BuildPlan &Plan, const BuildRecipe &Recipe) {
  std::map<std::vector<std::string>, std::vector<std::string>> Groups;
  std::vector<std::string> OddlyNamed;
  std::set<std::string> Headers;
  for (const BuildSource &Source : Plan.Sources) {
    Groups[flagsOf(Source, Recipe)].push_back(argument(Source.Path));
    Headers.insert(lateMacros(Source, Recipe));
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
    Text += "\n" + cmakeCommand("set_property(SOURCE", OddlyNamed);
  }
  for (auto &[Flags, Sources] : Groups) {
    Sources.emplace_back("PROPERTY COMPILE_OPTIONS");
    llvm::append_range(Sources, Flags);
    Text += "\n" + cmakeCommand("set_property(SOURCE", Sources);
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
                    const BuildRecipe &Recipe) {
  std::vector<std::string> Sources;
  for (const std::string &Path : Product.Sources)
    Sources.push_back(argument(Path));
  std::string Text =
      cmakeCommand(Product.IsExecutable ? "add_executable(" + Name
                                        : "add_library(" + Name + " STATIC",
                   Sources);
  if (Name != Product.Name)
    Text += cmakeCommand("set_property(TARGET " + Name,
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
    Text +=
        cmakeCommand("target_link_libraries(" + Name + " PRIVATE", Libraries);
  if (Product.SharesDeviceCode && !Recipe.SharingFlags.empty())
    Text +=
        cmakeCommand("target_compile_options(" + Name + " PRIVATE",
                     {"$<$<COMPILE_LANGUAGE:CXX>:" +
                      llvm::join(Recipe.SharingFlags, "$<SEMICOLON>") + ">"}) +
        cmakeCommand("target_link_options(" + Name + " PUBLIC",
                     Recipe.SharingLinkFlags);
  return Text;
}

llvm::StringRef listName(llvm::StringRef List, const BuildRecipe &Recipe) {
  return List == "device_flags" ? Recipe.CMakeDeviceList : List;
}

std::string embeddedKernels(const BuildPlan &Plan) {
  std::string Text;
  for (const BuildSource &Source : Plan.Sources)
    if (!Source.Kernels.empty())
      Text += "embed_kernels(" + argument(Source.Path) + " " +
              argument(Source.Kernels) + ")\n";
  return Text.empty() ? "" : EmbedFunction.str() + Text;
}

} // namespace

std::string cmakeArgument(llvm::StringRef Text) { return argument(Text); }

std::string cmakeFlag(llvm::StringRef Flag, const BuildRecipe &Recipe) {
  return Flag.consume_front("${")
             ? ("${" + listName(Flag.drop_back(), Recipe) + "}").str()
             : argument(Flag);
}

std::string cmakeCommand(llvm::StringRef Opening,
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

std::string cmakeRules(llvm::ArrayRef<FlagRule> Rules,
                       const BuildRecipe &Recipe, llvm::StringRef Defined) {
  std::set<llvm::StringRef> Started = {Defined};
  std::string Text;
  for (const FlagRule &Rule : Rules) {
    for (const llvm::StringRef Line : llvm::split(Rule.Why, '\n'))
      if (!Line.empty())
        Text += ("# " + Line + "\n").str();
    if (Rule.List == "compile_flags")
      Text += "add_compile_options(";
    else if (Rule.List == "link_flags")
      Text += "add_link_options(";
    else
      Text += ((Started.insert(Rule.List).second ? "set(" : "list(APPEND ") +
               listName(Rule.List, Recipe) + " ")
                  .str();
    Text += (Rule.Flags + ")\n").str();
  }
  return Text;
}

std::string cmakeLibraries(const BuildRecipe &Recipe,
                           const std::set<std::string> &Links,
                           llvm::StringRef Folder) {
  std::string Text = Recipe.FindLibraries ? Recipe.FindLibraries(Links) : "";
  // The support code's tuned.cmake finds the libraries behind these.
  std::string Tuned;
  for (const char *Name : {"decuda_blas", "decuda_fft"})
    if (Links.contains(Name))
      Tuned.append(" ").append(Name);
  if (!Tuned.empty())
    Text += "\nset(tuned_libraries" + Tuned + ")\ninclude(" + Folder.str() +
            "/tuned.cmake)\n";
  return Text;
}

std::string writeCMakeLists(const BuildPlan &Plan, const BuildRecipe &Recipe) {
  const bool HasC = llvm::any_of(Plan.Sources, [](const BuildSource &Source) {
    return Source.Lang == Language::C;
  });
  std::string Text = llvm::formatv("# Generated by decuda. Build it with\n{0}"
                                   "cmake_minimum_required(VERSION 3.16)\n"
                                   "project(migrated LANGUAGES {1}){2}",
                                   Recipe.Usage, HasC ? "C CXX" : "CXX",
                                   "\n" + Preamble.str());
  std::set<std::string> Links;
  for (const BuildSource &Source : Plan.Sources)
    Links.insert(Source.Links.begin(), Source.Links.end());
  const bool HasHostSource =
      llvm::any_of(Plan.Sources, [](const BuildSource &Source) {
        return Source.Lang != Language::Cuda;
      });
  Text += cmakeRules(WrappingOverflow, Recipe) +
          Recipe.CMakeSetup(HasHostSource) + embeddedKernels(Plan) +
          cmakeLibraries(Recipe, Links, "decuda");
  if (Recipe.ExpandsOutputName &&
      llvm::any_of(Plan.Sources, [](const BuildSource &Source) {
        return Source.Path.find_first_of("$`") != std::string::npos;
      }))
    Text += JoinedOutputs;
  if (llvm::any_of(Plan.Products,
                   [](const BuildProduct &Item) { return Item.UsesOpenMP; }))
    Text += llvm::formatv(OpenMPSetup.data(), SerialOpenMPFolder);
  Text += sourceFlags(Plan, Recipe);

  std::set<std::string> Taken = {"",           "all",           "clean",
                                 "depend",     "edit_cache",    "decuda_openmp",
                                 "help",       "install",       "package",
                                 "preinstall", "rebuild_cache", "test"};
  Taken.insert(Links.begin(), Links.end());
  for (const BuildProduct &Product : Plan.Products)
    Text += "\n" + product(Product, targetName(Product, Taken), Recipe);
  return Text;
}

} // namespace decuda
