// A goto or a case that enters another statement, and jumps out of a try.
#include <cstdio>

void into_loop(int n) {
  int i = 0;
  goto inside;
  while (i < n) {
    printf(", ");
  inside:
    printf("%d", i++);
  }
  puts("");
}

int into_branches(int n) {
  int steps = 0;
  if (n > 9)
    goto deep;
  if (n % 2) {
    steps += 100;
    goto even;
  } else {
    steps += 1000;
  even:
    for (n = 0; n < 3; ++n) {
      // A comment stays once.
      if (n == 1)
        continue;
      if (n < 5) {
      deep:
        steps += n;
      }
    }
  }
  return steps;
}

void between_cases(int kind) {
  switch (kind) {
  case 0:
    printf("zero ");
    goto common;
  case 1:
    for (int i = 0;; ++i)
      if (i == 2)
        break;
    printf("one ");
    break;
  default:
    printf("other ");
  common:
    printf("common ");
  }
}

void unrolled(int count) {
  int rounds = (count + 2) / 3;
  switch (count % 3) {
  case 0:
    do {
      putchar('a');
    case 2:
      putchar('b');
    case 1:
      putchar('c');
    } while (--rounds > 0);
  }
  puts("");
}

int attempts() {
  for (int i = 0;; ++i) {
    try {
      const int twice = 2 * i;
      try {
        if (i == 0)
          continue;
        if (i == 1)
          throw twice;
      } catch (char) {
      }
      for (int j = 0; j < 3; ++j)
        if (j == 1)
          break;
      if (i == 3)
        break;
      if (i > 9)
        goto end;
      printf("tried %d\n", twice);
    } catch (int thrown) {
      printf("caught %d\n", thrown);
    }
  }
  return 1;
end:
  return 2;
}

// A variable keeps its alignment where a label moves its declaration.
void aligned_after_label(int rounds) {
again:
  alignas(16) char first[3] = {1, 2, 3};
  alignas(16) char second[5] = {4};
  printf("%d %d\n", int(((size_t)first | (size_t)second) % 16), first[2] + second[0]);
  if (--rounds > 0)
    goto again;
}

int main() {
  aligned_after_label(2);
  printf("%d\n", attempts());
  into_loop(0);
  into_loop(3);
  printf("%d %d %d\n", into_branches(1), into_branches(2), into_branches(10));
  for (int i = 0; i < 3; ++i) {
    between_cases(i);
    unrolled(4 + i);
  }
}
