#include "decuda/Link/Programs.h"

#include "decuda/Support/CLibrary.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

namespace decuda {
namespace {
namespace path = llvm::sys::path;

bool includes(const UnitResult &Unit, const std::string &Path) {
  return llvm::any_of(Unit.Files, [&](const auto &File) {
    return llvm::any_of(File.second.Includes, [&](const ProjectInclude &Item) {
      return Item.IsActive && Item.Path == Path;
    });
  });
}

/// The recorded libraries that hold the unit, or the programs that link it.
std::set<std::string> productsOf(const UnitResult &Unit, bool Executables) {
  std::set<std::string> Paths;
  for (const Membership &Part : Unit.From.PartOf)
    if (Executables ? Part.IsExecutable
                    : !Part.IsExecutable && !Part.IsThroughLibrary)
      Paths.insert(Part.Product);
  return Paths;
}

class ProgramFinder {
public:
  explicit ProgramFinder(const Units &Compiled) {
    for (const UnitResult *Unit : Compiled)
      if (!Unit->definesMain())
        for (const Symbol &Item : Unit->Definitions)
          Definers[Item.Usr].push_back(Unit);
  }

  Program link(const UnitResult &Main, const Units &Compiled,
               const std::string &RecordedAs) {
    Recorded = RecordedAs;
    Members.clear();
    Defined.clear();
    add(Main);
    for (const UnitResult *Unit : Compiled)
      if (!Unit->definesMain() && isLinkedDirectly(*Unit))
        add(*Unit);
    resolveFrom(0, Main);
    // Nothing refers to a file that registers itself when the program starts.
    for (const UnitResult *Unit : Compiled) {
      if (!Unit->RunsAtStartup || Members.contains(Unit) ||
          !joinsByItself(*Unit, Main))
        continue;
      add(*Unit);
      resolveFrom(Members.size() - 1, Main);
    }
    Units Sorted(Members.begin(), Members.end());
    llvm::sort(llvm::drop_begin(Sorted), [](const auto *A, const auto *B) {
      return A->From.Path < B->From.Path;
    });
    return {&Main, std::move(Sorted), Recorded};
  }

  std::map<std::string, std::vector<Diagnostic>> Problems;
  std::set<Fact> Facts;

private:
  bool isLinkedDirectly(const UnitResult &Unit) const {
    return Unit.From.PartOf.contains(
        {.Product = Recorded, .IsExecutable = true});
  }

  bool isLinked(const UnitResult &Unit) const {
    return productsOf(Unit, /*Executables=*/true).contains(Recorded);
  }

  void add(const UnitResult &Unit) {
    Members.insert(&Unit);
    for (const Symbol &Item : Unit.Definitions) {
      const UnitResult *&Strong = Defined[Item.Usr];
      if (Item.IsWeak)
        continue;
      if (Strong && Strong != &Unit && Item.OnDevice)
        Facts.insert({Fact::DefinedTwice, Item.Usr});
      else if (Strong && Strong != &Unit)
        Problems[Item.File].push_back(
            {.Id = id::DuplicateSymbol,
             .Offset = Item.Offset,
             .Message = "'" + Item.Name + "' is defined by both " +
                        path::filename(Strong->From.Path).str() + " and " +
                        path::filename(Unit.From.Path).str() +
                        ", which one program needs",
             .Hint = "Make it static or inline, or remove one definition"});
      Strong = &Unit;
    }
  }

  bool clashes(const UnitResult &Unit) const {
    return llvm::any_of(Unit.Definitions, [&](const Symbol &Item) {
      return !Item.IsWeak && !Item.OnDevice && Defined.lookup(Item.Usr);
    });
  }

  bool joinsByItself(const UnitResult &Unit, const UnitResult &Main) const {
    return !Unit.definesMain() && !clashes(Unit) &&
           (Recorded.empty() || Unit.From.PartOf.empty()
                ? isWithin(Unit.From.Path, path::parent_path(Main.From.Path))
                : isLinked(Unit)) &&
           llvm::all_of(Unit.Uses, [&](const Symbol &Use) {
             return Use.IsWeak || Defined.contains(Use.Usr);
           });
  }

  void resolveFrom(size_t First, const UnitResult &Main) {
    for (size_t Index = First; Index < Members.size(); ++Index) {
      const UnitResult &User = *Members[Index];
      for (const Symbol &Use : User.Uses) {
        if (Defined.contains(Use.Usr))
          continue;
        // Rust translates unused inline functions too, so what they name joins
        // if it brings no trouble.
        const UnitResult *Definer = nearest(Use, User, Main);
        if (Definer && (!Use.IsWeak || joinsByItself(*Definer, Main)))
          add(*Definer);
        else if (!Use.IsWeak && User.From.Flags.LinkFlags.empty() &&
                 !(Use.HasCLinkage && isInCLibrary(Use.Usr)))
          Problems[Use.File].push_back(
              {.Id = id::UndefinedSymbol,
               .Offset = Use.Offset,
               .Message = "no migrated file defines '" + Use.Name + "'",
               .Hint = "Migrate the file that defines it too, or name its "
                       "library with -- -lNAME"});
      }
    }
  }

  const UnitResult *nearest(const Symbol &Use, const UnitResult &User,
                            const UnitResult &Main) const {
    const auto Found = Definers.find(Use.Usr);
    if (Found == Definers.end())
      return nullptr;
    const auto Closeness = [&](const UnitResult *Unit) {
      const llvm::StringRef Folder = path::parent_path(Unit->From.Path);
      const auto Shared = [&](const UnitResult &Other) {
        return commonFolder(Folder, path::parent_path(Other.From.Path)).size();
      };
      return std::tuple(isLinked(*Unit), Shared(Main), Shared(User),
                        !clashes(*Unit), -static_cast<long>(Folder.count('/')),
                        Unit->UsesCuda);
    };
    return *llvm::max_element(Found->second, [&](const auto *A, const auto *B) {
      return Closeness(A) < Closeness(B);
    });
  }

  llvm::StringMap<Units> Definers;
  std::string Recorded;
  llvm::SetVector<const UnitResult *> Members;
  /// With the unit whose definition is not weak, if there is one.
  llvm::StringMap<const UnitResult *> Defined;
};

/// For the units that no program uses: each recorded library that has one of
/// them, and one more for the rest.
void addLibraries(const Units &Compiled, std::set<const UnitResult *> Used,
                  std::vector<Program> &All) {
  for (const UnitResult *Unit : Compiled) {
    const std::set<std::string> Paths =
        productsOf(*Unit, /*Executables=*/false);
    if (Used.contains(Unit) || Paths.empty())
      continue;
    Program &Library = All.emplace_back(Program{.Recorded = *Paths.begin()});
    for (const UnitResult *Member : Compiled)
      if (!Member->definesMain() &&
          productsOf(*Member, /*Executables=*/false).contains(Library.Recorded))
        Library.Members.push_back(Member);
    Used.insert(Library.Members.begin(), Library.Members.end());
  }
  Program Rest;
  for (const UnitResult *Unit : Compiled)
    if (!Used.contains(Unit))
      Rest.Members.push_back(Unit);
  if (!Rest.Members.empty())
    All.push_back(std::move(Rest));
}

} // namespace

Units selectUnits(Units All) {
  llvm::sort(All, [](const UnitResult *A, const UnitResult *B) {
    return A->From.Path < B->From.Path;
  });
  llvm::StringMap<Units> Readers;
  for (const UnitResult *Unit : All)
    for (const auto &[Path, Facts] : Unit->Files)
      if (Path != Unit->From.Path)
        Readers[Path].push_back(Unit);
  const auto IsIncluded = [&](const UnitResult &Unit) {
    return llvm::any_of(Readers.lookup(Unit.From.Path), [&](const auto *Other) {
      return includes(*Other, Unit.From.Path) &&
             (!includes(Unit, Other->From.Path) ||
              Other->From.Path < Unit.From.Path);
    });
  };

  std::set<const UnitResult *> Kept;
  llvm::StringSet<> Offered;
  llvm::StringSet<> Wanted;
  const auto Keep = [&](const UnitResult &Unit) {
    Kept.insert(&Unit);
    for (const Symbol &Item : Unit.Definitions)
      if (!Unit.definesMain())
        Offered.insert(Item.Usr);
    for (const Symbol &Use : Unit.Uses)
      if (!Use.IsWeak)
        Wanted.insert(Use.Usr);
  };
  Units Spare;
  for (const UnitResult *Unit : All) {
    const bool IsPart = Unit->From.Why != Input::Listed && IsIncluded(*Unit);
    if (IsPart ? !Unit->Failed && Unit->definesMain()
               : Unit->From.Why != Input::Nearby || Unit->UsesCuda)
      Keep(*Unit);
    else if (!Unit->Failed)
      Spare.push_back(Unit);
  }

  const auto Belongs = [&](const UnitResult &Unit) {
    if (Unit.definesMain())
      return llvm::any_of(Unit.Uses, [&](const Symbol &Use) {
        return Offered.contains(Use.Usr);
      });
    return llvm::any_of(Unit.Definitions, [&](const Symbol &Item) {
      return Wanted.contains(Item.Usr) && !Offered.contains(Item.Usr);
    });
  };
  for (size_t Before = 0; std::exchange(Before, Kept.size()) != Kept.size();)
    for (const UnitResult *Unit : Spare)
      if (!Kept.contains(Unit) && Belongs(*Unit))
        Keep(*Unit);
  llvm::erase_if(All, [&](const auto *Unit) { return !Kept.contains(Unit); });
  return All;
}

Programs findPrograms(const Units &Compiled) {
  Programs Result;
  ProgramFinder Joiner(Compiled);
  std::set<const UnitResult *> Used;
  for (const UnitResult *Unit : Compiled) {
    if (!Unit->definesMain())
      continue;
    std::set<std::string> Paths = productsOf(*Unit, /*Executables=*/true);
    if (Paths.empty())
      Paths.emplace();
    for (const std::string &Path : Paths) {
      Result.All.push_back(Joiner.link(*Unit, Compiled, Path));
      Used.insert(Result.All.back().Members.begin(),
                  Result.All.back().Members.end());
    }
  }
  addLibraries(Compiled, std::move(Used), Result.All);
  Result.Problems = std::move(Joiner.Problems);
  Result.Facts = std::move(Joiner.Facts);
  for (const UnitResult *Unit : Compiled)
    for (const Symbol &Use : Unit->Uses)
      if (Use.OnDevice || Use.IsKernel)
        Result.Facts.insert({Fact::UsedElsewhere, Use.Usr});
  return Result;
}

} // namespace decuda
