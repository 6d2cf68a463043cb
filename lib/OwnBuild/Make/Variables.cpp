#include "Variables.h"

#include "Names.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace decuda::make {
namespace {

constexpr llvm::StringLiteral SomeToolkit = "/usr/local/cuda";

/// Keeps a few lines of a Makefile from expanding without end.
constexpr size_t MostValues = 2000;

Values joined(const Values &Fronts, const Values &Backs) {
  Values All;
  for (const std::string &Front : Fronts)
    for (const std::string &Back : Backs)
      if (All.size() < MostValues && Front.size() + Back.size() < 1000)
        All.push_back(Front + Back);
  return All;
}

/// What make, decuda.mk or the environment usually gives a variable.
llvm::StringRef usualValue(llvm::StringRef Name) {
  return llvm::StringSwitch<llvm::StringRef>(Name)
      .Cases({"CC", "MPICC"}, "cc")
      .Cases({"CXX", "MPICXX"}, "c++")
      .Cases({"DECUDA_CC", "NVCC"}, "nvcc")
      .Case("DECUDA_LIBS", "-lcudart")
      .Default("*");
}

/// CUDA_DIR may also be a folder of the project's.
bool leadsToToolkit(llvm::StringRef Name, const Values &Held) {
  return hasMatch("^CUDA_?(HOME|PATH|DIR|ROOT|BASE|INSTALL_(PATH|DIR)|"
                  "TOOLKIT.*|ROOT_DIR)$",
                  Name.upper()) &&
         llvm::all_of(Held, [](llvm::StringRef Value) {
           return Value.empty() || Value == "*" || Value.starts_with("/");
         });
}

} // namespace

bool passesToHost(llvm::StringRef Flag) {
  return Flag.starts_with("-") &&
         hasMatch("^--?(Xcompiler|compiler-options|Xlinker|linker-options)",
                  Flag);
}

Variables::Variables(llvm::ArrayRef<const Makefile *> Files) {
  for (const Makefile *File : Files)
    for (const Statement &Item : File->Statements)
      define(File->Text, Item);
  for (const Makefile *File : Files)
    for (const Statement &Item : File->Statements)
      followCommands(File->Text, Item);
  // The rules that make has built in.
  for (const auto &[Compiler, Flags] :
       {std::pair{"CC", "CFLAGS"}, std::pair{"CXX", "CXXFLAGS"}}) {
    followVariable(Compiler, Run);
    if (llvm::any_of(expandVariable(Compiler, Extent::First), isNvcc))
      for (const char *Name : {Flags, "CPPFLAGS", "LDFLAGS", "LDLIBS"})
        followVariable(Name, ForNvcc);
  }
}

void Variables::define(llvm::StringRef Text, const Statement &Item) {
  if (Item.Is == Statement::Assignment || Item.Is == Statement::Define)
    Definitions[Item.Name.in(Text)].push_back(
        {Text, Item.Body,
         Text.substr(Item.Name.End).ltrim(" \t").starts_with("+")});
}

void Variables::followCommands(llvm::StringRef Text, const Statement &Item) {
  if (Item.Is != Statement::Recipe && Item.Is != Statement::Assignment)
    return;
  for (const Command &Words : commandsIn(Text, Item.Body)) {
    const size_t Nvcc = findNvcc(Text, Words);
    if (Nvcc == Words.size())
      continue;
    follow(Text, llvm::ArrayRef(Words).drop_front(Nvcc), ForNvcc);
    if (Item.Is == Statement::Recipe)
      follow(Text, Words[Nvcc], Run);
  }
}

void Variables::follow(llvm::StringRef Text, llvm::ArrayRef<Span> Words,
                       llvm::StringSet<> &Found) {
  for (size_t Index = 0; Index < Words.size(); ++Index) {
    if (const llvm::StringRef Word = Words[Index].in(Text);
        passesToHost(Word)) {
      Index += Word.contains('=') ? 0 : 1;
      continue;
    }
    for (const Reference &Item : referencesIn(Text, Words[Index])) {
      if (Item.Arguments.empty())
        followVariable(Item.Name, Found);
      else if (Item.Name == "call")
        followVariable(Item.Arguments.front().in(Text), Found);
      if (Item.Name == "shell" ||
          (Item.Name == "addprefix" && !Item.Arguments.empty() &&
           passesToHost(Item.Arguments.front().in(Text))))
        continue;
      for (const Span Argument : Item.Arguments)
        follow(Text, wordsIn(Text, Argument), Found);
    }
  }
}

void Variables::followVariable(llvm::StringRef Name, llvm::StringSet<> &Found) {
  if (Found.insert(Name).second)
    for (const Definition &Item : Definitions.lookup(Name))
      follow(Item.Text, wordsIn(Item.Text, Item.Body), Found);
}

size_t Variables::findNvcc(llvm::StringRef Text, const Command &Words) {
  for (const auto [Index, Word] : llvm::enumerate(Words)) {
    if (findOutside(Text, Word, "=") == Word.End &&
        llvm::any_of(startsOf(Text, Word), isNvcc))
      return Index;
    // Only these may stand before a program.
    if (!hasMatch("^[-@+]*($|\\$|[A-Za-z_0-9]+=|(if|then|else|do|!|\\{|time|"
                  "env|exec|nice|s?ccache)$)",
                  Word.in(Text)))
      break;
  }
  return Words.size();
}

bool Variables::feedsNvcc(llvm::StringRef Name) const {
  // A Makefile may export these to another.
  return ForNvcc.contains(Name) ||
         hasMatch("^(NVCC|NV|CUDA|CU)_?(FLAGS|OPTS|OPTIONS)$", Name);
}

Values Variables::expandList(llvm::StringRef Text, Span Range, Extent Wanted) {
  Values All;
  for (const Span Word : wordsIn(Text, Range)) {
    const Values More = expandWord(Text, unquoted(Text, Word), Wanted);
    llvm::append_range(All, More);
    if (Wanted == Extent::First && !llvm::is_contained(More, ""))
      break;
  }
  return All.empty() ? Values{""} : All;
}

Values Variables::expandWord(llvm::StringRef Text, Span Word, Extent Wanted) {
  Values All = {""};
  for (const Reference &Item : referencesIn(Text, Word)) {
    All = joined(joined(All, {Text.slice(Word.Begin, Item.Whole.Begin).str()}),
                 expandReference(Text, Item, Wanted));
    Word.Begin = Item.Whole.End;
  }
  return joined(All, {Word.in(Text).str()});
}

Values Variables::expandReference(llvm::StringRef Text, const Reference &Item,
                                  Extent Wanted) {
  const llvm::StringRef Whole = Item.Whole.in(Text);
  if (Item.Arguments.empty())
    return Whole.contains(':') ? Values{"*"}
                               : expandVariable(Item.Name, Wanted);
  if (Item.Name == "call")
    return expandVariable(Item.Arguments.front().in(Text), Wanted);
  if (hasMatch("^(shell|dir|patsubst|subst)$", Item.Name)) {
    const bool IsLookUp =
        Item.Name == "shell" &&
        hasMatch("^(which|command -v|type -[pP]) +[^ ]*nvcc( +2> *[^ ]+)?$",
                 Item.Arguments.front().in(Text));
    if (IsLookUp)
      return {"nvcc"};
    const bool IsFromNvcc = hasMatch(
        "(which|command -v) +nvcc|dir(name)? .*(NVCC|DECUDA_CC)", Whole);
    return {IsFromNvcc ? SomeToolkit.str() : "*"};
  }
  if (Item.Name == "addprefix" && Item.Arguments.size() == 2)
    return joined(wordsOf(Text, Item.Arguments[0]),
                  expandList(Text, Item.Arguments[1], Wanted));
  if (!hasMatch("^(if|or|foreach|strip|sort|firstword|wildcard|realpath|"
                "abspath|filter|filter-out)$",
                Item.Name))
    return {"*"};
  Values All;
  const size_t Skipped = Item.Name == "if"   ? 1
                         : Item.Name == "or" ? 0
                                             : Item.Arguments.size() - 1;
  for (const Span Argument : llvm::drop_begin(Item.Arguments, Skipped))
    llvm::append_range(All, expandList(Text, Argument, Wanted));
  return All.empty() ? Values{""} : All;
}

Values Variables::expandVariable(llvm::StringRef Name, Extent Wanted) {
  llvm::StringMap<Values> &Known = Wanted == Extent::All ? Contents : Starts;
  // Inside its own value, it adds nothing.
  if (const auto [Place, IsNew] = Known.try_emplace(Name, Values{""}); !IsNew)
    return Place->second;
  Values All;
  for (const Definition &Item : Definitions.lookup(Name))
    if (Wanted == Extent::All || !Item.Appends)
      llvm::append_range(All, expandList(Item.Text, Item.Body, Wanted));
  if (llvm::all_of(All, [](llvm::StringRef Value) { return Value.empty(); }) &&
      (All.empty() || usualValue(Name) != "*"))
    All = {usualValue(Name).str()};
  if (leadsToToolkit(Name, All))
    All = {SomeToolkit.str()};
  llvm::sort(All);
  All.erase(llvm::unique(All), All.end());
  return Known[Name] = All;
}

} // namespace decuda::make
