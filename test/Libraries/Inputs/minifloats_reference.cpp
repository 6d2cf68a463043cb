// Prints minifloats/expected.txt, if it is built with NVIDIA's headers.
#include "minifloats/digests.h"

int main() {
  print_host_digests();
  print_host_digests();
}
