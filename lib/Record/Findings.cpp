#include "Findings.h"

#include "Step.h"
#include "decuda/Frontend/CompileFlags.h"
#include "decuda/Support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <map>

namespace decuda {
namespace {
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

constexpr llvm::StringLiteral DatabaseFile = "compile_commands.json";

/// The command as it would be for one of its sources.
Json commandFor(const Step &Work, size_t Index, const Workspace &Space) {
  const std::string &Source = Work.Sources[Index];
  Json Arguments = Json::array();
  for (const std::string &Word : Work.Arguments)
    if (Word == Source || !llvm::is_contained(Work.Sources, Word))
      Arguments.push_back(Space.withUsualToolkit(Word));
  return {{"directory", Work.Directory},
          {"file", absolutePath(Source, Work.Directory)},
          {"output", Work.Outputs[Work.Does == Step::Compile ? Index : 0]},
          {"arguments", std::move(Arguments)}};
}

/// Follows each source through objects into libraries and programs.
class ProductTracker {
public:
  explicit ProductTracker(const Workspace &Space) : Space(Space) {}

  void add(const Step &Work) {
    if (Work.Does == Step::Compile) {
      for (const auto [Source, Output] : llvm::zip(Work.Sources, Work.Outputs))
        Objects[Output] = {{absolutePath(Source, Work.Directory), Output}};
      return;
    }
    LinkedProduct Product{.Path = Work.Outputs.front(),
                          .IsExecutable = Work.Does == Step::Executable};
    for (const std::string &Source : Work.Sources)
      Product.Sources[absolutePath(Source, Work.Directory)] = Product.Path;
    std::vector<std::string> Foreign;
    for (const std::string &Input : Work.Inputs) {
      if (const auto *Object = lookUp(Objects, Input))
        Product.Sources.insert(Object->begin(), Object->end());
      else if (const auto *Library = lookUp(Products, Input);
               Library && Library->Path == Product.Path)
        Product.Sources.insert(Library->Sources.begin(),
                               Library->Sources.end());
      else if (Library)
        Product.Libraries.insert(Library->Path);
      else if (Input != Product.Path)
        Foreign.push_back(Input);
    }
    if (Work.Does == Step::Combine) {
      Objects[Product.Path] = Product.Sources;
      return;
    }
    Product.LinkFlags = foreignLibraries(Work, Product, Foreign);
    Products[Product.Path] = Product;
  }

  std::map<std::string, LinkedProduct> Products;

private:
  /// A file that the build has moved or copied is known by its name.
  template <typename Value>
  static const Value *lookUp(const std::map<std::string, Value> &Known,
                             const std::string &Path) {
    if (const auto Found = Known.find(Path); Found != Known.end())
      return &Found->second;
    const auto HasName = [&](const auto &Item) {
      return path::filename(Item.first) == path::filename(Path);
    };
    return llvm::count_if(Known, HasName) == 1
               ? &llvm::find_if(Known, HasName)->second
               : nullptr;
  }

  /// "z" for libz.so.1; empty if -l cannot name the file.
  static llvm::StringRef libraryName(llvm::StringRef Path) {
    llvm::StringRef Name = path::filename(Path).rtrim(".0123456789");
    return Name.consume_front("lib") &&
                   (Name.consume_back(".so") || Name.consume_back(".a"))
               ? Name
               : "";
  }

  std::vector<std::string>
  foreignLibraries(const Step &Work, const LinkedProduct &Product,
                   llvm::ArrayRef<std::string> Files) const {
    std::vector<std::string> Words;
    for (const std::string &Word : Work.Arguments) {
      // CMake names libraries by their paths.
      const llvm::StringRef Name = libraryName(Word);
      if (!Name.empty() && !Word.starts_with("-") &&
          llvm::is_contained(Files,
                             realPath(absolutePath(Word, Work.Directory)))) {
        Words.push_back(
            "-L" + path::parent_path(absolutePath(Word, Work.Directory)).str());
        Words.push_back("-l" + Name.str());
      } else {
        Words.push_back(Word);
      }
    }
    CompileFlags Flags;
    Flags.read(Words, Work.Directory, isTool(Words.front(), "nvcc"));
    std::vector<std::string> Kept;
    for (const llvm::StringRef Flag : Flags.LinkFlags) {
      const llvm::StringRef Value = Flag.drop_front(2);
      const bool IsForeign =
          Flag.starts_with("-L")
              ? !isWithin(Value, Space.Folder) &&
                    llvm::any_of(Files,
                                 [&](const std::string &File) {
                                   return !libraryName(File).empty() &&
                                          isWithin(File, realPath(Value));
                                 })
              : !fs::exists(Space.toolkit() + "/lib64/lib" + Value + ".so") &&
                    llvm::none_of(Product.Libraries, [&](llvm::StringRef Own) {
                      return libraryName(Own) == Value;
                    });
      // The output is always linked as C++, which brings these two.
      if (IsForeign && Flag != "-lm" && Flag != "-lstdc++" &&
          !llvm::is_contained(Kept, Flag))
        Kept.push_back(Flag.str());
    }
    return Kept;
  }

  const Workspace &Space;
  std::map<std::string, decltype(LinkedProduct::Sources)> Objects;
};

void sortCommands(Json &Commands) {
  // A file's first command counts, so parallel jobs must not decide the order.
  llvm::sort(Commands, [](const Json &A, const Json &B) {
    return std::tuple(A.at("file"), A.value("output", ""), A) <
           std::tuple(B.at("file"), B.value("output", ""), B);
  });
  Commands.erase(llvm::unique(Commands), Commands.end());
}

} // namespace

Findings Findings::collect(const Workspace &Space) {
  Findings Result;
  ProductTracker Tracker(Space);
  const std::string Log =
      llvm::expectedToOptional(readFile(Space.path(layout::Steps)))
          .value_or("");
  for (const llvm::StringRef Line : llvm::split(Log, '\n')) {
    const Step Work = Step::decode(Line);
    if (Work.Does < Step::Compile)
      continue;
    Tracker.add(Work);
    if (Work.Failed)
      Result.Failures.insert(
          Work.Sources.empty()
              ? Work.Outputs.front()
              : absolutePath(Work.Sources.front(), Work.Directory));
    for (const auto [Index, Name] : llvm::enumerate(Work.Sources)) {
      const std::string Source = absolutePath(Name, Work.Directory);
      // One that is gone again was a probe of the build's own.
      if (!fs::is_regular_file(Source))
        continue;
      Result.Commands.push_back(commandFor(Work, Index, Space));
      Result.Sources.insert(Source);
      Result.Needed.insert({realPath(Source), realPath(Work.Directory)});
    }
  }
  sortCommands(Result.Commands);
  for (auto &[Path, Product] : Tracker.Products) {
    std::erase_if(Product.Sources, [&](const auto &Source) {
      return !Result.Sources.contains(Source.first);
    });
    if (!Product.Sources.empty() || !Product.Libraries.empty())
      Result.Products.push_back(std::move(Product));
  }
  return Result;
}

llvm::Error Findings::addEarlier(llvm::StringRef Folder) {
  const std::string File = joinPath(Folder, DatabaseFile);
  if (!fs::exists(File))
    return llvm::Error::success();
  llvm::Expected<std::string> Text = readFile(File);
  if (!Text)
    return Text.takeError();
  try {
    for (const Json &Entry : Json::parse(*Text))
      if (!Sources.contains(absolutePath(Entry.at("file").get<std::string>(),
                                         Entry.value("directory", ""))))
        Commands.push_back(Entry);
    sortCommands(Commands);
  } catch (const Json::exception &) {
    return llvm::createStringError(DatabaseFile +
                                   " cannot be read, and is left as it is");
  }
  llvm::Expected<std::vector<LinkedProduct>> Earlier = loadProducts(Folder);
  if (!Earlier)
    return Earlier.takeError();
  for (LinkedProduct &Old : *Earlier)
    if (llvm::none_of(Products, [&](const LinkedProduct &New) {
          return New.Path == Old.Path;
        }))
      Products.push_back(std::move(Old));
  return llvm::Error::success();
}

llvm::Error Findings::save(llvm::StringRef Folder) const {
  const std::string Database = toText(Commands);
  const std::string Linked = encodeProducts(Products);
  return writeFiles({{joinPath(Folder, DatabaseFile), Database},
                     {joinPath(Folder, ProductsFile), Linked}});
}

} // namespace decuda
