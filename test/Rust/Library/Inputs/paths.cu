// <filesystem>.
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <vector>

namespace fs = std::filesystem;

int main() {
  for (const char *text : {"a/b.tar.gz", "/top", "a//b/", ".hidden", "..", "/", "", "say \"x\"."}) {
    fs::path path = text;
    std::cout << path.parent_path() << path.filename() << path.stem() << path.extension()
              << path / "more" << path / "/root" << path.has_extension() << (path == "a/b/");
    std::cout << path.replace_extension("txt").string() << '\n';
  }
  const fs::path root = std::string("paths.scratch");
  fs::path inner = root;
  inner /= "inner";
  std::cout << fs::exists(root) << fs::create_directories(inner) << fs::create_directory(inner) << '\n';
  {
    std::ofstream file(root / "five.bin");
    file << "12345";
  }
  std::vector<std::string> names;
  for (const auto &entry : fs::directory_iterator(root))
    names.push_back(entry.is_regular_file() ? std::string(entry.path()) : entry.path().filename().string());
  std::sort(names.begin(), names.end());
  std::cout << names[0] << ' ' << fs::file_size(names[1]) << fs::is_directory(fs::absolute(inner)) << '\n';
  try {
    fs::file_size(inner / "missing");
  } catch (const fs::filesystem_error &error) {
    std::cout << error.what() << '\n';
  }
  std::cout << fs::remove(inner / "missing") << fs::remove_all(root) << fs::exists(root) << '\n';
}
