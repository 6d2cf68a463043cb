#include "decuda/Support/Paths.h"
#include "Testing.h"

using namespace decuda;

TEST_CASE("absolutePath removes dots") {
  CHECK(absolutePath("../b/./c/", "/x/a") == "/x/b/c");
  CHECK(absolutePath("/y//z", "/x") == "/y/z");
  CHECK(absolutePath("../../..", "/x") == "/");
}

TEST_CASE("isWithin compares whole names") {
  CHECK(isWithin("/a/b", "/a"));
  CHECK(isWithin("/a", "/a"));
  CHECK(isWithin("/a", "/"));
  CHECK_FALSE(isWithin("/ab", "/a"));
  CHECK_FALSE(isWithin("/a", "/a/b"));
}

TEST_CASE("commonFolder is the nearest that holds both") {
  CHECK(commonFolder("/a/bc", "/a/bd") == "/a");
  CHECK(commonFolder("/a/b", "/a/b/c") == "/a/b");
  CHECK(commonFolder("/a", "/b") == "/");
  CHECK(commonFolder("", "/b") == "/b");
}

TEST_CASE("relativePath leads back to the path") {
  CHECK(relativePath("/a/x.h", "/a/b/c") == "../../x.h");
  const std::array Paths = {"/", "/a", "/a/b", "/a/bc", "/d/a/b"};
  for (const char *Path : Paths)
    for (const char *Folder : Paths)
      CHECK(absolutePath(relativePath(Path, Folder), Folder) == Path);
}

TEST_CASE("displayPath shortens only what is under the working folder") {
  CHECK(displayPath(absolutePath("a/x.cu")) == "a/x.cu");
  CHECK(displayPath(absolutePath("../x.cu")) == absolutePath("../x.cu"));
}
