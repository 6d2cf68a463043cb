#include "decuda/Edit/Merge.h"
#include "Testing.h"

#include <random>

using namespace decuda;

TEST_CASE("a change of line ends is no edit, and is kept") {
  const Merged Result = mergeTexts("a\nb\nc\n", "A\r\nb\r\nc\r\n", "a\nb\nC\n");
  CHECK_FALSE(Result.HasConflicts);
  CHECK(Result.Text == "A\r\nb\r\nC\r\n");
}

TEST_CASE("different changes to one place conflict, and equal ones do not") {
  const Merged Result = mergeTexts("a\n", "b", "c\n");
  CHECK(Result.HasConflicts);
  CHECK(hasConflictMarkers(Result.Text));
  CHECK(mergeTexts("", "mine\n", "new\n").HasConflicts);
  CHECK(mergeTexts("a\nb\n", "a\n", "a\nB\n").HasConflicts);
  CHECK(mergeTexts("a\n", "b\n", "b\n").Text == "b\n");
}

TEST_CASE("changes that a kept line parts are all taken") {
  std::mt19937 Random(3); // NOLINT(bugprone-random-generator-seed)
  for (int Round = 0; Round < 200; ++Round) {
    std::string Base;
    std::array<std::string, 2> Sides;
    std::string Both;
    for (unsigned Part = Random() % 8; Part > 0; --Part) {
      const auto Lines = [&](const std::string &Word) {
        std::string Text;
        for (unsigned Count = Random() % 3; Count > 0; --Count)
          Text += Word + std::to_string(Part) + "\n";
        return Text + "kept" + std::to_string(Part) + "\n";
      };
      const std::string Old = Lines("old");
      const std::string New = Lines("new");
      const unsigned Changer = Random() % 2;
      Base += Old;
      Sides[Changer] += New;
      Sides[1 - Changer] += Old;
      Both += New;
    }
    CAPTURE(Base, Sides[0], Sides[1]);
    REQUIRE(mergeTexts(Base, Sides[0], Sides[1]).Text == Both);
  }
}
