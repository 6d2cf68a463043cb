// Objects end in the reverse of the order in which they were made.
#include <array>
#include <cstdio>
#include <memory>
#include <vector>

int made = 0;
struct Noisy {
  int id = ++made;
  Noisy() {}
  Noisy(int id) : id(id) {}
  Noisy(const Noisy &other) : id(other.id + 100) {}
  ~Noisy() { printf("~%d ", id); }
};
struct Left : Noisy {};
struct Middle {
  int plain = 7;
};
struct Right : Noisy {
  int twice() const { return 2 * id; }
};
struct Last : Noisy {};
struct Bases : Left, Middle, Right, Last {
  Noisy member;
};
struct Row {
  Noisy cells[3];
};
struct Mixed {
  Noisy first;
  Noisy grid[2][2];
  std::array<Noisy, 2> pair;
  ~Mixed() { printf("mixed "); }
};
struct Tree {
  Noisy label;
  std::unique_ptr<Tree> left, right;
  std::vector<Tree *> marks;
};
struct Batches {
  std::vector<Noisy> early, late;
};

Noisy table[2];

int second(const Noisy *all) { return all[1].id; }

int main() {
  static Noisy kept[2] = {50, 51};
  {
    Noisy listed[3] = {1, 2, 3}, grid[2][2];
    std::array<Noisy, 2> fixed;
    for (Noisy &next : listed)
      next.id += 10;
    printf("%d %d %d %d %zu\n", second(listed), grid[1][0].id, fixed[1].id, table[1].id + kept[0].id,
           sizeof grid);
  }
  puts("");
  {
    Bases all;
    Right *right = &all;
    printf("%d %d %d\n", all.twice(), right->id, all.plain);
  }
  puts("");
  {
    Row row, copy = row, given = {{7, 8, 9}};
    Mixed mixed;
    printf("%d %d %d\n", copy.cells[2].id, mixed.grid[1][1].id, second(given.cells));
    auto captured = [&] { return row.cells[0].id + mixed.pair[1].id; };
    printf("%d\n", captured());
  }
  puts("");
  {
    Tree root;
    root.left = std::make_unique<Tree>();
    root.right.reset(new Tree);
    Batches batches;
    batches.early.resize(2);
    batches.late.resize(1);
  }
  puts("");
  try {
    throw Bases();
  } catch (Right &right) {
    printf("caught %d\n", right.twice());
  }
  puts("");
}
