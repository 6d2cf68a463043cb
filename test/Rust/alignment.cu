// A local variable has the alignment that it asks for, or else is flagged.
// REQUIRES: cargo
// RUN: %{enter} && %decuda %s -t rust -o out --strict
// RUN: %{build} 2>&1 | not grep warning
// RUN: target/debug/alignment | grep -x '0 0 0'
// RUN: %decuda %s -t rust -o huge -- -DPAGE=8192 2>&1 | grep 'warning: .*alignment.*unsupported-code'
#include <cstdint>
#include <cstdio>

#ifndef PAGE
#define PAGE 1024
#endif

int main() {
  alignas(64) char line[3] = {1};
  alignas(PAGE) int page = 2;
  __align__(256) float row[5];
  printf("%d %d %d\n", (int)((uintptr_t)line % 64), (int)((uintptr_t)&page % PAGE), (int)((uintptr_t)row % 256));
}
