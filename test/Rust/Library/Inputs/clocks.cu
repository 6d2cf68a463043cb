// <chrono>.
#include <chrono>
#include <cstdio>
#include <iostream>
#include <thread>

using namespace std::chrono;

void durations() {
  const milliseconds lap(2750);
  const duration<double> exact = lap;
  const duration<float, std::micro> tiny = nanoseconds(1500);
  std::cout << duration_cast<seconds>(lap).count() << ' '
            << duration_cast<seconds>(-lap).count() << ' ' << exact.count()
            << ' ' << tiny.count() << ' '
            << duration<double, std::milli>(exact).count() << ' '
            << duration_cast<duration<int, std::ratio<1, 3>>>(lap).count()
            << '\n';
  std::cout << (lap + seconds(1)).count() << ' ' << (hours(1) - lap).count()
            << ' ' << (lap * 2).count() << ' ' << (0.5 * lap).count() << ' '
            << (lap / 4).count() << ' ' << minutes(1) / lap << ' '
            << (lap % seconds(1)).count() << ' ' << (exact / lap) << '\n';
  std::cout << (lap > seconds(2)) << (lap == exact) << (lap <= lap)
            << (lap != microseconds(2750000)) << '\n';
  auto total = nanoseconds::zero();
  total += lap;
  total -= microseconds(1);
  total *= 3;
  total /= 2;
  duration<double> sum{0};
  sum += total;
  printf("%ld %.9f\n", total.count(), sum.count());
}

class Timer {
  high_resolution_clock::time_point start;

public:
  void reset() { start = high_resolution_clock::now(); }
  double elapsed() const {
    return duration<double>(high_resolution_clock::now() - start).count();
  }
};

void points() {
  Timer timer;
  timer.reset();
  const auto start = steady_clock::now();
  std::this_thread::sleep_for(milliseconds(2));
  time_point<steady_clock> stop = steady_clock::now();
  const auto time = duration_cast<nanoseconds>(stop - start).count();
  printf("%d %d %d\n", time * 1e-6f >= 2, timer.elapsed() >= 0.002,
         start < stop);
  stop = start + seconds(1);
  stop -= milliseconds(1);
  const auto now = system_clock::now();
  printf("%ld %d\n", (stop - start).count(),
         system_clock::to_time_t(now) ==
             time_point_cast<seconds>(now).time_since_epoch().count());
}

unsigned long long cycles() {
#ifdef __x86_64__
  unsigned low, high;
  asm volatile("rdtsc" : "=a"(low), "=d"(high));
  return (unsigned long long)high << 32 | low;
#else
  return std::chrono::steady_clock::now().time_since_epoch().count();
#endif
}

int main() {
  const unsigned long long first = cycles();
  printf("%d\n", cycles() > first);
  durations();
  points();
}
