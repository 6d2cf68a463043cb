// Integer intrinsics, against wide arithmetic, the host compiler's builtins and
// the CPU's SSE2 instructions; also the layout of vectors.
#include "integers.h"
#include "bits.h"
#include "dot_products.h"
#include "lanes.h"
#include "min_max.h"
#include "samples.h"

#include <emmintrin.h>

using namespace decuda;

static_assert(sizeof(float3) == 12 && alignof(float3) == 4);
static_assert(sizeof(float4) == 16 && alignof(float4) == 16);
static_assert(alignof(char4) == 4 && alignof(short4) == 8 &&
              alignof(int2) == 8);
static_assert(sizeof(double4) == 32 && alignof(double4) == 16);
static_assert(alignof(double4_32a) == 32 && std::is_trivial_v<uint3>);

// A program's own operator, which a template in another namespace must find.
constexpr int2 operator+(int2 a, int2 b) { return {a.x + b.x, a.y + b.y}; }
static_assert(std::plus<int2>()(make_int2(1, 2), make_int2(3, 4)).y == 6);

#define SSE(instruction)                                                       \
  unsigned(_mm_cvtsi128_si32(                                                  \
      _mm_##instruction(_mm_cvtsi32_si128(a), _mm_cvtsi32_si128(b))))

static const auto words = triples([] { return unsigned(random_integer()); });
static const auto longs =
    triples([]() -> unsigned long long { return random_integer(); });

static long long low24(unsigned x) { return (x & 0x7fffff) - (x & 0x800000ll); }

static unsigned byte_at(unsigned low, unsigned high, unsigned index) {
  return (index & 4 ? high : low) >> index % 4 * 8 & 255;
}

static void check_bits() {
  COMPARE(words, count_ones(a), __builtin_popcount(a));
  COMPARE(longs, count_ones(a), __builtin_popcount(a));
  COMPARE(longs, count_ones64(a), __builtin_popcountll(a));
  COMPARE(words, leading_zeros(a), a ? __builtin_clz(a) : 32);
  COMPARE(longs, leading_zeros64(a), a ? __builtin_clzll(a) : 64);
  COMPARE(words, first_set_bit(a), __builtin_ffs(a));
  COMPARE(longs, first_set_bit64(a), __builtin_ffsll(a));
  COMPARE(words, reverse_bits(a), __builtin_bitreverse32(a));
  COMPARE(longs, reverse_bits64(a), 0ull + __builtin_bitreverse64(a));
  COMPARE(words, reverse_bytes16(a), __builtin_bswap16(a));
  COMPARE(longs, reverse_bytes64(a), 0ull + __builtin_bswap64(a));
  COMPARE(words, select_bytes(a, b, c),
          byte_at(a, b, c) | byte_at(a, b, c >> 4) << 8 |
              byte_at(a, b, c >> 8) << 16 | byte_at(a, b, c >> 12) << 24);
  COMPARE(words, funnel_left(a, a, c), __builtin_rotateleft32(a, c));
  COMPARE(words, funnel_right(a, a, c), __builtin_rotateright32(a, c));
  COMPARE(words, funnel_left(a, b, 40), b << 8 | a >> 24);
  COMPARE(words, funnel_left_clamped(a, b, 40), a);
  COMPARE(words, funnel_right_clamped(a, b, 40), b);
  COMPARE(words, nth_set_bit(a, 0, 1), __builtin_ffs(a) - 1u);
  COMPARE(words, nth_set_bit(a, 31, -1), a ? 31 - __builtin_clz(a) : ~0u);
}

static void check_arithmetic() {
  COMPARE(words, average_down(a, b), int((0ll + int(a) + int(b)) >> 1));
  COMPARE(words, average_up(a, b), int((1ll + int(a) + int(b)) >> 1));
  COMPARE(words, unsigned_average_down(a, b), unsigned((0ll + a + b) / 2));
  COMPARE(words, unsigned_average_up(a, b), unsigned((1ll + a + b) / 2));
  COMPARE(words, multiply24(a, b), int(low24(a) * low24(b)));
  COMPARE(words, unsigned_multiply24(a, b), a % 0x1000000 * (b % 0x1000000));
  COMPARE(words, multiply_high<int>(a, b), int(1ll * int(a) * int(b) >> 32));
  COMPARE(words, multiply_high<unsigned>(a, b), unsigned(1ull * a * b >> 32));
  COMPARE(longs, multiply_high<long long>(a, b),
          (long long)(__int128(int64_t(a)) * int64_t(b) >> 64));
  COMPARE(longs, multiply_high<unsigned long long>(a, b),
          (unsigned long long)(__uint128_t(a) * b >> 64));
  COMPARE(words, add_distance(a, b, c),
          unsigned(std::llabs(0ll + int(a) - int(b)) + c));
  COMPARE(words, unsigned_add_distance(a, b, c),
          unsigned(std::llabs(0ll + a - b) + c));
  COMPARE(words, minimum(a, int(b)), std::min(a, b));
  COMPARE(words, maximum(short(a), int(b)), std::max<int>(short(a), b));
  COMPARE(words, dot4(int(a), int(b), int(c)),
          int(c + int8_t(a) * int8_t(b) + int8_t(a >> 8) * int8_t(b >> 8) +
              int8_t(a >> 16) * int8_t(b >> 16) +
              int8_t(a >> 24) * int8_t(b >> 24)));
  COMPARE(words, dot2_high(a, b, c),
          c + (a & 0xffff) * (b >> 16 & 255) + (a >> 16) * (b >> 24));
}

static void check_lanes() {
  COMPARE(words, lanes_add<uint8_t>(a, b), SSE(add_epi8));
  COMPARE(words, lanes_add_saturated<int8_t>(a, b), SSE(adds_epi8));
  COMPARE(words, lanes_sub_saturated<uint16_t>(a, b), SSE(subs_epu16));
  COMPARE(words, lanes_average<uint8_t>(a, b), SSE(avg_epu8));
  COMPARE(words, lanes_max<int16_t>(a, b), SSE(max_epi16));
  COMPARE(words, lanes_distance_sum<uint8_t>(a, b), SSE(sad_epu8));
  COMPARE(words, lanes_greater<int8_t>(a, b), SSE(cmpgt_epi8));
  COMPARE(words, lanes_min<int32_t>(a, b), std::min<int>(a, b));
}

int main() {
  check_bits();
  check_arithmetic();
  check_lanes();
  return finish();
}
