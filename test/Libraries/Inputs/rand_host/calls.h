// A run of calls to cuRAND's host API, and a digest of what each one gives.
#pragma once

#include <curand.h>

#include <cstdio>
#include <cstring>
#include <vector>

// Memory has the generator's numbers, and `fetch` brings them to the host.
template <class Memory> struct Calls {
  static constexpr size_t most = 300000;
  curandGenerator_t generator;
  Memory memory;

  template <class T> T *room() {
    return static_cast<T *>(memory.cleared(most * sizeof(T)));
  }

  // It takes in the value after the last too, which must be left alone.
  template <class T>
  void show(const char *what, curandStatus_t status, size_t count, int digits) {
    std::vector<T> values(count + 1);
    memory.fetch(values.data(), values.size() * sizeof(T));
    double sum = 0;
    for (size_t i = 0; i <= count; ++i)
      sum += double(values[i]) * double(i % 8 + 1);
    printf("  %s: status %d, %.*f\n", what, int(status), digits, sum);
  }

  void bits(size_t count) {
    show<unsigned>("bits", curandGenerate(generator, room<unsigned>(), count),
                   count, 0);
  }

  void run(const char *name) {
    puts(name);
    bits(3);
    curandSetPseudoRandomGeneratorSeed(generator, 0x123456789abcdef);
    bits(270001);
    show<float>("uniform",
                curandGenerateUniform(generator, room<float>(), 4099), 4099, 7);
    show<double>("uniform",
                 curandGenerateUniformDouble(generator, room<double>(), 7), 7,
                 12);
    show<float>("odd", curandGenerateNormal(generator, room<float>(), 3, 1, 2),
                3, 2);
    show<float>("normal",
                curandGenerateNormal(generator, room<float>(), 10, 1, 2), 10,
                2);
    show<double>(
        "normal",
        curandGenerateNormalDouble(generator, room<double>(), 9000, 1, 2), 9000,
        6);
    show<float>("log",
                curandGenerateLogNormal(generator, room<float>(), 6, 1, 0.5f),
                6, 2);
    show<double>(
        "log",
        curandGenerateLogNormalDouble(generator, room<double>(), 6, 1, 0.5), 6,
        10);
    bits(0);
    bits(270001);
    curandSetGeneratorOrdering(generator, CURAND_ORDERING_PSEUDO_LEGACY);
    curandSetGeneratorOffset(generator, 1000003);
    curandGenerateSeeds(generator);
    bits(5000);
    printf("  destroyed: %d\n",
           curandDestroyGenerator(generator) == CURAND_STATUS_SUCCESS);
  }
};

struct HostMemory {
  std::vector<double> values;

  void *cleared(size_t bytes) {
    values.assign(bytes / sizeof(double), 0);
    return values.data();
  }
  void fetch(void *to, size_t bytes) { memcpy(to, values.data(), bytes); }
};

inline void run_on_host(const char *name, curandRngType_t type) {
  Calls<HostMemory> calls;
  curandCreateGeneratorHost(&calls.generator, type);
  calls.run(name);
}

inline void misuse() {
  curandGenerator_t generator;
  int version = 0;
  curandGetVersion(&version);
  printf("version %d\n", version == CURAND_VERSION);
  printf("unknown type: %d\n",
         int(curandCreateGeneratorHost(&generator, curandRngType_t(5))));
  printf("no generator: %d\n", int(curandGenerate(nullptr, nullptr, 1)));
  curandCreateGeneratorHost(&generator, CURAND_RNG_PSEUDO_XORWOW);
  printf("unknown ordering: %d\n",
         int(curandSetGeneratorOrdering(generator, curandOrdering_t(7))));
  curandDestroyGenerator(generator);
}
