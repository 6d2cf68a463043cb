#include "Testing.h"
#include "decuda/Link/Programs.h"

#include <deque>

using namespace decuda;

namespace {

/// The programs that the units make, each with its files, and then the ids of
/// the problems. "a.cu main ?f" is a unit that defines main and uses f; a "~"
/// marks an inline definition.
std::string programs(llvm::StringRef Described) {
  std::deque<UnitResult> Storage;
  Units All;
  for (const llvm::StringRef Line : llvm::split(Described, "; ")) {
    const auto [Path, Words] = Line.split(' ');
    UnitResult &Unit = Storage.emplace_back();
    Unit.From.Path = ("/" + Path).str();
    for (llvm::StringRef Word : llvm::split(Words, ' ')) {
      const bool IsUse = Word.consume_front("?");
      const bool IsWeak = Word.consume_front("~");
      (IsUse ? Unit.Uses : Unit.Definitions)
          .push_back({.Usr = Word.str(), .IsWeak = IsWeak});
    }
    All.push_back(&Unit);
  }
  const Programs Found = findPrograms(All);
  std::vector<std::string> Parts;
  for (const Program &Next : Found.All) {
    Parts.emplace_back(Next.Main ? "program" : "library");
    for (const UnitResult *Member : Next.Members)
      Parts.back() += " " + Member->From.Path.substr(1);
  }
  for (const auto &[Path, Problems] : Found.Problems)
    for (const Diagnostic &Problem : Problems)
      Parts.push_back(Problem.Id);
  return llvm::join(Parts, "; ");
}

} // namespace

TEST_CASE("a program is a main and what that leads to") {
  CHECK(programs("a main ?f; b f ?g; c g") == "program a b c");
  CHECK(programs("a main; b f") == "program a; library b");
  CHECK(programs("a main ?f; b main ?f; c f") == "program a c; program b c");
}

TEST_CASE("of two definitions, the nearer one is linked") {
  CHECK(programs("x/a main ?f; x/b f; y/b f") ==
        "program x/a x/b; library y/b");
  CHECK(programs("y/a main ?f; x/b f; y/b f") ==
        "program y/a y/b; library x/b");
}

TEST_CASE("what will not link is a problem") {
  CHECK(programs("a main ?f") == "program a; undefined-symbol");
  CHECK(programs("a main g ?f; b f g") == "program a b; duplicate-symbol");
  CHECK(programs("a main ~g ?f; b f ~g") == "program a b");
  CHECK(programs("a main ?~f") == "program a");
}
