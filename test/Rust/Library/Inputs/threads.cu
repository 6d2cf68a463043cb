// Threads, locks and atomics, of C++ and of POSIX.
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <future>
#include <mutex>
#include <pthread.h>
#include <queue>
#include <semaphore.h>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

std::atomic<int> hits{5};
std::atomic<bool> ready(false);
std::atomic_flag busy = ATOMIC_FLAG_INIT;
std::mutex lock;

void count(int times, long &total, const std::string &label) {
  static std::once_flag first;
  std::call_once(first, [] { hits += 100; });
  while (!ready)
    std::this_thread::yield();
  for (int i = 0; i < times; i++) {
    hits++;
    hits.fetch_add(2, std::memory_order_relaxed);
    std::lock_guard<std::mutex> guard(lock);
    total += label.size();
  }
}

class Channel {
  std::mutex mutex;
  std::condition_variable changed;
  std::queue<int> values;

public:
  std::atomic<size_t> sum{0};
  void send(int value) {
    std::scoped_lock guard(mutex);
    values.push(value);
    changed.notify_one();
  }
  void receive(int wanted) {
    std::unique_lock<std::mutex> guard(mutex);
    for (; wanted > 0; wanted--) {
      changed.wait(guard, [this] { return !values.empty(); });
      sum += values.front();
      values.pop();
    }
    printf("%d\n", changed.wait_for(guard, std::chrono::milliseconds(1), [] { return false; }));
  }
};

void of_cxx() {
  long total = 0, spun = 0;
  std::vector<std::thread> team;
  for (int i = 0; i < 3; i++)
    team.emplace_back(count, 1000, std::ref(total), "ab");
  for (int i = 0; i < 2; i++)
    team.push_back(std::thread([&spun, i] {
      for (int round = 0; round < 1000; round++) {
        while (busy.test_and_set(std::memory_order_acquire)) {
        }
        spun += i + 1;
        busy.clear();
      }
    }));
  ready = true;
  for (std::thread &member : team)
    if (member.joinable() && member.get_id() != std::this_thread::get_id())
      member.join();
  int expected = 0;
  const bool swapped = hits.compare_exchange_strong(expected, 1);
  printf("%ld %ld %d %d %d\n", total, spun, hits.load(), swapped, expected);

  Channel channel;
  std::thread receiver;
  receiver = std::thread(&Channel::receive, &channel, 4);
  for (int i = 1; i <= 4; i++)
    channel.send(i);
  receiver.join();
  std::future<double> half = std::async(std::launch::async, [](int x) { return x / 2.0; }, 5);
  auto failed = std::async([] { throw std::runtime_error("from a task"); });
  printf("%zu %g %d\n", channel.sum.load(), half.get(), std::thread::hardware_concurrency() > 0);
  try {
    failed.get();
  } catch (const std::runtime_error &error) {
    puts(error.what());
  }
}

pthread_mutex_t posix_lock = PTHREAD_MUTEX_INITIALIZER;
struct Work {
  pthread_barrier_t start;
  pthread_cond_t done;
  sem_t finished;
  int left;
};

void *work(void *argument) {
  Work *shared = (Work *)argument;
  pthread_barrier_wait(&shared->start);
  pthread_mutex_lock(&posix_lock);
  const long place = shared->left--;
  pthread_cond_signal(&shared->done);
  pthread_mutex_unlock(&posix_lock);
  sem_post(&shared->finished);
  if (place == 1)
    pthread_exit((void *)100);
  return (void *)place;
}

void of_posix() {
  Work shared;
  shared.left = 3;
  pthread_barrier_init(&shared.start, NULL, 3);
  pthread_cond_init(&shared.done, NULL);
  sem_init(&shared.finished, 0, 0);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_t team[3];
  for (int i = 0; i < 3; i++)
    pthread_create(&team[i], i ? &attributes : NULL, work, &shared);
  sem_wait(&shared.finished);
  pthread_mutex_lock(&posix_lock);
  while (shared.left > 0)
    pthread_cond_wait(&shared.done, &posix_lock);
  pthread_mutex_unlock(&posix_lock);
  long sum = 0;
  for (pthread_t member : team) {
    void *result;
    pthread_join(member, &result);
    sum += (long)result;
  }
  printf("%ld\n", sum);
}

int main() {
  of_cxx();
  of_posix();
  pthread_exit(NULL);
}
