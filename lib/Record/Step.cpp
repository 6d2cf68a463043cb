#include "Step.h"

#include "decuda/Frontend/CompileFlags.h"
#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/StringSaver.h"

#include <nlohmann/json.hpp>

namespace decuda {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Step, Does, Directory, Arguments, Sources,
                                   Outputs, Inputs, Failed)

namespace {
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

using Words = std::vector<std::string>;

bool isAmong(llvm::StringRef Word, llvm::StringRef List) {
  return llvm::is_contained(llvm::split(List, ' '), Word);
}

Words splitWords(llvm::StringRef Text) {
  llvm::BumpPtrAllocator Memory;
  llvm::StringSaver Saver(Memory);
  llvm::SmallVector<const char *> Found;
  llvm::cl::TokenizeGNUCommandLine(withoutByteOrderMark(Text), Saver, Found);
  return {Found.begin(), Found.end()};
}

/// Takes the first of Rest, with its value, if it has one of these names. The
/// value follows a space or '=', or directly a name of one letter.
std::optional<std::string> takeValue(llvm::ArrayRef<std::string> &Rest,
                                     llvm::StringRef Names) {
  for (const llvm::StringRef Name : llvm::split(Names, ' ')) {
    llvm::StringRef Word = Rest.front();
    if (Word == Name && Rest.size() > 1) {
      Rest = Rest.drop_front();
      return Rest.consume_front();
    }
    if (Word.consume_front(Name) &&
        (Word.consume_front("=") || (Name.size() == 2 && !Word.empty()))) {
      Rest = Rest.drop_front();
      return Word.str();
    }
  }
  return std::nullopt;
}

void expandInto(Words &Result, llvm::ArrayRef<std::string> Rest,
                unsigned Depth = 0) {
  constexpr unsigned Deepest = 16;
  while (!Rest.empty()) {
    const llvm::ArrayRef<std::string> Before = Rest;
    std::optional<std::string> Files = takeValue(Rest, "--options-file -optf");
    if (!Files && Rest.consume_front().starts_with("@"))
      Files = Before.front().substr(1);
    if (!Files || Depth == Deepest) {
      llvm::append_range(Result, Before.drop_back(Rest.size()));
      continue;
    }
    for (const llvm::StringRef File : llvm::split(*Files, ','))
      if (const auto Text = llvm::expectedToOptional(readFile(File)))
        expandInto(Result, splitWords(*Text), Depth + 1);
      else
        Result.push_back("@" + File.str());
  }
}

/// As in "ar rcs libx.a a.o b.o".
void readArchiver(Step &Result) {
  llvm::ArrayRef<std::string> Rest = llvm::ArrayRef(Result.Arguments).slice(1);
  std::string Letters;
  while (!Rest.empty() && (Letters.empty() || Rest.front().starts_with("-")))
    if (!takeValue(Rest, "--plugin --target"))
      if (const std::string &Word = Rest.consume_front();
          !Word.starts_with("--"))
        Letters += Word;
  if (Rest.empty())
    return;
  if (Letters.find_first_of("rq") != std::string::npos) {
    Result.Does = Step::Archive;
    Result.Outputs = {Rest.front()};
  }
  // What the archive holds already stays in it.
  for (const std::string &File : Rest)
    if (fs::is_regular_file(File))
      Result.Inputs.push_back(realPath(File));
}

/// As in "strip -o small big" and "objcopy -S big small".
void readProductEditor(Step &Result) {
  llvm::ArrayRef<std::string> Rest = llvm::ArrayRef(Result.Arguments).slice(1);
  while (!Rest.empty())
    if (const auto Output = takeValue(Rest, "-o"))
      Result.Outputs = {*Output};
    else if (const std::string &Word = Rest.consume_front();
             Rest.empty() && !Result.Inputs.empty() && !Word.starts_with("-") &&
             isTool(Result.Arguments.front(), "objcopy"))
      Result.Outputs = {Word};
    else if (fs::is_regular_file(Word))
      Result.Inputs.push_back(realPath(Word));
}

class CompilerReader {
public:
  explicit CompilerReader(Step &Result)
      : Result(Result), IsNvcc(isTool(Result.Arguments.front(), "nvcc")) {}

  void read() {
    Result.Does = Step::Executable;
    for (auto Rest = llvm::ArrayRef(Result.Arguments).slice(1); !Rest.empty();)
      if (!readValue(Rest))
        readWord(Rest.consume_front());
    for (const std::string &Name : Libraries)
      findLibrary(Name);
    if (Result.Sources.empty() &&
        (Result.Inputs.empty() || Result.Does == Step::Compile))
      Result.Does = Step::Other;
    nameOutputs();
  }

private:
  bool readValue(llvm::ArrayRef<std::string> &Rest) {
    // These start like an option of one letter.
    if (isAmong(Rest.front(), "-lib -link -lineinfo -lto -ltoir -optix-ir "
                              "-objtemp -openmp"))
      return false;
    if (takeValue(Rest, "-include --pre-include -imacros -include-pch -Xclang "
                        "-ccbin --compiler-bindir -T -ldir -opt-info"))
      return true;
    for (const auto &[Names, Into] :
         {std::pair("-odir --output-directory", &OutputFolder),
          std::pair("--output-file -o", &Output),
          std::pair("-MF --dependency-output", &Result.DependencyFile),
          std::pair("-MT -MQ --dependency-target-name",
                    &Result.DependencyTarget),
          std::pair("--x -x", &NamedLanguage)})
      if (const auto Value = takeValue(Rest, Names)) {
        *Into = *Value;
        return true;
      }
    for (const auto &[Names, Into] :
         {std::pair("--library-path -L", &LibraryFolders),
          std::pair("--library -l", &Libraries)})
      if (const auto Value = takeValue(Rest, Names)) {
        for (const llvm::StringRef Item : llvm::split(*Value, ','))
          Into->push_back(Item.str());
        return true;
      }
    if (const auto Value = takeValue(Rest, "-Xcompiler --compiler-options")) {
      if (llvm::Regex("(^|[ ,])-shared($|[ ,])").match(*Value))
        readWord("-shared");
      return true;
    }
    return false;
  }

  void readWord(llvm::StringRef Word) {
    const auto Choose = [&](Step::Job Job) {
      Result.Does = std::min(Result.Does, Job);
    };
    if (isAmong(Word, "-E --preprocess -fsyntax-only")) {
      Choose(Step::Preprocess);
    } else if (isAmong(Word, "-M -MM --generate-dependencies "
                             "--generate-nonsystem-dependencies")) {
      Choose(Step::Preprocess);
      Result.ListsDependencies = true;
    } else if (isAmong(Word,
                       "-MD -MMD --generate-dependencies-with-compile "
                       "--generate-nonsystem-dependencies-with-compile")) {
      Result.ListsDependencies = true;
    } else if (isAmong(Word, "-c --compile -dc --device-c -dw --device-w")) {
      Choose(Step::Compile);
    } else if (Word == "-S" ||
               (IsNvcc && Word.starts_with("-") &&
                isAmong(Word.ltrim('-'), "ptx cubin fatbin optix-ir ltoir"))) {
      Choose(Step::Compile);
      Extension = Word.ltrim('-').lower();
    } else if (isAmong(Word, "-dlink --device-link -r")) {
      Choose(Step::Combine);
    } else if (IsNvcc && isAmong(Word, "-lib --lib")) {
      Choose(Step::Archive);
    } else if (isAmong(Word, "-shared --shared")) {
      Choose(Step::SharedLibrary);
    } else if (Word.consume_front("-Wl,")) {
      for (const llvm::StringRef Item : llvm::split(Word, ','))
        if (Item.ends_with(".a") || Item.ends_with(".so"))
          readFileName(Item);
    } else if (Word == "-" || !Word.starts_with("-")) {
      readFileName(Word);
    }
  }

  /// The values of other options come here too, but they name no file.
  void readFileName(llvm::StringRef Word) {
    const bool Exists = fs::is_regular_file(Word);
    const bool IsLinked =
        llvm::Regex(R"(\.(o|obj|lo|a|so[.0-9]*)$)").match(Word);
    if (Word == "-" || Word == "/dev/null" ||
        (languageOfPath(Word) && (Exists || !Word.contains('='))) ||
        (Exists && !IsLinked && !isAmong(NamedLanguage, " none")))
      Result.Sources.push_back(Word.str());
    else if (Exists)
      Result.Inputs.push_back(realPath(Word));
  }

  void findLibrary(const std::string &Name) {
    for (const std::string &Folder : LibraryFolders)
      for (const std::string &File :
           Name.starts_with(":")
               ? Words{Name.substr(1)}
               : Words{"lib" + Name + ".so", "lib" + Name + ".a"})
        if (fs::is_regular_file(joinPath(Folder, File)))
          return Result.Inputs.push_back(realPath(joinPath(Folder, File)));
  }

  void nameOutputs() {
    const auto Add = [&](const llvm::Twine &Default) {
      Result.Outputs.push_back(
          Output.empty() ? joinPath(OutputFolder, Default.str()) : Output);
    };
    if (Result.Does == Step::Compile)
      for (const std::string &Source : Result.Sources)
        Add(path::stem(Source) + "." + Extension);
    else if (Result.Does > Step::Compile || !Output.empty())
      Add(Result.Does == Step::Combine ? "a_dlink.o" : "a.out");
  }

  Step &Result;
  bool IsNvcc;
  std::string Output;
  std::string OutputFolder;
  std::string Extension = "o";
  std::string NamedLanguage;
  Words LibraryFolders;
  Words Libraries;
};

} // namespace

bool isTool(llvm::StringRef Program, llvm::StringRef Kind) {
  llvm::StringRef Name = path::filename(Program).rtrim("-.0123456789");
  return Name.consume_back(Kind) && (Name.empty() || Name.ends_with("-"));
}

Step Step::read(llvm::ArrayRef<std::string> Command) {
  const std::string &Program = Command.front();
  Step Result{.Directory = absolutePath("."), .Arguments = {Program}};
  const auto AddNvccVariable = [&](llvm::StringRef Name) {
    if (isTool(Program, "nvcc"))
      expandInto(Result.Arguments,
                 splitWords(llvm::sys::Process::GetEnv(Name).value_or("")));
  };
  AddNvccVariable("NVCC_PREPEND_FLAGS");
  expandInto(Result.Arguments, Command.drop_front());
  AddNvccVariable("NVCC_APPEND_FLAGS");
  if (isTool(Program, "ar"))
    readArchiver(Result);
  else if (isTool(Program, "ranlib") || isTool(Program, "strip") ||
           isTool(Program, "objcopy"))
    readProductEditor(Result);
  else
    CompilerReader(Result).read();
  return Result;
}

bool Step::isProbe() const {
  // Where CMake, Autoconf and Meson try the compiler out.
  const llvm::Regex Scratch(
      "/CMakeFiles/(CMakeScratch|CMakeTmp|_CMakeLTOTest[^/]*|[0-9.]+[^/]*/"
      "CompilerId[^/]*)/|/cmTC_[0-9a-f]+|/conftest(\\.[^/]*)?$|/meson-private/|"
      "^/dev/null$");
  return llvm::is_contained(Sources, "-") ||
         llvm::any_of(llvm::concat<const std::string>(Sources, Outputs),
                      [&](const std::string &File) {
                        return Scratch.match(absolutePath(File, Directory));
                      });
}

// Unlike JSON, CBOR can hold any bytes.
std::string Step::encode() const {
  return llvm::encodeBase64(nlohmann::json::to_cbor(*this)) + "\n";
}

Step Step::decode(llvm::StringRef Line) {
  std::vector<char> Bytes;
  if (llvm::errorToBool(llvm::decodeBase64(Line, Bytes)))
    return {};
  const auto Stored = nlohmann::json::from_cbor(Bytes, /*strict=*/true,
                                                /*allow_exceptions=*/false);
  return Stored.is_discarded() ? Step() : Stored.get<Step>();
}

} // namespace decuda
