// CUDA's variables, compile features and generator expressions.

#include "Names.h"
#include "Rules.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda::cmake {
namespace {

Span spanOf(llvm::StringRef Part, const Draft &Change) {
  const auto Begin =
      static_cast<unsigned>(Part.data() - Change.FileText.data());
  return {Begin, Begin + static_cast<unsigned>(Part.size())};
}

void renameVariables(Draft &Change, const Context &In, const Argument &Given) {
  std::vector<llvm::StringRef> Names = variablesIn(Given.Text);
  if (Change.Item.Name != "message" && !Given.Text.contains(' '))
    Names.push_back(Given.Text.split('$').first);
  for (const llvm::StringRef Name : Names)
    if (std::optional<std::string> New = renamedFlagVariable(Name);
        New && (Name.starts_with("CMAKE_") || In.Project.hasFindCudaMacros()))
      Change.replace(spanOf(Name, Change), std::move(*New));
}

/// The sources that were CUDA are C++ now. Where the expression is negated or
/// chooses, they get what C++ gets with no edit.
void migrateLanguageTests(Draft &Change, const Argument &Given) {
  for (llvm::StringRef Rest = Given.Text; Rest.contains("$<");) {
    Rest = Rest.split("$<").second;
    const llvm::StringRef Test = Rest.split('>').first;
    const auto [Kind, Choices] = Test.split(':');
    const llvm::StringRef Before = Given.Text.drop_back(Rest.size());
    llvm::SmallVector<llvm::StringRef> Names(llvm::split(Choices, ','));
    if (Before.ends_with("$<NOT:$<") || Before.ends_with("$<IF:$<") ||
        Test.contains('$'))
      continue;
    if ((Kind == "COMPILE_LANGUAGE" || Kind == "LINK_LANGUAGE") &&
        llvm::is_contained(Names, "CUDA")) {
      llvm::erase(Names, "CUDA");
      if (!llvm::is_contained(Names, "CXX"))
        Names.push_back("CXX");
      Change.replace(spanOf(Choices, Change), llvm::join(Names, ","));
    } else if (llvm::is_contained(Names, "NVIDIA") &&
               (Kind == "CUDA_COMPILER_ID" ||
                (Kind == "COMPILE_LANG_AND_ID" && Names.front() == "CUDA"))) {
      Change.replace(spanOf(Test, Change), Kind == "CUDA_COMPILER_ID"
                                               ? "BOOL:1"
                                               : "COMPILE_LANGUAGE:CXX");
    }
  }
}

/// Whether a part of CUDA is there becomes whether the included file has run.
void migrateCondition(Draft &Change, const Context &In) {
  const Command &Item = Change.Item;
  const auto Joins = [&](size_t Index) {
    return llvm::is_contained({"", "NOT", "AND", "OR", "(", ")", "DEFINED"},
                              Item.at(Index));
  };
  for (size_t Index = 0; Index < Item.Arguments.size(); ++Index) {
    llvm::StringRef Name = Item.at(Index);
    if (Name.consume_front("${"))
      Name = Name.split('}').first;
    const llvm::StringRef Test = Item.at(Index - 1);
    if (Item.at(Index) == "CUDA" && Item.at(Index + 1) == "IN_LIST" &&
        Change.FileText.contains("ENABLED_LANGUAGES")) {
      Change.replace(Index, FoundVariable.str());
      Change.drop(Slice{Index + 1, Index + 3});
    } else if ((Test == "TARGET" && isSurelyCudaLibrary(Name)) ||
               (Test == "EXISTS" &&
                In.Project.leadsToToolkit(Item.at(Index)))) {
      Change.drop(Slice{Index - 1, Index});
      Change.replace(Index, FoundVariable.str());
    } else if (Joins(Index - 1) && Joins(Index + 1) &&
               (In.Project.isGone(Name) ||
                (Name.ends_with("_FOUND") && !Name.starts_with("CUDA") &&
                 isCudaPackage(Name.drop_back(6))))) {
      Change.replace(Index, FoundVariable.str());
    }
  }
}

/// string(REPLACE) fails on an input that has become empty, unless it has
/// another.
void padInput(Draft &Change, const Context &In) {
  const Command &Item = Change.Item;
  if (Item.Name != "string" ||
      (Item.at(0) != "REPLACE" && Item.at(1) != "REPLACE"))
    return;
  const Argument &Last = Item.Arguments.back();
  const std::vector<llvm::StringRef> Names = variablesIn(Last.Text);
  if (!Last.isQuoted() && !Names.empty() &&
      In.Project.kindOf(Names.front()) == ListKind::NvccFlags)
    Change.replace({Item.Range.End - 1, Item.Range.End}, " \"\")");
}

} // namespace

void migrateNames(Draft &Change, const Context &In) {
  const Command &Item = Change.Item;
  if (Item.isCondition() || Item.is({"else", "endif"}))
    migrateCondition(Change, In);
  padInput(Change, In);
  for (const auto [Index, Given] : llvm::enumerate(Item.Arguments)) {
    if (Given.isBracketed())
      continue;
    renameVariables(Change, In, Given);
    migrateLanguageTests(Change, Given);
    if (llvm::StringRef Year = Given.Text; Year.consume_front("cuda_std_"))
      Change.replace(Index, "cxx_std_" + (Year == "03" ? "98" : Year).str());
    else if (Given.Text == "OpenMP::OpenMP_CUDA")
      Change.replace(Index, "OpenMP::OpenMP_CXX");
    // Such a macro checks or prints the variable.
    else if (Given.Text == "CMAKE_CUDA_COMPILER" &&
             In.Project.isDefined(Item.Name))
      Change.replace(Index, "CMAKE_CXX_COMPILER");
  }
}

} // namespace decuda::cmake
