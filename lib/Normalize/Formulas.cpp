#include "Formulas.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace decuda::ptx {
namespace {

/// Names and Types are lists, with spaces between.
struct Formula {
  llvm::StringRef Names;
  llvm::StringRef Types;
  llvm::StringRef Text;
};

constexpr llvm::StringRef Integers = "u16 s16 u32 s32 u64 s64";
constexpr llvm::StringRef Words = "u32 s32 u64 s64";
constexpr llvm::StringRef Untyped = "b16 b32 b64";
constexpr llvm::StringRef Floats = "f32 f64 f16 f16x2 bf16 bf16x2";
constexpr llvm::StringRef SmallFloats = "f16 f16x2 bf16 bf16x2";
constexpr llvm::StringRef UpToSingle = "f32 f16 f16x2 bf16 bf16x2";

// NOLINTNEXTLINE(modernize-avoid-c-arrays): its rows give its size.
constexpr Formula Formulas[] = {
    {"add", Integers, "$U1 + $U2"},
    {"sub", Integers, "$U1 - $U2"},
    {"add.sat", "s32", "__ptx_saturate($T1 + (long long)$T2)"},
    {"sub.sat", "s32", "__ptx_saturate($T1 - (long long)$T2)"},
    {"mul.lo", Integers, "$U1 * $U2"},
    {"mad.lo", Integers, "$U1 * $U2 + $U3"},
    {"mul.wide", "u16 s16 u32 s32", "$X1 * $X2"},
    {"mad.wide", "u16 s16 u32 s32", "$X1 * $X2 + $W3"},
    {"mul.hi", "u16 s16", "$X1 * $X2 >> 16"},
    {"mul.hi", "u32", "__umulhi($t1, $t2)"},
    {"mul.hi", "s32", "__mulhi($t1, $t2)"},
    {"mul.hi", "u64", "__umul64hi($t1, $t2)"},
    {"mul.hi", "s64", "__mul64hi($t1, $t2)"},
    {"mad.hi", "u32", "__umulhi($t1, $t2) + $U3"},
    {"mad.hi", "s32", "__mulhi($t1, $t2) + $U3"},
    {"mad.hi", "u64", "__umul64hi($t1, $t2) + $U3"},
    {"mad.hi", "s64", "__mul64hi($t1, $t2) + $U3"},
    {"mul24.lo", "u32", "__umul24($t1, $t2)"},
    {"mul24.lo", "s32", "__mul24($t1, $t2)"},
    {"mad24.lo", "u32", "__umul24($t1, $t2) + $U3"},
    {"mad24.lo", "s32", "__mul24($t1, $t2) + $U3"},
    {"div", Integers, "$T1 / $T2"},
    {"rem", Integers, "$T1 % $T2"},
    {"neg", "s16 s32 s64", "0u - $U1"},
    {"abs", "s16 s32 s64", "$T1 < 0 ? 0u - $U1 : $U1"},
    {"min", Integers, "::min($T1, $T2)"},
    {"max", Integers, "::max($T1, $T2)"},
    {"sad", "u32", "__usad($t1, $t2, $n3)"},
    {"sad", "s32", "__sad($t1, $t2, $n3)"},

    {"add.cc", Words, "__ptx_add($U1, $U2, 0, $O)"},
    {"addc.cc", Words, "__ptx_add($U1, $U2, $I, $O)"},
    {"addc", Words, "$U1 + $U2 + $I"},
    {"sub.cc", Words, "__ptx_add($U1, ~$U2, 1, $O)"},
    {"subc.cc", Words, "__ptx_add($U1, ~$U2, $I, $O)"},
    {"subc", Words, "$U1 + ~$U2 + $I"},
    {"mad.lo.cc", Words, "__ptx_add($U1 * $U2, $U3, 0, $O)"},
    {"madc.lo.cc", Words, "__ptx_add($U1 * $U2, $U3, $I, $O)"},
    {"madc.lo", Words, "$U1 * $U2 + $U3 + $I"},
    {"mad.hi.cc", "u32", "__ptx_add(__umulhi($t1, $t2), $U3, 0, $O)"},
    {"madc.hi.cc", "u32", "__ptx_add(__umulhi($t1, $t2), $U3, $I, $O)"},
    {"madc.hi", "u32", "__umulhi($t1, $t2) + $U3 + $I"},
    {"mad.hi.cc", "u64", "__ptx_add(__umul64hi($t1, $t2), $U3, 0, $O)"},
    {"madc.hi.cc", "u64", "__ptx_add(__umul64hi($t1, $t2), $U3, $I, $O)"},
    {"madc.hi", "u64", "__umul64hi($t1, $t2) + $U3 + $I"},

    {"and", Untyped, "$U1 & $U2"},
    {"or", Untyped, "$U1 | $U2"},
    {"xor", Untyped, "$U1 ^ $U2"},
    {"not", Untyped, "~$U1"},
    {"cnot", Untyped, "$T1 == 0"},
    {"and", "pred", "$T1 && $T2"},
    {"or", "pred", "$T1 || $T2"},
    {"xor", "pred", "$T1 != $T2"},
    {"not", "pred", "!$T1"},
    {"lop3", "b32", "__ptx_lop3($t1, $t2, $t3, $n4)"},
    {"shl", Untyped, "$U1 << $N2"},
    {"shr", Untyped, "$T1 >> $N2"},
    {"shr", Integers, "$T1 >> $N2"},
    {"shf.l.wrap", "b32", "__funnelshift_l($t1, $t2, $n3)"},
    {"shf.l.clamp", "b32", "__funnelshift_lc($t1, $t2, $n3)"},
    {"shf.r.wrap", "b32", "__funnelshift_r($t1, $t2, $n3)"},
    {"shf.r.clamp", "b32", "__funnelshift_rc($t1, $t2, $n3)"},
    {"popc", "b32", "__popc($t1)"},
    {"popc", "b64", "__popcll($t1)"},
    {"clz", "b32", "__clz($t1)"},
    {"clz", "b64", "__clzll($t1)"},
    {"brev", "b32", "__brev($t1)"},
    {"brev", "b64", "__brevll($t1)"},
    {"bfind", Words, "__ptx_bfind($T1)"},
    {"bfind.shiftamt", Words, "__ptx_bfind_shiftamt($T1)"},
    {"bfe", Words, "__ptx_bfe($T1, $n2, $n3)"},
    {"bfi", "b32 b64", "__ptx_bfi($T1, $T2, $n3, $n4)"},
    {"prmt", "b32", "__ptx_prmt($t1, $t2, $n3)"},

    {"dp4a.u32", "u32", "__dp4a($T1, $T2, $T3)"},
    {"dp4a.s32", "s32", "__dp4a($T1, $T2, $T3)"},
    {"dp4a.u32", "s32", "__ptx_dp4a_mixed($n1, $t2, $t3)"},
    {"dp4a.s32", "u32", "__ptx_dp4a_mixed($n2, $t1, $t3)"},
    {"dp2a.lo.u32", "u32", "__dp2a_lo($T1, $T2, $T3)"},
    {"dp2a.lo.s32", "s32", "__dp2a_lo($T1, $T2, $T3)"},
    {"dp2a.hi.u32", "u32", "__dp2a_hi($T1, $T2, $T3)"},
    {"dp2a.hi.s32", "s32", "__dp2a_hi($T1, $T2, $T3)"},
    {"vabsdiff.u32.u32.add", "u32", "__usad($t1, $t2, $t3)"},
    {"vabsdiff2.u32.u32.add", "u32", "__vsadu2($t1, $t2) + $T3"},
    {"vabsdiff4.u32.u32.add", "u32", "__vsadu4($t1, $t2) + $T3"},
    {"vshl.u32.u32.clamp.add", "u32", "($T1 << $T2) + $T3"},
    {"vshr.u32.u32.clamp.add", "u32", "($T1 >> $T2) + $T3"},

    {"add", Floats, "$T1 + $T2"},
    {"sub", Floats, "$T1 - $T2"},
    {"mul", Floats, "$T1 * $T2"},
    {"add.rnd", SmallFloats, "$T1 + $T2"},
    {"sub.rnd", SmallFloats, "$T1 - $T2"},
    {"mul.rnd", SmallFloats, "$T1 * $T2"},
    {"fma.rnd", SmallFloats, "__ptx_fma_16($t1, $t2, $t3)"},
    {"add.rnd", "f32", "__fadd_$R($t1, $t2)"},
    {"sub.rnd", "f32", "__fsub_$R($t1, $t2)"},
    {"mul.rnd", "f32", "__fmul_$R($t1, $t2)"},
    {"div.rnd", "f32", "__fdiv_$R($t1, $t2)"},
    {"rcp.rnd", "f32", "__frcp_$R($t1)"},
    {"sqrt.rnd", "f32", "__fsqrt_$R($t1)"},
    {"fma.rnd mad.rnd", "f32", "__fmaf_$R($t1, $t2, $t3)"},
    {"add.rnd", "f64", "__dadd_$R($t1, $t2)"},
    {"sub.rnd", "f64", "__dsub_$R($t1, $t2)"},
    {"mul.rnd", "f64", "__dmul_$R($t1, $t2)"},
    {"div.rnd", "f64", "__ddiv_$R($t1, $t2)"},
    {"rcp.rnd", "f64", "__drcp_$R($t1)"},
    {"sqrt.rnd", "f64", "__dsqrt_$R($t1)"},
    {"fma.rnd mad.rnd", "f64", "__fma_$R($t1, $t2, $t3)"},
    {"neg", Floats, "-$T1"},
    {"abs", UpToSingle, "fabsf($t1)"},
    {"min", UpToSingle, "fminf($t1, $t2)"},
    {"max", UpToSingle, "fmaxf($t1, $t2)"},
    {"copysign", "f32", "copysignf($t2, $t1)"},
    {"abs", "f64", "::fabs($t1)"},
    {"min", "f64", "::fmin($t1, $t2)"},
    {"max", "f64", "::fmax($t1, $t2)"},
    {"copysign", "f64", "::copysign($t2, $t1)"},
    {"div.approx div.full", "f32", "$T1 / $T2"},
    {"rcp.approx", "f32", "1.0f / $T1"},
    {"rcp.approx", "f64", "1.0 / $T1"},
    {"sqrt.approx", "f32", "sqrtf($t1)"},
    {"rsqrt.approx", "f32", "rsqrtf($t1)"},
    {"rsqrt.approx", "f64", "::rsqrt($t1)"},
    {"sin.approx", "f32", "__sinf($t1)"},
    {"cos.approx", "f32", "__cosf($t1)"},
    {"lg2.approx", "f32", "__log2f($t1)"},
    {"ex2.approx", UpToSingle, "exp2f($t1)"},
    {"tanh.approx", UpToSingle, "tanhf($t1)"},
};

} // namespace

llvm::StringRef formulaFor(llvm::StringRef Name, llvm::StringRef TypeName) {
  for (const Formula &Row : Formulas)
    if (llvm::is_contained(llvm::split(Row.Names, ' '), Name) &&
        llvm::is_contained(llvm::split(Row.Types, ' '), TypeName))
      return Row.Text;
  return "";
}

} // namespace decuda::ptx
