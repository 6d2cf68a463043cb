#include "decuda/Targets/KernelOptions.h"

#include "decuda/Edit/Lines.h"
#include "decuda/Edit/Tokens.h"
#include "decuda/Edit/Variants.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace decuda {
namespace {

constexpr llvm::StringLiteral MigrateAgain =
    "migrate again with this build's flags";

/// Text with each definition of a macro replaced by what Rewrite makes of it.
std::string rewriteDefinitions(
    const std::string &Text,
    llvm::function_ref<std::string(llvm::StringRef, llvm::StringRef)> Rewrite) {
  const Tokens Source(Text);
  std::string Result;
  unsigned Done = 0;
  for (const TokenRange Line : Source.directives()) {
    if (Source.directiveName(Line.First) != "define")
      continue;
    const Span Whole{Source.span(Line).Begin,
                     nextLineStart(Text, Source.span(Line).End)};
    Result += Span{std::exchange(Done, Whole.End), Whole.Begin}.in(Text);
    Result += Rewrite(Source[Line.First + 2], Whole.in(Text));
  }
  return Result + Text.substr(Done);
}

std::string stringOf(llvm::StringRef Bytes) {
  std::string Text;
  llvm::raw_string_ostream(Text).write_escaped(Bytes);
  return '"' + Text + '"';
}

class OptionWriter {
public:
  OptionWriter(llvm::ArrayRef<KernelVariant> Variants,
               const BuildOptions &Options)
      : Variants(Variants), Options(Options) {
    for (const KernelVariant &Item : Variants) {
      for (const auto &[Name, State] : Item.States)
        Reached[Name].insert(State);
      const Tokens Source(Item.Kernels.Text);
      for (TokenIndex Index = 0; Index < Source.size(); ++Index)
        if (Source.isIdentifier(Index))
          Words.insert(Source[Index]);
    }
  }

  KernelFile write() const {
    KernelFile Joined = Variants.front().Kernels;
    std::vector<std::string> Texts, Epilogues;
    for (const KernelVariant &Item : Variants) {
      Joined.Includes.insert(Item.Kernels.Includes.begin(),
                             Item.Kernels.Includes.end());
      Texts.push_back(rewriteDefinitions(
          Item.Kernels.Text, [&](llvm::StringRef Name, llvm::StringRef Line) {
            return asDefault(Name.str(), Line.str());
          }));
      Epilogues.push_back(Item.Kernels.Epilogue + "\n");
    }
    Joined.Text = joinVariants(Texts, [&](const VariantSet &Some) {
      return conditionFor(Some, Side::Kernels);
    });
    Joined.Epilogue = joinVariants(Epilogues, [&](const VariantSet &Some) {
      return conditionFor(Some, Side::Host);
    });
    Joined.Epilogue.pop_back();
    Joined.Epilogue.insert(Joined.Epilogue.find("#include"), definitions());
    if (const std::string Checks = checks(); !Checks.empty())
      Joined.Epilogue = "// What the OpenCL C below was written for.\n" +
                        Checks + "\n" + Joined.Epilogue;
    return Joined;
  }

private:
  enum class Side : std::uint8_t { Host, Kernels };

  bool isPassed(const std::string &Name) const {
    const auto Value = Options.Values.find(Name);
    return Value != Options.Values.end() && Value->second.MayVary &&
           Words.contains(Name);
  }

  /// The host's definitions come before the support code, whose own names have
  /// small letters.
  static bool mayClash(llvm::StringRef Name) { return Name.upper() != Name; }

  static std::string passedName(const std::string &Name) {
    return mayClash(Name) ? "DECUDA_VALUE_OF_" + Name : Name;
  }

  std::string asDefault(const std::string &Name,
                        const std::string &Line) const {
    if (!isPassed(Name))
      return Line;
    return llvm::formatv(/*Validate=*/false,
                         mayClash(Name)
                             ? "#ifdef {1}\n#define {0} {1}\n#else\n{2}#endif\n"
                             : "#ifndef {0}\n{2}#endif\n",
                         Name, passedName(Name), Line);
  }

  /// The macro by which the kernels know a state. One state of a switch needs
  /// none, and has an empty name.
  std::string flagOf(const std::string &Name, size_t Index) const {
    const std::vector<MacroState> &States = Options.Switches.at(Name);
    const size_t Plain =
        States.size() > 1 && !States[1].Value && Reached.at(Name).contains(1)
            ? 1
            : 0;
    if (Index == Plain)
      return "";
    if (States[Index].Condition != "defined(" + Name + ")")
      return "DECUDA_" + Name + "_IS_" + States[Index].Value.value_or("");
    return Words.contains(Name) || mayClash(Name) ? "DECUDA_HAS_" + Name : Name;
  }

  std::string conditionFor(const std::string &Name, size_t State,
                           Side Where) const {
    if (Where == Side::Host)
      return Options.Switches.at(Name)[State].Condition;
    if (const std::string Flag = flagOf(Name, State); !Flag.empty())
      return "defined(" + Flag + ")";
    std::vector<std::string> Others;
    for (const size_t Other : Reached.at(Name))
      if (Other != State)
        Others.push_back("!defined(" + flagOf(Name, Other) + ")");
    return llvm::join(Others, " && ");
  }

  static std::string anyOf(const std::set<std::string> &Terms) {
    std::vector<std::string> Parts;
    for (const llvm::StringRef Term : Terms)
      Parts.push_back(Terms.size() > 1 && Term.contains("&&")
                          ? "(" + Term.str() + ")"
                          : Term.str());
    return llvm::join(Parts, " || ");
  }

  /// It leaves out each switch that does not tell Some from the other variants.
  std::string conditionFor(const VariantSet &Some, Side Where) const {
    std::set<std::string> Terms;
    for (const size_t Index : Some) {
      SwitchStates Asked = Variants[Index].States;
      for (const auto &[Name, State] : Variants[Index].States) {
        Asked.erase(Name);
        if (llvm::any_of(llvm::enumerate(Variants), [&](const auto &Other) {
              return !Some.contains(Other.index()) &&
                     llvm::includes(Other.value().States, Asked);
            }))
          Asked[Name] = State;
      }
      Terms.insert(allOf(Asked, Where));
    }
    return anyOf(Terms);
  }

  std::string allOf(const SwitchStates &States, Side Where) const {
    std::vector<std::string> Parts;
    for (const auto &[Name, State] : States)
      Parts.push_back(conditionFor(Name, State, Where));
    return llvm::join(Parts, " && ");
  }

  /// Strings that come before the kernels' own.
  std::string definitions() const {
    std::string Text;
    for (const auto &[Name, States] : Reached)
      for (const size_t State : States)
        if (const std::string Flag = flagOf(Name, State); !Flag.empty())
          Text += "#if " + conditionFor(Name, State, Side::Host) +
                  "\n      \"#define " + Flag + "\\n\"\n#endif\n";
    for (const std::string &Name : llvm::make_first_range(Options.Values))
      if (isPassed(Name))
        Text += llvm::formatv("#ifdef {0}\n      \"#define {1} \" "
                              "DECUDA_TEXT_OF({0}) \"\\n\"\n#endif\n",
                              Name, passedName(Name));
    return Text;
  }

  static std::string errorUnless(const std::string &Condition,
                                 const std::string &Lack) {
    return llvm::formatv(
        "#if !({0})\n#error \"The .cl file lacks {1}: {2}\"\n#endif\n",
        Condition, Lack, MigrateAgain);
  }

  std::string checks() const {
    std::string Text;
    size_t Combinations = 1;
    for (const auto &[Name, States] : Reached) {
      Combinations *= States.size();
      std::set<std::string> Terms;
      for (const size_t State : States)
        Terms.insert(conditionFor(Name, State, Side::Host));
      if (!Terms.contains("defined(" + Name + ")") || Terms.size() == 1)
        Text += errorUnless(anyOf(Terms), "this setting of " + Name);
    }
    if (Variants.size() < Combinations) {
      std::set<std::string> Terms;
      for (const KernelVariant &Item : Variants)
        Terms.insert(allOf(Item.States, Side::Host));
      Text += errorUnless(
          anyOf(Terms), "this combination of " +
                            llvm::join(llvm::make_first_range(Reached), ", "));
    }
    for (const auto &[Name, Value] : Options.Values)
      if (isPassed(Name))
        Text += valueCheck(Name, "DECUDA_SAME_TYPE", Value.Text,
                           "a number of the type of " + Value.Text);
      else if (!Value.MayVary)
        Text += valueCheck(Name, "DECUDA_SAME_TEXT", stringOf(Value.Text),
                           Value.Text);
    return Text;
  }

  static std::string valueCheck(const std::string &Name, llvm::StringRef Test,
                                const std::string &Own,
                                const std::string &Described) {
    return llvm::formatv("#ifdef {0}\nstatic_assert({1}({0}, {2}),\n           "
                         "   {3});\n#endif\n",
                         Name, Test, Own,
                         stringOf("The .cl file needs " + Name + " to be " +
                                  Described + ": " + MigrateAgain.str()));
  }

  llvm::ArrayRef<KernelVariant> Variants;
  const BuildOptions &Options;
  /// The states of each switch that some variant has.
  std::map<std::string, std::set<size_t>> Reached;
  std::set<llvm::StringRef> Words;
};

} // namespace

std::string withoutDefinitions(const std::string &Text,
                               const std::set<std::string> &Names) {
  return rewriteDefinitions(
      Text, [&](llvm::StringRef Name, llvm::StringRef Line) {
        return Names.contains(Name.str()) ? "" : Line.str();
      });
}

KernelFile joinKernelVariants(llvm::ArrayRef<KernelVariant> Variants,
                              const BuildOptions &Options) {
  return OptionWriter(Variants, Options).write();
}

std::string earlyOptionChecks(const BuildOptions &Options) {
  std::string Text;
  for (const std::string &Name : Options.Unset)
    Text += llvm::formatv("#ifdef {0}\n#error \"The .cl file lacks this "
                          "setting of {0}: {1}\"\n#endif\n",
                          Name, MigrateAgain);
  return Text;
}

} // namespace decuda
