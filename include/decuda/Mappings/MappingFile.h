// Reads and writes the mapping format.

#ifndef DECUDA_MAPPINGS_MAPPINGFILE_H
#define DECUDA_MAPPINGS_MAPPINGFILE_H

#include "decuda/Mappings/Entry.h"

#include "llvm/Support/Error.h"

#include <nlohmann/json_fwd.hpp>

namespace decuda {

struct MappingFile {
  /// A type's listed members are entries of their own here.
  std::vector<Entry> Entries;
  std::vector<Library> Libraries;
};

/// An error starts with "Path:line:column". The portable files that it names
/// are in SourceFolder.
llvm::Expected<MappingFile> parseMappingFile(llvm::StringRef Path,
                                             const std::string &Yaml,
                                             llvm::StringRef SourceFolder);

/// With the keys of the format. JSON is YAML, so it can be read back.
nlohmann::ordered_json rulesToJson(const RulesByTarget &Rules);
std::string toMappingFile(const Entry &Item);
std::string toMappingFile(llvm::ArrayRef<Library> Libraries);

} // namespace decuda

#endif
