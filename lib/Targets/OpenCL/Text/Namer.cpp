#include "Namer.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace decuda::opencl {
namespace {

constexpr llvm::StringLiteral Keywords =
    " global local constant private generic kernel read_only write_only "
    "read_write uniform pipe restrict complex imaginary vec_step typeof "
    "size_t ptrdiff_t intptr_t uintptr_t sampler_t event_t queue_t ndrange_t "
    "clk_event_t reserve_id_t memory_order memory_scope cl_mem_fence_flags "
    "MAXFLOAT NULL kernel_exec ";

constexpr llvm::StringLiteral Functions =
    " abs abs_diff acos acosh acospi add_sat all any asin asinh asinpi atan "
    "atan2 atan2pi atanh atanpi barrier bitselect cbrt ceil clamp clz copysign "
    "cos cosh cospi cross ctz degrees distance dot erf erfc exp exp10 exp2 "
    "expm1 fabs fast_distance fast_length fast_normalize fdim floor fma fmax "
    "fmin fmod fract frexp hadd hypot ilogb isequal isfinite isgreater "
    "isgreaterequal isinf isless islessequal islessgreater isnan isnormal "
    "isnotequal isordered isunordered ldexp length lgamma lgamma_r log log10 "
    "log1p log2 logb mad mad24 mad_hi mad_sat main max maxmag mem_fence min "
    "minmag mix modf mul24 mul_hi nan nextafter normalize popcount pow pown "
    "powr prefetch printf radians read_mem_fence remainder remquo rhadd rint "
    "rootn rotate round rsqrt select shuffle shuffle2 sign signbit sin sincos "
    "sinh sinpi smoothstep sqrt step sub_sat tan tanh tanpi tgamma trunc "
    "upsample wait_group_events write_mem_fence get_work_dim get_num_groups "
    "get_group_id memcpy memset ";

bool isAmong(llvm::StringRef Words, llvm::StringRef Name) {
  return Words.contains((" " + Name + " ").str());
}

} // namespace

bool isLimitMacro(llvm::StringRef Name) {
  static const llvm::Regex Pattern(
      "^((FLT|DBL)_(MAX|MIN|EPSILON|DIG|MANT_DIG|(MAX|MIN)_(10_)?EXP)|"
      "U?(CHAR|SHRT|INT|LONG)_MAX|(S?CHAR|SHRT|INT|LONG)_MIN|SCHAR_MAX|"
      "CHAR_BIT|INFINITY|NAN|HUGE_VALF?|"
      "M_(E|LOG2E|LOG10E|LN2|LN10|PI|PI_[24]|[12]_PI|2_SQRTPI|SQRT2|SQRT1_2))"
      "$");
  return llvm::isUpper(Name.empty() ? ' ' : Name.front()) &&
         Pattern.match(Name);
}

bool isKeyword(llvm::StringRef Name) {
  static const llvm::Regex Pattern(
      "^((bool|half|quad|float|double|u?(char|short|int|long))(2|3|4|8|16)?|"
      "image[123]d.*_t|CLK?_.*|cl_(khr|intel|amd|nv)_.*|(HALF|FP)_[A-Z_]*|"
      "__(global|local|constant|private|kernel))$");
  llvm::StringRef Stem = Name;
  return isAmong(Keywords, Name) || Pattern.match(Name) || isLimitMacro(Name) ||
         (Stem.consume_back("_F") && isLimitMacro(Stem));
}

bool isReserved(llvm::StringRef Name) {
  static const llvm::Regex Pattern(
      "^((native|half)_(cos|divide|exp(2|10)?|log(2|10)?|powr|recip|r?sqrt|sin|"
      "tan)|(convert|as)_(half|float|double|u?(char|short|int|long))[0-9]*"
      "(_sat)?(_rt[eznp])?|v(load|store)a?(_half)?[0-9]*(_rt[eznp])?|"
      "atom(ic)?_(add|sub|xchg|inc|dec|cmpxchg|min|max|and|or|xor|load|store|"
      "init|exchange|fetch_.*)|get_(global|local|sub_group|image)_[a-z_]*|"
      "(sub|work)_group_.*|(read|write)_image[a-z]*|async_work_group.*)$");
  return isKeyword(Name) || isAmong(Functions, Name) ||
         ((Name.contains('_') || Name.starts_with("v")) && Pattern.match(Name));
}

std::string toIdentifier(llvm::StringRef Text) {
  std::string Name;
  for (const char Byte : Text) {
    if (llvm::isAlnum(Byte) || Byte == '_' || !llvm::isASCII(Byte))
      Name += Byte;
    else if (!Name.empty() && Name.back() != '_')
      Name += '_';
  }
  while (!Text.ends_with("_") && Name.ends_with('_'))
    Name.pop_back();
  return Name;
}

std::string Namer::claim(llvm::StringRef Wanted,
                         llvm::function_ref<bool(llvm::StringRef)> IsTaken) {
  const std::string Stem = Wanted.rtrim('_').str() + "_";
  std::string Name = isReserved(Wanted) ? Wanted.str() + "_" : Wanted.str();
  // A name that a whole family reserves stays reserved whatever follows it.
  if (isReserved(Name))
    return claim("my_" + Wanted.str(), IsTaken);
  for (unsigned Number = 2; has(Name) || (IsTaken && IsTaken(Name)); ++Number)
    Name = Stem + std::to_string(Number);
  Claimed.insert(Name);
  return Name;
}

} // namespace decuda::opencl
