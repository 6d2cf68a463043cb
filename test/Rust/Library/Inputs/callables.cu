// std::function, pointers to members and typeid.
#include <cstdio>
#include <functional>
#include <map>
#include <string>
#include <typeinfo>
#include <vector>

int twice(int x) { return 2 * x; }
void grow(std::string &text, const char *more) { text += more; }

struct Counter {
  int count = 0;
  double weight = 1.5;
  int operator()() { return ++count; }
  int add(int step) { return count += step; }
  int subtract(int step);
  double weighed() const { return count * weight; }
};
int Counter::subtract(int step) { return count -= step; }

struct Greeter {
  std::string said;
  size_t operator()(std::string name) { return (said += name).size(); }
};

struct Shape {
  virtual int sides() const { return 0; }
  virtual ~Shape() {}
};
struct Square : Shape {
  int sides() const override { return 4; }
};

struct Button {
  std::function<void(int)> pressed;
};

double apply(const std::function<double(float)> &f, float x) { return f ? f(x) : -1; }
std::function<int(int)> adder(int step) {
  return [step](int x) { return x + step; };
}

void functions() {
  int (*none)(int) = nullptr;
  printf("%g %g %g %g\n", apply(twice, 2.5f), apply([](auto x) { return x * x; }, 3), apply(nullptr, 1),
         apply(none, 1));
  std::function<int()> next = Counter(), other;
  next();
  other = next;
  next();
  printf("%d %d\n", next(), other());
  Counter shared;
  other = std::ref(shared);
  std::function<long(long)> factorial = [&](long n) { return n < 2 ? 1 : n * factorial(n - 1); };
  std::string text = "a";
  std::function<void(std::string &, const char *)> append = grow;
  append(text, "b");
  std::vector<std::function<size_t(std::string)>> steps = {Greeter(), [text](const std::string &more) {
                                                             return (text + more).size();
                                                           }};
  auto copies = steps;
  for (auto &step : steps)
    printf("%zu ", step("xyz"));
  printf("%zu %ld %d\n", copies[0]("q"), factorial(10), adder(3)(4));
  std::map<std::string, std::function<int(int)>> named;
  named["twice"] = &twice;
  Button button;
  try {
    button.pressed(1);
  } catch (std::exception &error) {
    puts(error.what());
  }
  button.pressed = [&](int n) { return shared.add(n); };
  button.pressed(named["twice"](4));
  button.pressed = nullptr;
  printf("%d %d\n", other(), button.pressed == nullptr);
}

int (Counter::*const steps[])(int) = {&Counter::add, &Counter::subtract};

template <typename T> T read(const Counter &from, T Counter::*part) { return from.*part; }

void members() {
  Counter counter, *pointer = &counter;
  int Counter::*part = nullptr;
  printf("%d ", !part);
  part = &Counter::count;
  pointer->*part = 5;
  (counter.*steps[0])(10);
  (pointer->*steps[1])(3);
  auto weighed = &Counter::weighed;
  printf("%d %g %g %d %d\n", counter.*part, read(counter, &Counter::weight), (counter.*weighed)(),
         steps[0] == &Counter::add, part != nullptr);
  Square square;
  int (Shape::*sides)() const = &Shape::sides;
  std::function<int(Counter &, int)> add = &Counter::add;
  printf("%d %d\n", (square.*sides)(), add(counter, 1));
}

template <typename T> void describe(const T &value) {
  const std::type_info &type = typeid(value);
  printf("%s %d %d\n", type.name(), typeid(T) == typeid(double), type != typeid(Counter));
}

int main() {
  functions();
  members();
  describe(1.0);
  describe(Counter());
  describe("text");
}
