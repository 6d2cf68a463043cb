// Only code is migrated. This launch stays as it is: answer<<<1, 1>>>(result);
#include <cstdio>

__global__ void answer(int *result) { *result = 42; }

int main() {
  /* So does cudaMalloc(&result, 4) here, and the string below. */
  const char *text = "answer<<<1, 1>>>(result); cudaFree(result);";
  int *result, value = 0;
  cudaMalloc(&result, sizeof(int));
  answer<<<1, 1>>>(result); // The only real launch; not answer<<<2, 2>>>(0).
  cudaMemcpy(&value, result, sizeof(int), cudaMemcpyDeviceToHost);
  cudaFree(result);
  std::printf("%s\n%s\n", text, value == 42 ? "PASS" : "FAIL");
  return value != 42;
}
