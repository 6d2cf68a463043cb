// Prints from a kernel, between two lines of the host's, and then traps.
#include "print.h"
#include "trap.h"

int main() {
  sycl::queue queue;
  std::puts("before");
  queue
      .single_task([] {
        decuda::printf("%d %zu %lld %5.2f %g %s %c\n", -1, sizeof(short),
                       1ll << 40, 1.5f, 0.25, "text", 'c');
      })
      .wait();
  std::puts("after");
  std::fflush(stdout);
  queue.single_task([] { decuda::trap(); }).wait();
  std::puts("survived");
}
