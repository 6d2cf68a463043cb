// std::string_view.
#include <iostream>
#include <map>
#include <string>
#include <string_view>
#include <vector>

constexpr std::string_view separators = ", ";

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  while (!text.empty()) {
    const size_t end = std::min(text.find_first_of(separators), text.size());
    if (end > 0)
      words.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.length()));
  }
  return words;
}

int main() {
  const std::string line = "one, two,three two";
  std::map<std::string_view, int> counts;
  std::string joined;
  for (std::string_view word : words_of(line)) {
    ++counts[word];
    joined += word;
    std::cout << word << word.front() << word.back() << word[1] << (word == "two") << (line != word) << ' ';
  }
  std::string_view rest("abcdef", 4);
  rest.remove_suffix(1);
  for (char letter : rest)
    joined += letter;
  std::string copy(rest);
  copy = rest.substr(1);
  std::cout << joined << copy << counts["two"] << rest.find('c') << (rest.rfind("x") == rest.npos) << line.find(rest) << '\n';
}
