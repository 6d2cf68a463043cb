// Migrates the names of the CUDA libraries that ROCm has a counterpart of.

#include "RocmLibraries.h"
#include "Steps.h"
#include "decuda/Mappings/Mappings.h"

namespace decuda::hip {
namespace {

class LibraryMigrator {
public:
  explicit LibraryMigrator(Emitter &Out) : Out(Out), Names(Out.Unit.Names) {
    for (const Include &Item : Out.Found.Includes)
      if (const Rule *Chosen = Out.ruleFor(Item); Chosen && Chosen->Name)
        Available.insert(Names.libraryOfHeader(Item.Name));
  }

  std::vector<NameUse> run() {
    flagLibraryHeaders(Out);
    flagNewerHeaders();
    for (const NameUse &Use : Out.Found.LibraryNames)
      migrate(Use);
    // The header of hipRAND is not C in ROCm 5. This makes the file C++.
    if (Out.Unit.Request.Lang == Language::C &&
        Out.Result.Links.contains("hiprand"))
      Out.need("decuda/c_linkage.h");
    omitHeaders();
    flagPartialParse();
    flagCompilerTests();
    return std::move(Migrated);
  }

private:
  void flagNewerHeaders() {
    for (const Include &Item : Out.Found.Includes)
      if (const Rule *Chosen = Out.ruleFor(Item);
          Chosen && Chosen->isNewerThan(Out.Options.RocmVersion))
        Out.flag(Item.At, Item.Live, id::NewerRelease,
                 "'" + Item.Name + "' needs ROCm " + Chosen->Since,
                 "Build with that release or a later one, and name it with "
                 "--rocm-version");
  }

  void migrate(const NameUse &Use) {
    const bool IsAvailable = Available.contains(Use.Owner);
    // A name that resolved may come through another library's header, which is
    // flagged if it is not migrated.
    if ((IsAvailable || Use.Loc.isValid()) && Out.ruleFor(Use)) {
      applyMapping(Out, Use, Out.Options.RocmVersion);
      Migrated.push_back(Use);
      return;
    }
    // A test of an include guard needs no library.
    const bool IsIdle =
        Use.Mapping && Use.Mapping->Kind == NameKind::Macro && !Use.IsDefined;
    if (!IsIdle && !goesWithItsType(Use, IsAvailable))
      flagLibraryUse(Out, {Use.Owner, Use.Name, Use.At, Use.Live});
  }

  /// A type that keeps its name is the same class, and one warning on a type
  /// that is not migrated is enough.
  bool goesWithItsType(const NameUse &Member, bool IsAvailable) const {
    const llvm::StringRef Scope =
        llvm::StringRef(Member.Name).rsplit("::").first;
    const Entry *Type = Names.findInLibrary(Scope);
    if (Scope == Member.Name || !Type || Type->Kind != NameKind::Type)
      return false;
    const Rule *Chosen = ruleFor(Type->Rules, Out.Self.Name);
    return !IsAvailable || !Chosen || !Chosen->Name || Chosen->Name == Scope;
  }

  /// ROCm's headers include less of each other than CUDA's, so a rule names the
  /// one that declares it. Only compiled code that lacks it gets it.
  void omitHeaders() {
    std::map<std::string, bool> IsWanted;
    for (const NameUse &Use : Migrated)
      for (const std::string &Header : Out.ruleFor(Use)->Includes)
        if (Names.libraryOfHeader(Header))
          IsWanted[Header] |= Use.Live == Reach::Active;
    for (const Include &Item : Out.Found.Includes)
      if (const Rule *Chosen = Out.ruleFor(Item);
          Chosen && Chosen->Name && Item.Live == Reach::Active)
        if (const auto Found = IsWanted.find(*Chosen->Name);
            Found != IsWanted.end())
          Found->second = false;
    for (const auto &[Header, Wanted] : IsWanted)
      if (!Wanted)
        Out.Result.Includes.Provided.insert(Header);
  }

  /// Errors do not fail a file that lacks a library's declarations, although
  /// no include may be missing: the built-in cuda.h has no driver API.
  void flagPartialParse() {
    if (Out.Unit.Errors == 0 ||
        llvm::any_of(Out.Found.Includes, [&](const Include &Item) {
          // With our declarations, another missing header gets its own warning.
          return Item.IsMissing &&
                 (Item.Owner == Origin::Library ||
                  Out.Unit.Request.HasPortableLibraries) &&
                 Item.Live == Reach::Active;
        }))
      return;
    // A name without a rule is the likeliest to be undeclared.
    const LibraryUse *Blamed = nullptr;
    for (const LibraryUse &Use : Out.Found.LibraryUses)
      if (Use.Live == Reach::Active &&
          (!Blamed || (Names.findInLibrary(Blamed->Name) &&
                       !Names.findInLibrary(Use.Name))))
        Blamed = &Use;
    if (Blamed)
      Out.flag(Blamed->At, Blamed->Live, id::MissingHeader,
               "the declaration of '" + Blamed->Name +
                   "' was not found or did not parse, so this file was "
                   "migrated only as far as it parses",
               "Install " + Blamed->Owner->Package +
                   " and name the CUDA toolkit with --cuda-path");
  }

  /// The build compiles a host source as HIP if one of its libraries needs it.
  void flagCompilerTests() {
    if (Out.Unit.Request.Lang == Language::Cuda ||
        !needsHipCompiler(Out.Result.Links))
      return;
    for (const NameUse &Use : Out.Found.Names)
      if (const Rule *Chosen = Out.ruleFor(Use); Chosen && Chosen->Always)
        Out.flag(Use.At, Use.Live, id::ApiDifference,
                 "'" + Use.Name +
                     "' was undefined in this host source, which a ROCm "
                     "library needs to be compiled as HIP",
                 "Check that the other branch suits this source");
  }

  Emitter &Out;
  const Mappings &Names;
  /// The libraries of which the unit includes a header that is migrated.
  std::set<const Library *> Available;
  std::vector<NameUse> Migrated;
};

} // namespace

std::vector<NameUse> migrateLibraries(Emitter &Out) {
  return LibraryMigrator(Out).run();
}

} // namespace decuda::hip
