#include "CommandLine.h"

#include "decuda/Mappings/Entry.h"
#include "decuda/Support/Paths.h"
#include "decuda/Targets/Target.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Option/OptTable.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VersionTuple.h"

#include <cmath>

namespace decuda {
namespace {
using namespace llvm::opt;

enum OptionId : std::uint8_t {
  OPT_INVALID = 0, // NOLINT(readability-identifier-naming): TableGen's name.
#define OPTION(...) LLVM_MAKE_OPT_ID(__VA_ARGS__),
#include "Options.inc"
#undef OPTION
};

#define OPTTABLE_STR_TABLE_CODE
#include "Options.inc"
#undef OPTTABLE_STR_TABLE_CODE

#define OPTTABLE_PREFIXES_TABLE_CODE
#include "Options.inc"
#undef OPTTABLE_PREFIXES_TABLE_CODE

// NOLINTNEXTLINE(modernize-avoid-c-arrays): TableGen gives no count.
constexpr OptTable::Info Descriptions[] = {
#define OPTION(...) LLVM_CONSTRUCT_OPT_INFO(__VA_ARGS__),
#include "Options.inc"
#undef OPTION
};

struct OptionTable : GenericOptTable {
  OptionTable()
      : GenericOptTable(OptionStrTable, OptionPrefixesTable, Descriptions) {}
};

llvm::Error readTargets(const InputArgList &Parsed, Options &Request) {
  std::vector<llvm::StringRef> Available;
  for (const Target &Item : targets())
    Available.push_back(Item.Name);
  const std::string Choices =
      "; choose " + llvm::join(Available, ", ") + " or all";
  for (const std::string &List : Parsed.getAllArgValues(OPT_target)) {
    for (const llvm::StringRef Name : llvm::split(List, ',')) {
      if (Name == "all")
        llvm::append_range(Request.Targets,
                           llvm::make_pointer_range(targets()));
      else if (const Target *Found = findTarget(Name))
        Request.Targets.push_back(Found);
      else
        return wrongCall("unknown target '" + Name + "'" + Choices);
    }
  }
  return llvm::Error::success();
}

llvm::Error readDelivery(const InputArgList &Parsed, Options &Request) {
  const Arg *Chosen = nullptr;
  for (const Arg *Item : Parsed.filtered(OPT_dry_run, OPT_diff, OPT_in_place)) {
    if (Chosen && Chosen->getOption().getID() != Item->getOption().getID() &&
        !Parsed.hasArg(OPT_dry_run))
      return wrongCall(Chosen->getSpelling() + " and " + Item->getSpelling() +
                       " exclude each other");
    Chosen = Item;
  }
  if (Parsed.hasArg(OPT_diff))
    Request.Mode = Delivery::Diff;
  else if (Parsed.hasArg(OPT_dry_run))
    Request.Mode = Delivery::DryRun;
  else if (Chosen)
    Request.Mode = Delivery::InPlace;
  return llvm::Error::success();
}

llvm::Error readValues(const InputArgList &Parsed, Options &Request) {
  for (const Arg *Item :
       Parsed.filtered(OPT_output, OPT_root, OPT_p, OPT_export_fixes,
                       OPT_cuda_path, OPT_expect, OPT_sarif, OPT_exclude))
    if (llvm::StringRef(Item->getValue()).empty())
      return wrongCall(Item->getSpelling() + " needs a path");
  const llvm::StringRef Jobs = Parsed.getLastArgValue(OPT_j, "0");
  if (Jobs.getAsInteger(10, Request.Jobs))
    return wrongCall("-j needs a number, not '" + Jobs + "'");
  if (const Arg *Limit = Parsed.getLastArg(OPT_timeout);
      Limit &&
      llvm::StringRef(Limit->getValue()).getAsInteger(10, Request.Timeout))
    return wrongCall(llvm::Twine("--timeout needs a number of seconds, not '") +
                     Limit->getValue() + "'");
  if (const Arg *Limit = Parsed.getLastArg(OPT_tolerance)) {
    double &Tolerance = Request.Tolerance.emplace();
    if (llvm::StringRef(Limit->getValue()).getAsDouble(Tolerance) ||
        !std::isfinite(Tolerance) || Tolerance < 0)
      return wrongCall(
          llvm::Twine("--tolerance needs a number such as 1e-5, not '") +
          Limit->getValue() + "'");
  }
  const llvm::StringRef Launch =
      Parsed.getLastArgValue(OPT_hip_launch, "macro");
  if (Launch != "macro" && Launch != "chevrons")
    return wrongCall("--hip-launch is 'macro' or 'chevrons', not '" + Launch +
                     "'");
  Request.ForTargets.KeepChevrons = Launch == "chevrons";
  const llvm::StringRef Warps =
      Parsed.getLastArgValue(OPT_sycl_warps, "sub-groups");
  if (Warps != "sub-groups" && Warps != "local-memory")
    return wrongCall("--sycl-warps is 'sub-groups' or 'local-memory', not '" +
                     Warps + "'");
  Request.ForTargets.WarpsInLocalMemory = Warps == "local-memory";
  std::string &Rocm = Request.ForTargets.RocmVersion;
  Rocm =
      Parsed.getLastArgValue(OPT_rocm_version, installedRocm().value_or(Rocm))
          .str();
  if (llvm::VersionTuple().tryParse(Rocm))
    return wrongCall("--rocm-version needs a version such as 6.2, not '" +
                     Rocm + "'");
  return llvm::Error::success();
}

Options plainOptions(const InputArgList &Parsed) {
  Options Request{.CompilerFlags = Parsed.getAllArgValues(OPT_extra_arg),
                  .MappingFolders = Parsed.getAllArgValues(OPT_mappings),
                  .Database = Parsed.getLastArgValue(OPT_p).str(),
                  .Root = Parsed.getLastArgValue(OPT_root).str(),
                  .Filter = Parsed.getLastArgValue(OPT_filter).str(),
                  .ExportFixes = Parsed.getLastArgValue(OPT_export_fixes).str(),
                  .CudaPath = Parsed.getLastArgValue(OPT_cuda_path).str(),
                  .Expect = Parsed.getLastArgValue(OPT_expect).str(),
                  .Program = Parsed.getLastArgValue(OPT_program).str(),
                  .OwnBuild = Parsed.hasArg(OPT_own_build),
                  .Force = Parsed.hasArg(OPT_force),
                  .Format = Parsed.hasArg(OPT_format),
                  .Strict = Parsed.hasArg(OPT_strict),
                  .Banner = !Parsed.hasArg(OPT_no_banner),
                  .Verbose = Parsed.hasArg(OPT_verbose),
                  .AsJson = Parsed.hasArg(OPT_json),
                  .Sarif = Parsed.getLastArgValue(OPT_sarif).str(),
                  .IgnoredLines = Parsed.getAllArgValues(OPT_ignore),
                  .BuildOptions = Parsed.getAllArgValues(OPT_build_option)};
  Request.Excluded = Parsed.getAllArgValues(OPT_exclude);
  for (const Arg *Item : Parsed.filtered(OPT_INPUT, OPT_input))
    Request.Inputs.emplace_back(Item->getValue());
  if (Parsed.hasArg(OPT_output))
    Request.Output = Parsed.getLastArgValue(OPT_output);
  return Request;
}

llvm::Error unknownOption(const OptionTable &Table, llvm::StringRef Written) {
  constexpr unsigned Typo = 2;
  std::string Nearest;
  if (Table.findNearest(Written, Nearest) <= Typo)
    return wrongCall("unknown option '" + Written + "'; did you mean '" +
                     Nearest + "'?");
  return wrongCall("unknown option '" + Written +
                   "'; compiler flags go after --, and --help lists the rest");
}

/// As in run-clang-tidy, the words are patterns, and the nearest database above
/// the working folder is the default.
llvm::Error readRunnerHabits(const InputArgList &Parsed, Options &Request) {
  Request.Inputs = Parsed.getAllArgValues(OPT_input);
  Request.PathPatterns = Parsed.getAllArgValues(OPT_INPUT);
  Request.ListProgress = !Parsed.hasArg(OPT_quiet);
  const std::string Here = absolutePath(".");
  for (llvm::StringRef Folder = Here; Request.Database.empty();
       Folder = llvm::sys::path::parent_path(Folder)) {
    if (Folder.empty())
      return wrongCall("no compile_commands.json here or above; name the "
                       "build folder with -p");
    if (llvm::sys::fs::exists(joinPath(Folder, "compile_commands.json")))
      Request.Database = Folder;
  }
  return llvm::Error::success();
}

} // namespace

llvm::Expected<Invocation>
readCommandLine(Tool Self, llvm::ArrayRef<const char *> Arguments) {
  Invocation Call;
  if (const std::optional<Command> Named =
          llvm::StringSwitch<std::optional<Command>>(
              Arguments.empty() || Self == Tool::RunDecudaClang
                  ? ""
                  : Arguments.front())
              .Case("migrate", Command::Migrate)
              .Case("record", Command::Record)
              .Case("inspect", Command::Inspect)
              .Case("list-apis", Command::ListApis)
              .Case("verify", Command::Verify)
              .Case("explain", Command::Explain)
              .Default(std::nullopt)) {
    Call.What = *Named;
    Arguments = Arguments.drop_front();
  }
  const llvm::ArrayRef<const char *> Own = Arguments.take_until(
      [](llvm::StringRef Argument) { return Argument == "--"; });

  const OptionTable Table;
  unsigned Incomplete = 0;
  unsigned MissingValues = 0;
  const InputArgList Parsed = Table.ParseArgs(Own, Incomplete, MissingValues);
  if (MissingValues > 0)
    return wrongCall(llvm::Twine(Own[Incomplete]) + " needs a value");
  if (const Arg *Unknown = Parsed.getLastArg(OPT_UNKNOWN))
    return unknownOption(Table, Unknown->getAsString(Parsed));
  if (Parsed.hasArg(OPT_help, OPT_version))
    Call.What = Parsed.hasArg(OPT_help) ? Command::Help : Command::Version;

  Call.Request = plainOptions(Parsed);
  if (Own.size() < Arguments.size())
    llvm::append_range(Call.Request.CompilerFlags,
                       Arguments.drop_front(Own.size() + 1));
  for (const auto Read : {readTargets, readDelivery, readValues})
    if (llvm::Error Failure = Read(Parsed, Call.Request))
      return Failure;
  if (Self == Tool::RunDecudaClang && Call.What == Command::Migrate)
    if (llvm::Error Failure = readRunnerHabits(Parsed, Call.Request))
      return Failure;
  return Call;
}

llvm::StringRef toolName(Tool Self) {
  return Self == Tool::DecudaClang ? "decuda-clang" : "run-decuda-clang";
}

void printHelp(Tool Self, llvm::raw_ostream &Out) {
  constexpr const char *RunnerUsage =
      "run-decuda-clang -p BUILD [-j N] [options] [PATH REGEX]...";
  constexpr const char *Usage =
      "decuda-clang [options] [FILE|DIR]... [-- COMPILER FLAGS]\n"
      "       decuda-clang migrate -i FILE|DIR [options] [-- COMPILER FLAGS]\n"
      "       decuda-clang record -- BUILD COMMAND\n"
      "       decuda-clang inspect -i FILE [--json]\n"
      "       decuda-clang list-apis [--target T] [--json] [NAME]...\n"
      "       decuda-clang explain [--target T] [ID]...\n"
      "       decuda-clang verify [-o OUT] [--target T] [--expect FILE] "
      "[-- PROGRAM ARGS]";
  OptionTable().printHelp(Out, Self == Tool::DecudaClang ? Usage : RunnerUsage,
                          "Migrates CUDA programs to other languages");
  Out << "\nTARGETS:";
  for (const Target &Item : targets())
    Out << ' ' << Item.Name;
  Out << "\n\nEXIT STATUS: 0 if no file failed, 1 if one did, 2 for a wrong "
         "call\n";
}

} // namespace decuda
