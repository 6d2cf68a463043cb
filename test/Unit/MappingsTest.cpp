#include "decuda/Mappings/Mappings.h"
#include "Testing.h"
#include "decuda/Mappings/MappingFile.h"
#include "decuda/Support/Embedded.h"

using namespace decuda;

namespace {

MappingFile parse(const std::string &Yaml) {
  return llvm::cantFail(parseMappingFile("m.yaml", Yaml, BuiltInPortable));
}

std::string fault(const std::string &Yaml) {
  return llvm::toString(parseMappingFile("m.yaml", Yaml, "/mine").takeError());
}

std::string ruleFault(const std::string &Rule) {
  const std::string Message = fault("functions: {f: {hip: " + Rule + "}}");
  return llvm::StringRef(Message).split(": ").second.str();
}

} // namespace

TEST_CASE("a rule that is a string is a name") {
  const Entry Item = parse("types: {T: {hip: U}}\nfamily: mine").Entries.at(0);
  CHECK(Item.Kind == NameKind::Type);
  CHECK(Item.Family == "mine");
  CHECK(Item.Rules.at("hip").Name == "U");
}

TEST_CASE("listed members are entries of their own") {
  const Entry Member =
      parse("types: {T: {hip: U, members: [x]}}").Entries.at(0);
  CHECK(Member.Name == "T::x");
  CHECK(Member.Rules.at("hip").Name == "x");
}

TEST_CASE("the first case that holds replaces the rule") {
  const MappingFile File = parse(R"(functions: {f: {hip: {name: other, cases: [
      {when: {args: 2, side: device}, name: both},
      {when: {params: '^long'}, name: wide},
      {when: {arg1: '^E$'}, name: named}]}}})");
  const Rule &General = File.Entries.at(0).Rules.at("hip");
  CHECK(General.select({.ArgumentCount = 2}).Name == "other");
  CHECK(General.select({.Parameters = "long *"}).Name == "wide");
  CHECK(General.select({.Enumerators = {"", "E"}}).Name == "named");
  CHECK(
      General
          .select({.ArgumentCount = 2, .Parameters = "long", .OnDevice = true})
          .Name == "both");
}

TEST_CASE("a fault has its position") {
  CHECK(fault("schema: 1\nfunction: {}") ==
        "m.yaml:2:1: unknown key 'function'");
  CHECK(fault("schema: 2") ==
        "m.yaml:1:9: this schema needs a newer decuda-clang");
  CHECK(fault("- a") == "m.yaml:1:1: expected 'key: value' pairs");
  CHECK(fault("functions: {").starts_with("m.yaml:1:"));
}

TEST_CASE("a rule that cannot work is refused") {
  CHECK(ruleFault("{note: x}").starts_with("a rule needs"));
  CHECK(ruleFault("{unsupported: x}") == "'unsupported' needs a 'hint'");
  CHECK(ruleFault("{name: x, since: soon}").starts_with("'since' is a"));
  CHECK(ruleFault("{name: [x]}") == "expected a string");
  CHECK(ruleFault("{name: x, cases: [{when: {params: '('}, name: y}]}")
            .starts_with("bad regular expression"));
}

TEST_CASE("every built-in entry reads back as it was written") {
  const Mappings Names;
  const std::vector<std::string> All = Names.names();
  REQUIRE(All.size() > 1000);
  for (const std::string &Name : All) {
    const Entry *Found = Names.findAny(Name);
    const std::string Text =
        toMappingFile(*(Found ? Found : Names.findInLibrary(Name)));
    REQUIRE(toMappingFile(parse(Text).Entries.at(0)) == Text);
  }
}

TEST_CASE("a portable rule serves the targets that have none of their own") {
  const Entry Item =
      parse("functions: {f: {portable: {name: g, source: a.cuh}, hip: h}}")
          .Entries.at(0);
  CHECK(Item.Rules.at("hip").Source.empty());
  CHECK(Item.Rules.at("rust").Name == "g");
  CHECK(llvm::StringRef(Item.Rules.at("sycl").Source).ends_with("/a.cuh"));
}

TEST_CASE("targets can share a rule") {
  const Entry Item = parse("functions: {f: {sycl+opencl: g}}").Entries.at(0);
  CHECK(Item.Rules.size() == 2);
  CHECK(Item.Rules.at("opencl").Name == "g");
}

TEST_CASE("a file's defaults hold for its entries") {
  CHECK(parse("defaults: {is: [host-only]}\nfunctions: {f: {hip: g}}")
            .Entries.at(0)
            .is(Trait::HostOnly));
}
