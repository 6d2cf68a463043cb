#include "Settings.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace decuda::rust {
namespace {

std::string featureTest(const Feature &Switch, bool IsFlipped) {
  const std::string Test = "feature = \"" + Switch.Name + "\"";
  return IsFlipped != Switch.IsDefault ? Test : "not(" + Test + ")";
}

std::string joinedTests(const std::string &Operator,
                        llvm::ArrayRef<std::string> Tests) {
  return Tests.size() == 1 ? Tests.front()
                           : Operator + "(" + llvm::join(Tests, ", ") + ")";
}

} // namespace

std::string cfgLine(SettingSet In, llvm::ArrayRef<Feature> All) {
  const bool HasFirst = (In & FirstSetting) != 0;
  std::vector<std::string> Tests;
  for (const auto [Index, Switch] : llvm::enumerate(All))
    if (((In & settingOf(Index)) != 0) != HasFirst)
      Tests.push_back(featureTest(Switch, !HasFirst));
  return Tests.empty()
             ? ""
             : "#[cfg(" + joinedTests(HasFirst ? "all" : "any", Tests) + ")]\n";
}

std::string featureTable(llvm::ArrayRef<Feature> All) {
  std::string Text;
  std::vector<std::string> Defaults;
  for (const Feature &Switch : All) {
    Text += "# The source's " + Switch.Macro + ".\n" + Switch.Name + " = []\n";
    if (Switch.IsDefault)
      Defaults.push_back('"' + Switch.Name + '"');
  }
  return Defaults.empty()
             ? Text
             : "default = [" + llvm::join(Defaults, ", ") + "]\n" + Text;
}

std::string combinationCheck(llvm::ArrayRef<Feature> All) {
  std::string Text;
  for (const auto [Index, Switch] : llvm::enumerate(All)) {
    std::vector<std::string> Later;
    for (const Feature &Other : All.drop_front(Index + 1))
      Later.push_back(featureTest(Other, true));
    if (!Later.empty())
      Text += "#[cfg(all(" + featureTest(Switch, true) + ", " +
              joinedTests("any", Later) + "))]\ncompile_error!(\"to change " +
              Switch.Macro +
              " along with another switch, migrate again with its flag\");\n";
  }
  return Text.empty() ? "" : Text + "\n";
}

} // namespace decuda::rust
