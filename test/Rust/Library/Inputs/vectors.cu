// <vector>, <array>, <utility> and <tuple>.
#include <array>
#include <cstdio>
#include <iostream>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

template <class Container> void show(const Container &values) {
  for (const auto &value : values)
    std::cout << value << ' ';
  std::cout << "(" << values.size() << ")\n";
}

std::vector<int> squares(int count) {
  std::vector<int> result;
  result.reserve(count);
  for (int i = 0; i < count; i++)
    result.push_back(i * i);
  return result;
}

void construction() {
  const int raw[] = {7, 8, 9};
  const std::vector<int> listed = {1, 2, 3};
  show(std::vector<float>(2));
  show(std::vector<int>(2, 5));
  show(std::vector<double>(raw, raw + 3));
  show(std::vector<int>(listed.rbegin(), listed.rend()));
  std::vector<int> copy = listed, moved = std::move(copy);
  show(copy);
  copy = moved;
  copy[0] = 0;
  show(moved);
  moved = {4, 5};
  moved.swap(copy);
  show(moved);
  moved.assign(2, 6);
  copy.assign(std::begin(raw), std::end(raw));
  std::cout << (moved < copy) << (moved == copy) << moved.empty() << '\n';
}

void changes() {
  std::vector<int> values = squares(5);
  values.push_back(values[1]);
  values.push_back(values.size());
  values.emplace_back(2.5);
  values.insert(values.begin() + 1, -1);
  values.insert(values.end(), 2, -2);
  values.insert(values.begin(), {10, 11});
  const std::vector<int> more = squares(3);
  values.insert(values.end(), more.begin(), more.end());
  show(values);
  for (auto at = values.begin(); at != values.end();)
    if (*at < 0)
      at = values.erase(at);
    else
      ++at;
  values.erase(values.begin(), values.begin() + 2);
  values.pop_back();
  values.front() += values.back();
  values.at(1) = values[values.size() - 3]++;
  values[values[0]] *= 2;
  values.resize(values.size() + 1);
  values.resize(values.size() + 1, 3);
  int *data = values.data();
  data[2] = *(values.end() - 1) + values.cbegin()[3];
  std::swap(values[0], values[4]);
  show(values);
  for (std::vector<int>::const_reverse_iterator at = values.crbegin();
       at != values.crend(); at++)
    std::cout << *at;
  values.clear();
  show(values);
}

struct Body {
  std::string name;
  std::vector<float> masses;
  Body() : name("none") {}
  Body(const char *name, int count) : name(name), masses(count, 0.5f) {}
};

void elements() {
  std::vector<std::vector<int>> grid(2, std::vector<int>(3, 1));
  grid[1][2] = 5;
  grid[0].push_back(grid[1][2]);
  grid.push_back(grid[0]);
  for (auto &row : grid)
    show(row);

  std::vector<Body> bodies(1);
  bodies.push_back(Body("moon", 2));
  bodies.emplace_back("sun", 3);
  bodies[0] = bodies[1];
  bodies[0].masses[1] = 4;
  for (auto body = bodies.begin(); body < bodies.end(); body += 1)
    printf("%s %g ", body->name.c_str(), (*body).masses.back());

  std::vector<std::string> words = {"a", "b"};
  words.emplace_back("c");
  words.push_back(words[0] + words[2]);
  show(words);

  std::vector<bool> seen(4, false);
  seen[1] = true;
  seen[2] = seen[1];
  seen.push_back(!seen[0]);
  show(seen);

  // Only their elements change.
  std::vector<bool> flat(3), ends(2);
  std::vector<std::vector<bool>> rows(2, flat);
  flat[0] = flat[2] = true;
  ends.front() = true;
  rows[1][1] = flat[0] == ends[0];
  show(flat);
  show(ends);
  show(rows[1]);
}

void arrays() {
  std::array<int, 3> a = {1, 2}, b;
  b.fill(7);
  a.back() = b.at(1) + std::get<1>(a);
  a.swap(b);
  for (auto at = a.begin(); at != a.end(); ++at)
    *at += b.data()[2];
  show(a);
  std::cout << (a == b) << b.front() << std::size(b) << '\n';
}

std::tuple<int, double, std::string> triple() { return {1, 2, "three"}; }

void tuples() {
  std::pair<int, float> pair(1, 2), zero;
  std::vector<std::pair<int, float>> pairs = {pair, {0, 9.5f}};
  pair = std::make_pair(3, 4.5);
  pairs.emplace_back(pair.first, 1);
  for (const auto &[key, value] : pairs)
    std::cout << key << '=' << value << ' ';
  std::cout << (pairs[2] < pair) << zero.second << '\n';

  auto parts = triple();
  std::get<0>(parts) += 4;
  int number;
  double real;
  std::string text;
  std::tie(number, real, text) = parts;
  auto [first, second] = std::make_tuple('x', std::exchange(number, 0));
  std::cout << number << real << text << first << second << '\n';
}

int main() {
  construction();
  changes();
  elements();
  arrays();
  tuples();
}
