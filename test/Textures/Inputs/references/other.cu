// A reference of the same name as one of main.cu, which is this file's own.
#include "../checks.h"

texture<float> line;

__global__ void read_other(float *out) { *out = tex1Dfetch(line, 0); }

void use_other_line(const float *memory, float *out) {
  CHECK(cudaBindTexture(NULL, line, memory, sizeof(float)));
  read_other<<<1, 1>>>(out);
}
