// dynamic_cast, typeid, smart pointers to bases and with deleters, and the order
// in which the elements of a std::array end.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <typeinfo>
#include <vector>

struct Shape {
  virtual ~Shape() { puts("~Shape"); }
  virtual int sides() const { return 0; }
};
struct Box : Shape {
  ~Box() override { puts("~Box"); }
  int sides() const override { return 4; }
  int width = 3;
};
struct Square : Box {};
struct Disc : Shape {};

void casts() {
  Square square;
  Disc disc;
  Shape *const all[] = {&square, &disc, nullptr};
  for (const Shape *shape : all)
    if (const Box *box = dynamic_cast<const Box *>(shape))
      printf("%s %d %d\n", typeid(*shape).name(), box->width, typeid(*shape) == typeid(Square));
  dynamic_cast<Square &>(*all[0]).width = 5;
  try {
    printf("%d\n", dynamic_cast<Box &>(*all[1]).width);
  } catch (const std::bad_cast &problem) {
    printf("%s %d\n", problem.what(), square.width);
  }
}

template <class Whole> struct Mixin {
  Whole &whole() { return *static_cast<Whole *>(this); }
  int mark = 1;
};
struct Mixed : Box, Mixin<Mixed> {
  int depth = 7;
};
struct Head {
  int first = 2;
};
struct Tail {
  int second = 3;
};
struct Both : Head, Tail {};

void second_bases(Both *none) {
  Both both;
  const Tail *tail = &both, *no_tail = none;
  printf("%d %d %d %d\n", tail->second, static_cast<const Both &>(*tail).first, no_tail == nullptr,
         static_cast<const Both *>(no_tail) == nullptr);
  Mixed mixed;
  printf("%d\n", mixed.whole().depth);
}

struct Release {
  void operator()(int *block) const {
    printf("release %d\n", *block);
    delete block;
  }
};

void owners() {
  std::unique_ptr<Shape> first(new Box), second = std::make_unique<Square>();
  first.reset(new Disc);
  second = std::move(first);
  std::shared_ptr<Shape> shared = std::make_shared<Box>();
  std::weak_ptr<Shape> weak = shared;
  printf("%d %d %d\n", std::dynamic_pointer_cast<Box>(shared)->width, !std::dynamic_pointer_cast<Disc>(shared),
         std::static_pointer_cast<Box>(weak.lock())->sides());
  shared.reset(new Square);
  printf("%d\n", weak.expired());

  std::unique_ptr<int, Release> own(new int(1));
  own.reset(new int(2));
  std::unique_ptr<int[], decltype(&free)> plain((int *)calloc(2, sizeof(int)), free);
  plain.reset((int *)calloc(3, sizeof(int)));
  const int tag = 9;
  std::shared_ptr<int> counted(new int(plain[2]), [tag](int *block) { printf("tag %d\n", tag), delete block; });
}

struct Noisy {
  Noisy(int number = 0) : number(number) {}
  Noisy(const Noisy &other) : number(other.number + 10) {}
  ~Noisy() { printf("~%d ", number); }
  int number;
};
using Row = std::array<Noisy, 2>;

Row row(int first) { return {first, first + 1}; }
void take(Row copy) { printf("%d %d ", copy.at(0).number, std::get<1>(copy).number); }

void arrays() {
  const Row local = row(1);
  take(local);
  printf("%d ", row(3)[1].number);
  std::vector<Row> rows(2);
  int count = 20;
  for (Row &each : rows)
    for (Noisy &element : each)
      element.number = count++;
  std::unique_ptr<Row> held(new Row{5, 6});
  std::array<Row, 2> nested;
  nested.back().front().number = nested.size();
}

int main() {
  casts();
  second_bases(nullptr);
  owners();
  arrays();
  puts("");
}
