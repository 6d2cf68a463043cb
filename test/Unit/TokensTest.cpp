#include "Testing.h"
#include "decuda/Edit/Apply.h"
#include "decuda/Edit/CallPattern.h"
#include "decuda/Frontend/Dialect.h"

#include <random>

using namespace decuda;

namespace {

std::string textOf(const Tokens &Source, TokenRange Range) {
  return Source.span(Range).in(Source.source()).str();
}

/// The arguments of the call that Text starts with.
std::string arguments(const char *Text) {
  const Tokens Source(Text);
  const ArgumentList List = Source.argumentList(1).value();
  std::string Result;
  for (const TokenRange Part : List.Arguments)
    Result += '[' + textOf(Source, Part) + ']';
  return Result;
}

std::string kernelOf(const char *Text) {
  const Tokens Source(Text);
  return textOf(Source, findLaunches(Source).at(0).Kernel.value());
}

/// Rewrites the call of "f".
std::string rewritten(llvm::StringRef Text, llvm::StringRef Pattern) {
  const Tokens Source(Text);
  const CallSyntax Call =
      callSyntaxAt(Source, Source.at(Text.find('f')).value()).value();
  const auto Result = applyCallPattern(Source, Call, Pattern);
  return Result ? applyReplacements(
                      Text, compose(Text, {Result->Rewrite}).Replacements)
                : "refused";
}

} // namespace

TEST_CASE("comments are no tokens, and shifts are two") {
  const Tokens Source("\xEF\xBB\xBF"
                      "a /* b */ >> R\"(\n)\" // c");
  REQUIRE(Source.size() == 4);
  CHECK(Source[0].str() == "a");
  CHECK(Source[2].str() == ">");
  CHECK(Source[4].empty());
}

TEST_CASE("a directive runs over spliced lines") {
  const Tokens Source("#define F(x) \\\r\nx + y\r\nz");
  CHECK(Source.macroBodyStart(6) == 6);
  CHECK(Source.isMacroParameter(6));
  CHECK_FALSE(Source.isMacroParameter(8));
  CHECK(Source.directiveName(8).str() == "define");
  CHECK_FALSE(Source.sameContext(8, 9));
}

TEST_CASE("no line goes inside a directive, a comment or a string") {
  for (const llvm::StringRef Text :
       {"a\n#if b \\\n X", "a\nb /*\n*/ X", "a\nR\"(\n)\" X"})
    CHECK(Tokens(Text).insertionPoint(Text.find('X')) == 2);
}

TEST_CASE("arguments split at their own commas") {
  CHECK(arguments("f()").empty());
  CHECK(arguments("f(g(a, b), {c, d}, ',')") == "[g(a, b)][{c, d}][',']");
  CHECK(arguments("f(t<a, b>(), u<c, d>::v)") == "[t<a, b>()][u<c, d>::v]");
  CHECK(arguments("f(a < b, c > d)") == "[a < b][c > d]");
}

TEST_CASE("a launch starts at its kernel") {
  CHECK(kernelOf("if (a) ::n::k<T, u<2>><<<1, 1>>>();") == "::n::k<T, u<2>>");
  CHECK(kernelOf("else s.table[i]<<<1, 1>>>();") == "s.table[i]");
  CHECK(kernelOf("while (a) (*k)<<<1, 1>>>();") == "(*k)");
  CHECK(kernelOf("#define L(n) k_##n<<<1, 1>>>()") == "k_##n");
}

TEST_CASE("the dialect is repaired at the same offsets") {
  CHECK(repairDialect("k << <a, b >> >(c);") == "k <<< a, b >>> (c);");
  CHECK(repairDialect("k<<<{a, b}, c>>>();") == "k<<<(a, b), c>>>();");
  CHECK(repairDialect("k<< <a, b>>\n>(c);") == "k<<< a, b>>>\n(c);");
  CHECK(repairDialect("k<\n<\n<a, b>>>(c);") == "k<<<\n\na, b>>>(c);");
  CHECK_FALSE(repairDialect("k<<<a, b>>>(); // k << <a, b>> >()"));
  CHECK_FALSE(repairDialect("friend S operator<< <v<w<T>>>(S);"));
}

TEST_CASE("a call pattern keeps the layout of its arguments") {
  CHECK(rewritten("f(a, /* b */ b,\n c)", "g(w($0), $1...)") ==
        "g(w(a), /* b */ b,\n c)");
  CHECK(rewritten("f(a)", "g($0, $1...)") == "g(a)");
  CHECK(rewritten("n::f<T>(a, b)", "g$T($1, $0)") == "g<T>(b, a)");
  CHECK(rewritten("p->f(a)", "g($this, $0)") == "g((*p), a)");
  CHECK(rewritten("f(a)", "g($1)") == "refused");
  CHECK(rewritten("&f", "g($0)") == "refused");
}

TEST_CASE("any text gives ordered tokens and a repair of the same length") {
  const std::array Parts = {"<<", "<",  ">>", ">", "(",   ")",   "{",
                            "}",  ",",  "k",  " ", "\n",  "\"",  "\\\n",
                            "/*", "*/", "::", ";", "<<<", ">>>", "#define "};
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed)
  for (int Round = 0; Round < 3000; ++Round) {
    std::string Text;
    for (unsigned Count = Random() % 20; Count > 0; --Count)
      Text += Parts[Random() % Parts.size()];
    INFO(Text);
    const Tokens Source(Text);
    for (TokenIndex Index = 0; Index < Source.size(); ++Index) {
      REQUIRE(Source.at(Source.span(Index).Begin) == Index);
      if (const std::optional<CallSyntax> Call = callSyntaxAt(Source, Index))
        REQUIRE(Source.span(Call->Whole).contains(Source.span(Index)));
    }
    const std::string Repaired = repairDialect(Text).value_or(Text);
    REQUIRE(Repaired.size() == Text.size());
    REQUIRE(llvm::count(Repaired, '\n') == llvm::count(Text, '\n'));
  }
}
