#include "Rewrite.h"

#include "Flags.h"
#include "Names.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace decuda::make {
namespace {

/// Where a list of words stands.
struct Context {
  /// nvcc reads them as its flags.
  bool ForNvcc = false;
  /// The word nvcc means the program, and not a choice as in COMPILER=nvcc.
  bool MayRun = false;
  /// A later $(addprefix -l,...) makes flags of them.
  bool ListsLibraries = false;
};

class Rewriter {
public:
  Rewriter(const OwnBuildJob &Job, const Makefile &File, Variables &Scope)
      : Job(Job), File(File), Text(File.Text), Scope(Scope) {
    for (const BuildSource &Source : Job.Plan.Sources) {
      if (Source.UsesCuda && !isCudaSource(Source.Path))
        HostSources.insert(llvm::sys::path::filename(Source.Path));
      Architecture = std::max(Architecture, Source.Flags.architecture());
    }
  }

  BuildFileChanges run() && {
    for (const Statement &Item : File.Statements) {
      if (Item.Is == Statement::Define)
        Changes.Unbroken.push_back({Item.Line, Item.Body.End + 1});
      else if (Item.Is == Statement::Assignment)
        rewriteAssignment(Item);
      else if (Item.Is == Statement::Recipe)
        rewriteRecipe(Item);
      else if (Item.Is == Statement::Condition)
        rewriteCondition(Item);
      else
        rewriteReferences(Item.Body, {});
    }
    return std::move(Changes);
  }

private:
  void replace(Span Range, llvm::StringRef With) {
    Changes.Edits.push_back(Edit::replace(Range, With.str()));
  }

  void warn(Span Place, const llvm::Twine &Message, llvm::StringRef Hint) {
    Changes.Diagnostics.push_back({.Id = id::BuildFile,
                                   .Offset = Place.Begin,
                                   .Message = Message.str(),
                                   .Hint = Hint.str()});
  }

  void rewriteAssignment(const Statement &Item) {
    const llvm::StringRef Name = Item.Name.in(Text);
    rewriteList(Item.Body,
                {.ForNvcc = Scope.feedsNvcc(Name),
                 .MayRun = Scope.isRun(Name) || hasMatch("NVCC$|CUDA_?C", Name),
                 .ListsLibraries = hasMatch("LIB(S|RARIES)$", Name)});
  }

  void rewriteList(Span Range, Context Where) {
    for (const Command &Words : commandsIn(Text, Range))
      rewriteWords(Words, Where);
  }

  /// The word without the @ or the $(QUIET) that a recipe's line starts with.
  Span withoutQuieting(Span Word) {
    Word.Begin = Word.End - Word.in(Text).ltrim("@-+").size();
    for (const Reference &Item : referencesIn(Text, Word))
      if (Item.Whole.Begin == Word.Begin && Item.Whole.End < Word.End &&
          llvm::any_of(
              Scope.startsOf(Text, Item.Whole),
              [](llvm::StringRef Value) { return Value.starts_with("@"); }))
        Word.Begin = Item.Whole.End;
    return Word;
  }

  std::optional<FlagRewrite> rewriteWord(llvm::ArrayRef<Span> Words,
                                         Context Where) {
    const llvm::StringRef Word = Words.front().in(Text);
    if (isNvcc(Word) && (!Word.starts_with("-") || Word == "-nvcc") &&
        (Where.MayRun || Word.contains('/'))) {
      // It may follow @, or the name of an argument to another make.
      const unsigned Sign = findOutside(Text, Words.front(), "=");
      const unsigned Start = Sign < Words.front().End
                                 ? Sign + 1
                                 : withoutQuieting(Words.front()).Begin;
      return FlagRewrite{
          1, {(Text.slice(Words.front().Begin, Start) + GpuCompiler).str()}};
    }
    if (Where.ListsLibraries && Word != "cuda" && isCudaLibrary(Word))
      return FlagRewrite{1, {"$(DECUDA_LIBS:-l%=%)"}};
    if (Where.ForNvcc && asksForNvidiaCode(Word))
      warn(Words.front(), "'" + Word + "' makes code for NVIDIA's GPUs only",
           "Remove the rule, or compile the file into the program");
    if (Word.contains("pkg-config") &&
        hasMatch("pkg-config.* (cuda|cudart|cublas)[-0-9.]*([ `)]|$)", Word))
      warn(Words.front(), "pkg-config is asked for CUDA",
           "Use $(DECUDA_LIBS) for its libraries, and nothing for its flags");
    // After an earlier run, the host's flags no longer stand apart from nvcc's.
    return rewriteFlag(Text, Words, Where.ForNvcc && !IsMigrated, Scope);
  }

  void rewriteWords(llvm::ArrayRef<Span> Words, Context Where) {
    const size_t Nvcc = Scope.findNvcc(Text, Words.vec());
    std::vector<bool> IsGone(Words.size());
    std::set<std::string> StandIns;
    for (size_t Index = 0; Index < Words.size();) {
      Where.ForNvcc |= Index > Nvcc;
      std::optional<FlagRewrite> New =
          rewriteWord(Words.drop_front(Index), Where);
      if (!New) {
        rewriteReferences(Words[Index++], Where);
        continue;
      }
      const std::string With = llvm::join(New->Words, " ");
      // One stands for all of CUDA's libraries.
      if (With.empty() ||
          (With.starts_with("$(DECUDA_LIBS") && !StandIns.insert(With).second))
        std::fill_n(IsGone.begin() + static_cast<ptrdiff_t>(Index), New->Count,
                    true);
      else
        replace({Words[Index].Begin, Words[Index + New->Count - 1].End}, With);
      Index += New->Count;
    }
    removeAll(Words, IsGone);
  }

  void removeAll(llvm::ArrayRef<Span> Words, const std::vector<bool> &IsGone) {
    for (size_t Begin = 0; Begin < Words.size(); ++Begin) {
      size_t End = Begin;
      while (End < Words.size() && IsGone[End])
        ++End;
      if (End == Begin)
        continue;
      // After a function's name, a blank must stay.
      const llvm::StringRef Before =
          Text.take_front(Words.front().Begin).rtrim(" \t");
      Changes.Edits.push_back(removeWords(
          Text, Words, Begin, End,
          Before.ends_with("=") ? Before.size() : Words.front().Begin));
      Begin = End;
    }
  }

  void rewriteReferences(Span Range, Context Where) {
    for (const Reference &Item : referencesIn(Text, Range)) {
      if (Item.Arguments.empty() ||
          hasMatch("^(info|warning|error)$", Item.Name))
        continue;
      if (Item.Name == "shell") {
        rewriteShell(Item);
      } else if (Item.Name == "addprefix" && Item.Arguments.size() == 2) {
        rewritePrefixing(Item, Where);
      } else if (const std::optional<Statement> Inner =
                     readAssignment(Text, Item.Arguments.front());
                 Inner && Item.Name == "eval") {
        rewriteAssignment(*Inner);
      } else {
        // The first argument of these is a pattern.
        const bool Matches = hasMatch(
            "^(filter|filter-out|findstring|subst|patsubst)$", Item.Name);
        for (const Span Argument : llvm::drop_begin(Item.Arguments, Matches))
          rewriteList(Argument, Where);
      }
    }
  }

  /// $(addprefix -Xcompiler ,$(CFLAGS)) and $(addprefix -arch=sm_,$(SMS)).
  void rewritePrefixing(const Reference &Item, Context Where) {
    const llvm::StringRef Flag = Item.Arguments[0].in(Text);
    if (hasMatch("^--?(Xcompiler|compiler-options)=?$", Flag))
      return replace(Item.Whole, Item.Arguments[1].in(Text));
    if (hasMatch("^--?(gencode|generate-code|arch=|gpu-arch|Xptxas|Xcudafe)",
                 Flag))
      return replace(Item.Whole, "");
    rewriteList(Item.Arguments[1],
                {.ListsLibraries = Flag == "-l" || Where.ListsLibraries});
  }

  void rewriteShell(const Reference &Item) {
    if (Scope.startsOf(Text, Item.Whole) == Values{"nvcc"})
      return replace(Item.Whole, GpuCompiler);
    for (const Command &Words : commandsIn(Text, Item.Arguments.front())) {
      const Span Whole{Words.front().Begin, Words.back().End};
      // These choose a GPU, for which the one that was migrated for stands.
      if (hasMatch("^[^ ]*__nvcc_device_query", Whole.in(Text)))
        replace(Whole, "echo " + std::to_string(Architecture / 10));
      else if (hasMatch("^[^ ]*nvidia-smi .*=compute_cap .*noheader",
                        Whole.in(Text)))
        replace(Whole, "echo " + std::to_string(Architecture / 100) + "." +
                           std::to_string(Architecture / 10 % 10));
      else
        rewriteQuery(Words);
    }
  }

  void rewriteQuery(const Command &Words) {
    checkProgram(Words);
    for (const Span Word : Words)
      if ((isNvcc(Word.in(Text)) &&
           !hasMatch("grep|echo", Words.front().in(Text))) ||
          hasMatch("^`(which|command -v) nvcc`$", Word.in(Text)))
        replace(Word, GpuCompiler);
      else
        rewriteReferences(Word, {.MayRun = true});
    if (const size_t Nvcc = Scope.findNvcc(Text, Words);
        Nvcc + 1 < Words.size() &&
        !hasMatch("^(-V|--version)$", Words[Nvcc + 1].in(Text)))
      warn(Words[Nvcc],
           "this asks nvcc something that no other compiler answers",
           "Put in the value that the build should use");
  }

  void checkProgram(const Command &Words) {
    const Values Programs = Scope.startsOf(Text, Words.front());
    if (const auto Tool = llvm::find_if(Programs, isNvidiaTool);
        Tool != Programs.end())
      warn(Words.front(),
           "'" + llvm::sys::path::filename(*Tool).ltrim('@') +
               "' is a tool for NVIDIA's GPUs only",
           "Remove the command, or use the target's own tool");
  }

  void rewriteCondition(const Statement &Item) {
    const llvm::StringRef Test = Item.Body.in(Text);
    const std::vector<Reference> All = referencesIn(Text, Item.Body);
    // As in ifeq ($(CC),nvcc), where CC is about to change.
    llvm::SmallVector<llvm::StringRef, 3> Found;
    if (llvm::Regex("[(,\" ](nvcc)[ \"]*[,)\"]").match(Test, &Found) &&
        comparesCompiler(Item.Body)) {
      const auto Begin = static_cast<unsigned>(Found[1].data() - Text.data());
      replace({Begin, Begin + 4}, GpuCompiler);
      return;
    }
    for (const Reference &Inner : All)
      if (Inner.Name == "wildcard" &&
          llvm::all_of(Scope.wordsOf(Text, Inner.Whole), isInToolkit) &&
          decidesMoreThanPaths(Item))
        replace(Inner.Whole, GpuCompiler);
      else if (Inner.Name == "shell" && !Inner.Arguments.empty() &&
               looksInToolkit(Inner.Arguments.front()) &&
               decidesMoreThanPaths(Item))
        warn(Inner.Whole, "this tests for a file of CUDA's toolkit",
             "Keep the branch that builds for the GPU");
      else
        rewriteReferences(Inner.Whole, {});
  }

  bool comparesCompiler(Span Range) {
    return llvm::any_of(referencesIn(Text, Range), [&](const Reference &Item) {
      if (Item.Arguments.empty())
        return Scope.isRun(Item.Name);
      return Item.Name != "shell" && Item.Name != "notdir" &&
             comparesCompiler(Item.Arguments.back());
    });
  }

  bool looksInToolkit(Span Command) {
    return llvm::any_of(wordsIn(Text, Command), [&](Span Word) {
      const Values Paths = Scope.wordsOf(Text, Word);
      return llvm::all_of(Paths, isInToolkit) && llvm::none_of(Paths, isNvcc);
    });
  }

  /// A choice between lib and lib64 no longer matters.
  bool decidesMoreThanPaths(const Statement &Condition) {
    return llvm::any_of(File.Statements, [&](const Statement &Item) {
      return Item.Under == Condition.Body &&
             (Item.Is != Statement::Assignment ||
              !llvm::all_of(
                  Scope.wordsOf(Text, Item.Body), [](llvm::StringRef Value) {
                    Value.consume_front("-L");
                    Value.consume_front("-I");
                    return isInToolkit(Value) || hasMatch("^lib(64)?$", Value);
                  }));
    });
  }

  void rewriteRecipe(const Statement &Item) {
    for (const Command &Words : commandsIn(Text, Item.Body)) {
      const Span Whole{Words.front().Begin, Words.back().End};
      if (hasMatch("^[-@+]*(#|echo|printf)", Words.front().in(Text)))
        continue;
      checkProgram(Words);
      const bool RunsNvcc = Scope.findNvcc(Text, Words) < Words.size();
      const bool RunsHost = prefixHostCompiler(Words);
      if (RunsNvcc || RunsHost)
        checkSources(Whole, Item);
      const bool IsLookUp =
          hasMatch("^[-@+]*(which|command|type|hash)$", Words.front().in(Text));
      if (RunsNvcc || RunsHost || IsLookUp ||
          Whole.in(Text).contains("=nvcc")) {
        rewriteWords(Words, {.MayRun = true});
      } else if (linksCuda(Whole) && !Whole.in(Text).contains("MAKE") &&
                 !hasMatch("\\$[({](LINK\\.|call )", Whole.in(Text))) {
        rewriteWords(Words, {});
        warn(Whole, "an unknown program links with CUDA's libraries",
             "If it takes a C compiler's flags, put $(DECUDA_HOST) before it");
      }
    }
  }

  bool linksCuda(Span Command) {
    return llvm::any_of(Scope.wordsOf(Text, Command), [](llvm::StringRef Word) {
      return Word.starts_with("-l") && namesCudaLibrary(Word);
    });
  }

  /// Whether the command runs a host compiler.
  bool prefixHostCompiler(const Command &Words) {
    const size_t Nvcc = Scope.findNvcc(Text, Words);
    for (const auto [Index, Word] : llvm::enumerate(Words)) {
      if (Word.in(Text).contains(HostPrefix))
        return true;
      if (llvm::any_of(Scope.startsOf(Text, Word), isHostCompiler) &&
          (Nvcc == Index || Nvcc == Words.size())) {
        if (mayNeedGpu({Word.Begin, Words.back().End}))
          Changes.Edits.push_back(
              Edit::wrap(withoutQuieting(Word), (HostPrefix + " ").str(), ""));
        return true;
      }
      if (Index == Nvcc ||
          !hasMatch("^[-@+]*($|\\$|[A-Za-z_0-9]+=|(if|then|else|do|time|env)$)",
                    Word.in(Text)) ||
          Word.in(Text).contains("MAKE"))
        break;
    }
    return false;
  }

  bool mayNeedGpu(Span Command) {
    // Only the shell can tell what it compiles, as in a loop over files.
    if (!HostSources.empty() &&
        hasMatch("(^|[ \t\"/])\\$\\$", Command.in(Text)))
      return true;
    const Values Words = Scope.wordsOf(Text, Command);
    const bool Links = !llvm::is_contained(Words, "-c");
    return llvm::any_of(Words, [&](llvm::StringRef Word) {
      const llvm::StringRef Name = llvm::sys::path::filename(Word);
      return (Links && namesCudaLibrary(Word)) || isCudaSource(Word) ||
             HostSources.contains(Name) ||
             (!HostSources.empty() && !Word.starts_with("-") &&
              hasMatch("\\*(\\.c[cpx]*)?$", Name));
    });
  }

  void checkSources(Span Command, const Statement &Recipe) {
    Values Words = Scope.wordsOf(Text, Command);
    if (hasMatch("\\$[<^+?]", Command.in(Text)))
      llvm::append_range(
          Words, Scope.wordsOf(Text, {findOutside(Text, Recipe.Heading, ":"),
                                      Recipe.Heading.End}));
    const std::string Folder =
        "/" + llvm::sys::path::parent_path(File.Name).str();
    std::set<std::string> Named;
    for (const llvm::StringRef Word : Words)
      if (isCudaSource(Word))
        Named.insert(absolutePath(Word.ltrim(':'), Folder).substr(1));
    for (const std::string &Name : Named)
      if (Job.StillCuda.contains(Name))
        warn(Command, "'" + Name + "' is still CUDA",
             "Migrate it too, or remove it from the build");
  }

  const OwnBuildJob &Job;
  const Makefile &File;
  llvm::StringRef Text;
  Variables &Scope;
  const bool IsMigrated = Text.contains(IncludedName);
  /// The file names of the C and C++ sources that use CUDA.
  llvm::StringSet<> HostSources;
  unsigned Architecture = 0;
  BuildFileChanges Changes;
};

} // namespace

BuildFileChanges rewriteMakefile(const OwnBuildJob &Job, const Makefile &File,
                                 Variables &Scope) {
  return Rewriter(Job, File, Scope).run();
}

} // namespace decuda::make
