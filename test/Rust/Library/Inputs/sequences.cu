// std::list, std::deque, std::bitset, arrays with a variable length, and the iterators that read streams.
#include <algorithm>
#include <bitset>
#include <cstring>
#include <deque>
#include <iostream>
#include <iterator>
#include <list>
#include <numeric>
#include <sstream>
#include <string>
#include <vector>

template <typename Sequence> void show(const Sequence &all) {
  for (const auto &next : all)
    std::cout << next << ' ';
  std::cout << '(' << all.size() << ")\n";
}

template <typename Sequence> void ends() {
  Sequence all = {3, 1, 2}, zeros(2), sevens(2, 7);
  int &first = all.front();
  for (int i = 0; i < 9; i++)
    all.push_back(i);
  all.push_front(all.back());
  all.emplace_front(4);
  first = 30;
  all.pop_back();
  all.pop_front();
  auto at = all.insert(std::next(all.begin(), 2), 99);
  all.insert(at, sevens.begin(), sevens.end());
  all.erase(std::find(all.begin(), all.end(), 5));
  for (auto it = all.begin(); it != all.end();)
    it = *it % 4 == 0 ? all.erase(it) : std::next(it);
  Sequence copy = all;
  all.resize(4);
  zeros.resize(3, 1);
  zeros.swap(sevens);
  show(all), show(copy), show(sevens);
  show(std::vector<int>(copy.rbegin(), copy.rend()));
  std::cout << (all == copy) << std::accumulate(copy.cbegin(), copy.cend(), 0) << '\n';
}

void lists() {
  std::list<std::string> words = {"pear", "fig", "apple", "fig", "fig"}, more(2, "kiwi");
  auto apple = std::next(words.begin(), 2);
  words.sort();
  words.unique();
  words.merge(more);
  show(words);
  words.sort([](const std::string &a, const std::string &b) { return a.size() < b.size(); });
  words.splice(words.begin(), words, apple);
  words.reverse();
  words.remove("kiwi");
  more.splice(more.end(), words);
  more.remove_if([](const std::string &word) { return word[0] == 'f'; });
  std::cout << apple->size() << words.empty() << ' ';
  show(more);
  std::deque<float> window = {3, 1, 2};
  std::sort(window.begin(), window.end());
  window[0] += window.at(2) + (window.end() - window.begin()) + *(window.begin() + 1);
  show(window);
}

void bits() {
  std::bitset<12> a(0x35), b("1001");
  const std::bitset<70> wide = std::bitset<70>(5) << 66;
  a[7] = b[0];
  b[1] = true;
  b.set(11).flip(0).reset(3);
  a ^= b >> 1;
  std::cout << a << ' ' << (a & ~b).to_string() << ' ' << a.count() << a.test(2) << wide[68] << wide.none()
            << (a == b) << ' ' << b.to_ulong() << (a[0] ? "set" : "clear") << '\n';
}

void readers() {
  std::istringstream numbers("1 2 3 4 5 x"), text("two\n lines");
  int head[2];
  std::copy_n(std::istream_iterator<int>(numbers), 2, head);
  show(std::vector<int>(std::istream_iterator<int>(numbers), {}));
  std::string whole((std::istreambuf_iterator<char>(text)), std::istreambuf_iterator<char>());
  std::istringstream again(whole);
  std::vector<std::string> words;
  std::copy(std::istream_iterator<std::string>(again), std::istream_iterator<std::string>(),
            std::back_inserter(words));
  std::cout << head[1] << whole << '\n';
  show(words);
  std::istream *input = new std::istringstream("42");
  std::cout << *std::istream_iterator<int>(*input) << '\n';
  delete input;
}

void grids(int rows, int columns) {
  int grid[rows][columns + 1][2], cube[2][rows][columns];
  memset(cube, 1, 2 * rows * columns * sizeof(int));
  const int width = columns++;
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < width; j++)
      grid[i][j][1] = cube[1][i][j] = 10 * i + j;
  std::vector<int> row(width);
  std::reverse_copy(cube[1][2], &cube[1][2][width], row.begin());
  row.emplace(row.begin() + 1, grid[2][1][1] + cube[0][2][1]);
  show(row);
}

int main() {
  grids(3, 4);
  ends<std::list<int>>();
  ends<std::deque<int>>();
  lists();
  bits();
  readers();
}
