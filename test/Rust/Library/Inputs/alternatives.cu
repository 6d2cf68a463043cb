// optional, variant, bind, and the containers whose keys repeat.
#include <algorithm>
#include <cstdio>
#include <functional>
#include <iostream>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

struct Point {
  Point(int x, int y) : x(x), y(y) {}
  int scaled(int by, int plus) const { return by * x + plus; }
  int x, y;
};

struct Settings {
  std::optional<bool> verbose;
  std::optional<std::string> name;
};

std::optional<int> half_of(int n) {
  if (n % 2)
    return std::nullopt;
  return n / 2;
}

float scale(std::optional<float> given = std::nullopt) { return given.value_or(1); }

void optionals() {
  std::optional<int> some = half_of(8), none = half_of(7);
  printf("%d %d %d %g %g\n", *some, none.has_value(), none.value_or(-1), scale(), scale(2));
  printf("%d %d %d %d\n", some == 4, none != 4L, none == std::nullopt, none < some);
  Settings settings{};
  printf("%d\n", bool(settings.verbose));
  settings.name = "word";
  settings.name->append("s");
  Settings copy = settings;
  settings.name.reset();
  std::cout << copy.name.value() << settings.name.value_or("gone") << '\n';
  std::optional<Point> point;
  point.emplace(1, 2).y += 5;
  std::optional<long> wide = some;
  if (auto made = std::make_optional(*wide + point->y))
    printf("%ld\n", *made);
  some = {};
  try {
    some.value();
  } catch (const std::bad_optional_access &problem) {
    puts(problem.what());
  }
}

template <class... Cases> struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases> Overloaded(Cases...) -> Overloaded<Cases...>;

void variants() {
  std::vector<std::variant<int, double, std::string>> all(1);
  all.push_back(2.5);
  all.emplace_back("text");
  for (const auto &next : all)
    std::visit([](const auto &value) { std::cout << value << ' '; }, next);
  all[0] = std::string("now");
  std::get<double>(all[1]) += 1;
  printf("%zu %d %g %d\n", all[0].index(), std::holds_alternative<int>(all[0]), std::get<1>(all[1]), all[0] == all[2]);
  if (auto *text = std::get_if<std::string>(&all[2]))
    puts(text->c_str());
  all[2].emplace<0>(7);
  for (auto &next : all)
    printf("%d ", std::visit(Overloaded{[](int &n) { return n; }, [](double &) { return -1; },
                                        [](std::string &text) { return int(text.size()); }},
                             next));
  std::variant<std::monostate, Point> maybe;
  try {
    std::get<Point>(maybe).x = 1;
  } catch (const std::bad_variant_access &) {
    puts("empty");
  }
}

int digits(int a, int b, int c) { return 100 * a + 10 * b + c; }
void add_to(int &total, int more) { total += more; }

void binders() {
  using namespace std::placeholders;
  auto swapped = std::bind(digits, _2, 5, _1);
  int total = 0;
  auto add = std::bind(add_to, std::ref(total), _1);
  add(3);
  Point point(2, 3);
  std::function<int(int)> method = std::bind(&Point::scaled, &point, _1, 1);
  std::vector<int> values = {1, 2, 3};
  std::transform(values.begin(), values.end(), values.begin(), std::bind(std::multiplies<int>(), _1, 4));
  std::for_each(values.begin(), values.end(), add);
  auto next = std::bind([](int step) { return step + 1; }, 8);
  printf("%d %d %d %d %d\n", swapped(1, 2), total, method(10), next(), std::invoke(&Point::scaled, point, 2, 2));
}

void repeats() {
  std::multimap<int, std::string> names = {{2, "b"}, {1, "a"}, {2, "c"}};
  names.insert({2, "d"});
  names.emplace(0, "z");
  names.erase(names.find(2));
  for (auto [at, end] = names.equal_range(2); at != end; ++at)
    std::cout << at->second;
  printf(" %zu %zu", names.count(2), names.size());
  printf(" %zu %zu\n", names.erase(2), names.count(1));
  std::multiset<int, std::greater<int>> numbers = {3, 1, 3, 2};
  const auto copy = numbers;
  numbers.erase(numbers.begin(), numbers.lower_bound(2));
  for (int number : copy)
    printf("%d", number);
  std::unordered_map<std::string, int> ages;
  ages.reserve(8);
  ages.insert_or_assign("x", 1);
  ages.insert_or_assign("x", 2);
  printf(" %zu %d %d\n", numbers.size(), copy == numbers, ages["x"]);
}

int main() {
  optionals();
  variants();
  binders();
  repeats();
}
