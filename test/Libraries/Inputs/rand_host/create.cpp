#include <cuda_runtime.h>
extern "C" {
#include <curand.h>
}

void create(curandGenerator_t *generator, curandRngType_t type,
            cudaStream_t stream) {
  curandCreateGenerator(generator, type);
  curandSetStream(*generator, stream);
  curandGenerateSeeds(*generator);
}
