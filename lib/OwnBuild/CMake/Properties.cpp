// CUDA's properties of targets and of sources.

#include "Names.h"
#include "Rules.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace decuda::cmake {
namespace {

bool isFalse(llvm::StringRef Value) {
  return llvm::is_contained({"OFF", "FALSE", "NO", "0"}, Value.upper());
}

/// True if the property has to go.
bool migrateProperty(Draft &Change, const Context &In, size_t Key,
                     Slice Values) {
  const Command &Item = Change.Item;
  const llvm::StringRef Name = Item.at(Key);
  const llvm::StringRef Value = Item.at(Values.Begin);
  if (Name == "LANGUAGE" || Name == "LINKER_LANGUAGE") {
    if (Value == "CUDA")
      Change.replace(Values.Begin, "CXX");
    return false;
  }
  if ((matchesWholly("CUDA_(PTX|CUBIN|FATBIN|OPTIX)_COMPILATION", Name) &&
       !isFalse(Value)) ||
      (Name == "CUDA_SOURCE_PROPERTY_FORMAT" && Value != "OBJ")) {
    Change.warn(Item.Arguments[Key].Range.Begin,
                "'" + Name.str() +
                    "' asks for code that only NVIDIA's driver loads",
                "Link the kernels into the program that launches them");
    return false;
  }
  if (Name.starts_with("CUDA_"))
    return true;
  const bool HasFlags = Name.ends_with("_FLAGS");
  const bool HasLibraries = Name.ends_with("LINK_LIBRARIES");
  if (!HasFlags && !HasLibraries && !Name.ends_with("_OPTIONS") &&
      !Name.ends_with("_DIRECTORIES") && !Name.ends_with("_RPATH"))
    return false;
  migrateList(Change, In,
              {Values, HasLibraries ? ListKind::Libraries : ListKind::Options,
               HasFlags});
  return Values.Begin < Values.End &&
         llvm::all_of(
             llvm::seq(Values.Begin, Values.End),
             [&](size_t Index) { return Change.isDropped(Index); });
}

} // namespace

void migrateProperties(Draft &Change, const Context &In) {
  const Command &Item = Change.Item;
  const size_t Count = Item.Arguments.size();
  if (Item.Name == "set_property") {
    if (const size_t Key = Item.find("PROPERTY") + 1;
        Key < Count && ((Item.at(0) == "CACHE" && isCudaSetting(Item.at(1))) ||
                        migrateProperty(Change, In, Key, Item.from(Key + 1))))
      Change.remove();
  } else if (Item.is(
                 {"set_target_properties", "set_source_files_properties"})) {
    const size_t First = Item.find("PROPERTIES") + 1;
    bool KeepsAny = First + 1 >= Count;
    for (size_t Key = First; Key + 1 < Count; Key += 2) {
      if (migrateProperty(Change, In, Key, {Key + 1, Key + 2}))
        Change.drop(Slice{Key, Key + 2});
      else
        KeepsAny = true;
    }
    if (!KeepsAny)
      Change.remove();
  }
}

} // namespace decuda::cmake
