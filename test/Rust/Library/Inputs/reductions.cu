// The rest of <numeric> and <algorithm>, and the iterators that write.
#include <algorithm>
#include <execution>
#include <functional>
#include <iostream>
#include <iterator>
#include <numeric>
#include <set>
#include <sstream>
#include <string>
#include <vector>

void show(const std::vector<int> &values) {
  std::copy(values.begin(), values.end(), std::ostream_iterator<int>(std::cout, " "));
  std::cout << '\n';
}

int main() {
  std::vector<int> a = {1, 2, 2, 5, 8}, b = {2, 3, 5, 5, 9}, out(5);
  const auto is_even = [](int n) { return n % 2 == 0; };
  std::cout << std::transform_reduce(a.begin(), a.end(), b.begin(), 0.5) << ' '
            << std::transform_reduce(std::execution::seq, a.begin(), a.end(), 0L, std::plus<>(),
                                     [](int n) { return n * n; })
            << ' ' << std::transform_reduce(a.begin(), a.end(), b.begin(), 1, std::bit_xor<int>(), std::modulus<int>())
            << ' ' << std::reduce(a.begin(), a.end()) << ' ' << std::gcd(a[4], -12) << ' ' << std::lcm(a[4], 12L) << '\n';
  std::partial_sum(a.begin(), a.end(), out.begin(), std::multiplies<int>());
  show(out);
  std::exclusive_scan(a.begin(), a.end(), out.begin(), 3, [](int x, int y) { return std::max(x, y); });
  show(out);
  std::adjacent_difference(a.begin(), a.end(), out.begin());
  std::transform(out.begin(), out.end(), out.begin(), std::negate<int>());
  show(out);

  out.clear();
  std::merge(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(out));
  std::set_intersection(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(out));
  std::set_difference(a.rbegin(), a.rend(), b.rbegin(), b.rend(), std::back_inserter(out), std::greater<int>());
  std::set_symmetric_difference(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(out));
  show(out);
  std::set<int> both;
  std::set_union(a.begin(), a.end(), b.begin(), b.end(), std::inserter(both, both.begin()));
  std::cout << both.size() << ' ' << std::partition(out.begin(), out.end(), is_even) - out.begin() << ' '
            << *std::adjacent_find(b.begin(), b.end()) << ' ' << *std::mismatch(a.begin(), a.end(), b.begin()).second << ' '
            << std::search(b.begin(), b.end(), a.begin() + 3, a.begin() + 4) - b.begin() << '\n';
  show(out);
  std::stable_partition(b.begin(), b.end(), [](int n) { return n > 4; });
  std::swap_ranges(a.begin(), a.begin() + 2, b.begin());
  std::copy_backward(a.begin(), a.begin() + 3, a.begin() + 4);
  std::replace_if(b.begin(), b.end(), is_even, 0);
  show(a);
  show(b);
  out = {1, 2, 2};
  while (std::next_permutation(out.begin(), out.end()))
    show(out);
  const auto [low, high] = std::minmax(a[4], a[0]);
  std::cout << low << high << '\n';

  std::istringstream text("to be or");
  std::vector<std::string> words{std::istream_iterator<std::string>(text), {}};
  words.emplace(words.begin(), 3, 'x');
  words[1].insert(words[1].begin(), '<');
  words[1].insert(words[1].end(), words[2].begin(), words[2].end());
  std::copy(words.begin(), words.end(), std::ostream_iterator<std::string>(std::cout, ","));
  std::copy(words[0].begin(), words[0].end(), std::ostreambuf_iterator<char>(std::cout));
  for (size_t size : {1, 2})
    std::cout << size;
  for (std::string word : {"c", "d"})
    std::cout << word;
  std::cout << '\n';
}
