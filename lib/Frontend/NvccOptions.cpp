#include "NvccOptions.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace decuda {
namespace {

/// Names are without their dashes, and apart by spaces. A value follows after a
/// space or '=', or directly after a name of one letter.
struct NvccOption {
  llvm::StringLiteral Names;
  FlagMeaning Means;
};

constexpr NvccOption WithValue[] = {
    {"include-path I", FlagMeaning::IncludeDir},
    {"system-include isystem", FlagMeaning::SystemIncludeDir},
    {"pre-include include", FlagMeaning::ForcedInclude},
    {"define-macro D", FlagMeaning::Define},
    {"undefine-macro U", FlagMeaning::Undefine},
    {"std", FlagMeaning::Standard},
    {"x", FlagMeaning::Language},
    {"gpu-architecture arch generate-code gencode", FlagMeaning::Architecture},
    {"compiler-options Xcompiler", FlagMeaning::HostFlags},
    {"options-file optf", FlagMeaning::OptionsFile},
    {"library-path L", FlagMeaning::LibraryDir},
    {"library l", FlagMeaning::Library},
    {"default-stream", FlagMeaning::DefaultStream},
    {"fmad", FlagMeaning::FuseMultiplyAdd},
    {"ftz", FlagMeaning::FlushToZero},
    {"prec-div", FlagMeaning::PreciseDivision},
    {"prec-sqrt", FlagMeaning::PreciseRoot},
    {"relocatable-device-code rdc", FlagMeaning::Relocatable},
    {"ftemplate-depth", FlagMeaning::TemplateDepth},
    // Their values are other tools' flags.
    {"Xptxas ptxas-options Xlinker linker-options Xnvlink nvlink-options "
     "Xarchive archive-options Xcudafe Xfatbin Xcicc run-args",
     FlagMeaning::Harmless}};

struct NvccFeature {
  llvm::StringLiteral Names;
  llvm::StringLiteral Macro;
};

constexpr NvccFeature Features[] = {
    {"dc device-c", "__CUDACC_RDC__"},
    {"extended-lambda expt-extended-lambda", "__CUDACC_EXTENDED_LAMBDA__"},
    {"expt-relaxed-constexpr", "__CUDACC_RELAXED_CONSTEXPR__"},
    {"G device-debug", "__CUDACC_DEBUG__"}};

/// Those that choose what is built, how fast it is, or what is reported.
constexpr llvm::StringLiteral HarmlessWithValue =
    "Ofast-compile Ofc Werror arbin archiver-binary brief-diag "
    "brief-diagnostics ccbin code compiler-bindir compress-mode cudadevrt "
    "cudart ddp dependency-drive-prefix dependency-output "
    "dependency-target-name device-entity-has-hidden-visibility "
    "device-stack-protector diag-error diag-suppress diag-warn dopt dp "
    "drive-prefix e entries fdevice-time-trace frandom-seed "
    "ftemplate-backtrace-limit gpu-code hls host-linker-script idp "
    "input-drive-prefix jtd jump-table-density keep-dir ldir "
    "libdevice-directory maxrregcount odir opt-info optimization-info optimize "
    "output-directory output-file qpp-config sanitize "
    "split-compile split-compile-extended static-global-template-stub t "
    "target-dir target-directory threads time";

constexpr llvm::StringLiteral HarmlessSwitches =
    "allow-unsupported-compiler astoolspatch aug-hls "
    "augment-host-linker-script compile-as-tools-patch cubin cuda debug "
    "device-link device-w disable-warnings display-error-number dlink "
    "dlink-time-opt dlto dont-use-profile dryrun dw err-no ewp "
    "extensible-whole-program extra-device-vectorization fatbin "
    "fdevice-syntax-only force-cl-env-setup forward-unknown-opts "
    "forward-unknown-to-host-compiler forward-unknown-to-host-linker "
    "gen-opt-lto generate-dependencies generate-dependencies-with-compile "
    "generate-dependency-targets generate-line-info "
    "generate-nonsystem-dependencies "
    "generate-nonsystem-dependencies-with-compile jobserver keep "
    "keep-device-functions lib lineinfo link lto ltoir m64 no-compress "
    "no-device-link no-display-error-number no-err-no no-exceptions "
    "no-host-device-initializer-list no-host-device-move-forward nodlink noeh "
    "nohdinitlist nohdmoveforward noprof objdir-as-tempdir objtemp optix-ir "
    "profile ptx reloc-ptx relocatable-link relocatable-ptx res-usage "
    "resource-usage restrict run source-in-ptx src-in-ptx use-local-env";

bool isAmong(llvm::StringRef Name, llvm::StringRef Names) {
  return llvm::is_contained(llvm::split(Names, ' '), Name);
}

} // namespace

std::optional<NvccFlag> takeNvccFlag(llvm::ArrayRef<std::string> &Arguments) {
  const llvm::StringRef Argument = Arguments.front();
  if (!Argument.starts_with("-"))
    return std::nullopt;
  const llvm::StringRef Bare = Argument.ltrim('-');
  const auto [Name, Joined] = Bare.split('=');
  const bool NeedsNext = Name == Bare && Arguments.size() > 1;
  const auto Take = [&](size_t Count, FlagMeaning Means,
                        llvm::StringRef Value = "") {
    Arguments = Arguments.drop_front(Count);
    return NvccFlag{Means, Value};
  };
  for (const NvccFeature &Feature : Features)
    if (isAmong(Bare, Feature.Names))
      return Take(1, FlagMeaning::Feature, Feature.Macro);
  if (Bare == "use_fast_math")
    return Take(1, FlagMeaning::FastMath, "true");
  // Other compilers have switches of some of these names.
  if (isAmong(Name, HarmlessWithValue))
    return Take(NeedsNext && !Arguments[1].starts_with("-") ? 2 : 1,
                FlagMeaning::Harmless);
  if (isAmong(Bare, HarmlessSwitches) ||
      (Bare.size() > 1 && Bare.starts_with("t") &&
       llvm::all_of(Bare.drop_front(), llvm::isDigit)))
    return Take(1, FlagMeaning::Harmless);
  for (const NvccOption &Option : WithValue)
    if (isAmong(Name, Option.Names))
      return NeedsNext ? Take(2, Option.Means, Arguments[1])
                       : Take(1, Option.Means, Joined);
  for (const NvccOption &Option : WithValue)
    if (isAmong(Argument.substr(1, 1), Option.Names))
      return Take(1, Option.Means, Argument.drop_front(2));
  return std::nullopt;
}

} // namespace decuda
