// Integer intrinsics against wide arithmetic and the CPU's SSE2 instructions;
// also atomics, memory accesses and texels, which only move integers around.
#include "atomics.h"
#include "expect.h"
#include "integers.h"
#include "lanes.h"
#include "memory_access.h"
#include "texels.h"

#include <emmintrin.h>

using namespace decuda;

namespace {

#define SSE(instruction)                                                       \
  unsigned(_mm_cvtsi128_si32(                                                  \
      _mm_##instruction(_mm_cvtsi32_si128(a), _mm_cvtsi32_si128(b))))

void check_lanes(unsigned a, unsigned b) {
  EXPECT(lanes_add<uint8_t>(a, b), SSE(add_epi8));
  EXPECT(lanes_sub<uint16_t>(a, b), SSE(sub_epi16));
  EXPECT(lanes_add_saturated<int8_t>(a, b), SSE(adds_epi8));
  EXPECT(lanes_add_saturated<uint16_t>(a, b), SSE(adds_epu16));
  EXPECT(lanes_sub_saturated<int16_t>(a, b), SSE(subs_epi16));
  EXPECT(lanes_sub_saturated<uint8_t>(a, b), SSE(subs_epu8));
  EXPECT(lanes_average<uint8_t>(a, b), SSE(avg_epu8));
  EXPECT(lanes_max<int16_t>(a, b), SSE(max_epi16));
  EXPECT(lanes_min<uint8_t>(a, b), SSE(min_epu8));
  EXPECT(lanes_distance_sum<uint8_t>(a, b), SSE(sad_epu8));
  EXPECT(lanes_equal<uint8_t>(a, b), SSE(cmpeq_epi8));
  EXPECT(lanes_not_equal<uint16_t>(a, b), ~SSE(cmpeq_epi16));
  EXPECT(lanes_greater<int8_t>(a, b), SSE(cmpgt_epi8));
  EXPECT(lanes_less_equal<int16_t>(a, b), ~SSE(cmpgt_epi16));
  EXPECT(lanes_less<int16_t>(a, b), SSE(cmplt_epi16));
  EXPECT(lanes_greater_equal<int8_t>(a, b), ~SSE(cmplt_epi8));
  EXPECT(lanes_max<int32_t>(a, b), std::max(int(a), int(b)));
}

void check_words(unsigned a, unsigned b, unsigned c) {
  const long long sum = 0ll + int(a) + int(b), unsigned_sum = 0ll + a + b;
  EXPECT(average_down(a, b), int(sum >> 1));
  EXPECT(average_up(a, b), int((sum + 1) >> 1));
  EXPECT(unsigned_average_down(a, b), unsigned(unsigned_sum / 2));
  EXPECT(unsigned_average_up(a, b), unsigned((unsigned_sum + 1) / 2));

  const char4 x = bits_as<char4>(a), y = bits_as<char4>(b);
  const ushort2 u = bits_as<ushort2>(a);
  const uchar4 v = bits_as<uchar4>(b);
  EXPECT(dot4(x, y, c), int(c + x.x * y.x + x.y * y.y + x.z * y.z + x.w * y.w));
  EXPECT(dot2_low(a, b, c), c + u.x * v.x + u.y * v.y);
  EXPECT(dot2_high(bits_as<short2>(a), y, c),
         int(c + short(u.x) * y.z + short(u.y) * y.w));
}

void check_edges() {
  EXPECT(lanes_abs<int8_t>(0x80ff7f00), 0x80017f00u);
  EXPECT(lanes_abs_saturated<int8_t>(0x80ff7f00), 0x7f017f00u);
  EXPECT(lanes_negate_saturated<int16_t>(0x80000001), 0x7fffffffu);
  EXPECT(lanes_average<int8_t>(0xff01fd03, 0), 0xff01fe02u);
  EXPECT(lanes_average_down<uint8_t>(0xff0103ff, 0xff), 0x7f0001ffu);
  EXPECT(lanes_distance_sum<int8_t>(0x80808080, 0x7f7f7f7f), 1020u);
  bool high, low;
  EXPECT(lanes_min<int16_t>(0xffff0005, 0x00010004, &high, &low), 0xffff0004u);
  EXPECT(high && !low, true);

  // The examples of PTX's fns.
  EXPECT(nth_set_bit(0xaaaaaaaa, 3, 1), 3u);
  EXPECT(nth_set_bit(0xaaaaaaaa, 3, -1), 3u);
  EXPECT(nth_set_bit(0xaaaaaaaa, 2, 1), 3u);
  EXPECT(nth_set_bit(0xaaaaaaaa, 2, -1), 1u);
  EXPECT(nth_set_bit(0xaaaaaaaa, 2, 0), ~0u);
  EXPECT(nth_set_bit(0xaaaaaaaa, 28, 3), ~0u);
}

void check_memory() {
  alignas(4) unsigned short pair[2] = {1, 2};
  EXPECT(int(atomic_cas(&pair[1], 1, 9)), 2);
  EXPECT(int(atomic_cas(&pair[1], 2, 7)), 2);
  EXPECT(pair[0] * 10 + pair[1], 17);

  unsigned counter = 2;
  for (unsigned expected : {2, 3, 0})
    EXPECT(atomic_inc_system(&counter, 3), expected);
  for (unsigned expected : {1, 0, 3})
    EXPECT(atomic_dec_system(&counter, 3), expected);

  float4 stored;
  store_uncached(&stored, make_float4(1, 2, 3, 4));
  EXPECT(float(load_uncached(&stored).w), 4.0f);
}

void check_texels() {
  using namespace detail;
  const float4 shorts = expand_texel(make_short2(-2, 3), int16_channel);
  EXPECT(int(bits_as<int4>(shorts).x), -2);
  EXPECT(int(shrink_texel<short2>(shorts, int16_channel).y), 3);
  // A word is four channels of an array of uchar4.
  const float4 bytes = expand_texel(0xc8030201u, uint8_channel);
  EXPECT(int(bits_as<int4>(bytes).w), 200);
  EXPECT(shrink_texel<unsigned>(bytes, uint8_channel), 0xc8030201u);
  const float4 halves = expand_texel(make_ushort2(0, 0x3c00), half_channel);
  EXPECT(float(halves.y), 1.0f);
  EXPECT(shrink_texel<unsigned>(halves, half_channel), 0x3c000000u);
}

} // namespace

int main() {
  for (int round = 0; round < 100000; ++round) {
    check_lanes(random_integer(), random_integer());
    check_words(random_integer(), random_integer(), random_integer());
  }
  check_edges();
  check_memory();
  check_texels();
  return finish();
}
