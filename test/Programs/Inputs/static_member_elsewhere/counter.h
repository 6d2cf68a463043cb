struct Counter {
  static int last;
  static int next() { return ++last; }
};
