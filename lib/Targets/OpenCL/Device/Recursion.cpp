// OpenCL C cannot recurse, so functions that call each other become one macro,
// which defines them for each depth. A call that closes a cycle goes one level
// deeper, and one below the last level fails the kernel.
//
// A cycle shows only once its functions are written. They are then written
// again, with the names of a level and the hidden parameters of them all.

#include "Program.h"

#include "decuda/Analysis/Matching.h"

#include "llvm/Support/SaveAndRestore.h"

namespace decuda::opencl {
using namespace clang;

namespace {

/// As recursion.clh has them.
constexpr const char *FirstLevel = "_at_0", *BelowLastLevel = "_at_64";
constexpr const char *OwnLevel = "_at_##decuda_depth";
constexpr const char *NextLevel = "_at_##decuda_deeper";

/// A macro's body can have neither a pragma nor a comment that ends its line.
std::string asMacroBody(const std::string &Text) {
  const Tokens Source(Text);
  std::string Body;
  for (const llvm::StringRef Line : llvm::split(Text, '\n')) {
    const auto Start = static_cast<unsigned>(Line.data() - Text.data());
    size_t Comment = Line.find("//");
    while (Comment != llvm::StringRef::npos &&
           (Source.at(Start + Comment) || Line.substr(Comment).contains("*/")))
      Comment = Line.find("//", Comment + 1);
    // Inside a longer comment, the slashes are only text.
    const llvm::StringRef Before = llvm::StringRef(Text).take_front(Start);
    if (Before.count("/*") > Before.count("*/"))
      Comment = llvm::StringRef::npos;
    llvm::StringRef Code = Line.take_front(Comment);
    Body += " \\\n";
    if (llvm::StringRef Pragma = Code.trim(); Pragma.consume_front("#pragma "))
      Body += "_Pragma(\"" + Pragma.str() + "\")";
    else
      Body += Code.rtrim('\\');
    if (Comment != llvm::StringRef::npos)
      Body += "/*" + Line.drop_front(Comment + 2).str() + " */";
  }
  return Body;
}

} // namespace

void Program::build(Lowered &Result, std::function<void()> Write) {
  const size_t Own = Open.size();
  Result.Cycle.Write = std::move(Write);
  Result.Cycle.Lowest = Own;
  Open.push_back(&Result);
  const llvm::SaveAndRestore Outer(Current, &Result);
  const llvm::SaveAndRestore Place(Here);
  Result.Cycle.Write();
  Result.Cycle.Rank = ++WrittenCount;
  if (Result.Cycle.Lowest != Own)
    return;
  std::vector<Lowered *> Members(
      Open.begin() + static_cast<std::ptrdiff_t>(Own), Open.end());
  Open.resize(Own);
  for (Lowered *Member : Members)
    Member->Cycle.Lowest.reset();
  if (Result.Cycle.IsReentered)
    closeCycle(std::move(Members));
}

/// Whether it leads to the work-item's position or to printf, which PoCL has
/// only in what it can inline into the kernel.
bool Program::needsKernelBody(const Lowered &Start) {
  llvm::SetVector<const Lowered *> Reached;
  Reached.insert(&Start);
  bool Needs = false;
  for (size_t Index = 0; Index < Reached.size(); ++Index) {
    const Lowered &Next = *Reached[Index];
    Reached.insert_range(Next.Callees);
    if (Next.IsDispatcher)
      continue;
    forEachNodeOf(*Next.Declaration, [&](const Stmt &Node) {
      const auto *Named = dyn_cast<DeclRefExpr>(&Node);
      const auto *Member = dyn_cast<MemberExpr>(&Node);
      const NamedDecl *Entity = Named    ? Named->getDecl()
                                : Member ? Member->getMemberDecl()
                                         : nullptr;
      if (!Entity || originOf(*Entity) == Origin::Project)
        return;
      const std::string Name = qualifiedName(*Entity);
      Needs |= Name.starts_with("cooperative_groups::") ||
               llvm::is_contained({"threadIdx", "blockIdx", "blockDim",
                                   "gridDim", "__laneid", "printf",
                                   "__assert_fail", "__assertfail"},
                                  Name);
    });
  }
  return Needs;
}

void Program::closeCycle(std::vector<Lowered *> Members) {
  llvm::sort(Members, [](const Lowered *One, const Lowered *Other) {
    return One->Cycle.Rank < Other->Cycle.Rank;
  });
  Hidden Needs{.Status = true};
  for (Lowered *Member : Members) {
    Needs.add(Member->Needs);
    Member->Cycle.Members = Members;
  }
  const bool IsTangled = llvm::count_if(Members, [](const Lowered *Member) {
                           return Member->Cycle.IsReentered;
                         }) > 1;
  const bool IsInlined = IsTangled || needsKernelBody(*Members.back());
  for (Lowered *Member : Members) {
    Member->Needs = Needs;
    Member->Cycle.IsInlined = IsInlined;
  }
  include({"decuda/recursion.clh"});
  std::string Bottoms, Level;
  for (Lowered *Member : Members) {
    Current = Member;
    // A type's problems are found only once.
    std::vector<Problem> Known = std::exchange(Member->Problems, {});
    Member->Cycle.Write();
    Member->Problems = std::move(Known);
    Here = Member->Declaration->getLocation();
    if (const DeviceFunction *Facts =
            sourceOf(*Member->Declaration).Code.find(Member->Declaration);
        !Member->IsDispatcher && Facts && Facts->Waits != Team::None)
      refuse("have a barrier or warp operation in a function that recurses",
             "Use a loop and a stack of your own");
    else if (IsInlined && Member->Cycle.Descents > 1)
      refuse(IsTangled ? "have two recursions that lead into each other"
                       : "print, assert or read the thread's position in a "
                         "recursion that branches",
             IsTangled ? "Make them one function"
                       : "Pass the position as an argument, and do the rest in "
                         "the caller");
    Bottoms += Member->Cycle.Bottom;
    Level += (Level.empty() ? "" : "\n\n") + std::exchange(Member->Text, "");
  }
  const std::string Macro = claim("DEFINE_" + Members.back()->Name);
  Members.back()->Text = Bottoms + "#define " + Macro +
                         "(decuda_depth, decuda_deeper)" + asMacroBody(Level) +
                         (IsInlined ? "\nDECUDA_FOR_EACH_DEPTH(" + Macro + ")"
                                    : "\nDECUDA_RECURSE(" + Macro + ", " +
                                          Members.back()->Name + ")");
}

std::string Program::callTo(Lowered &Target,
                            std::vector<std::string> &Arguments) {
  Current->Callees.insert(&Target);
  CyclePlace &Own = Current->Cycle;
  if (Target.Cycle.Lowest) {
    Own.Lowest = std::min(Own.Lowest, Target.Cycle.Lowest);
    Target.Cycle.IsReentered |= Target.Cycle.Rank == 0;
  }
  if (Target.Cycle.Members.empty())
    return Target.Name;
  if (Target.Cycle.Members != Own.Members) {
    Arguments.emplace_back("0");
    return Target.Name + FirstLevel;
  }
  if (Target.Cycle.Rank < Own.Rank) {
    Own.Descents += Target.Cycle.Descents;
    Arguments.emplace_back("decuda_level");
    return Target.Name + OwnLevel;
  }
  ++Own.Descents;
  Arguments.emplace_back("decuda_level + 1");
  return Own.IsInlined ? Target.Name + NextLevel
                       : "DECUDA_DEEPER(" + Target.Name + NextLevel + ")";
}

std::string Program::guardOf(QualType Result, const Spaces &Where) {
  return Current->Cycle.IsReentered && !Current->Cycle.Members.empty()
             ? "if (decuda_stops_at(decuda_level, decuda_status)) " +
                   Spelled.returnOfZeros(Result, Where)
             : "";
}

void Program::complete(const std::string &Specifiers, const Definition &Parts) {
  CyclePlace &Cycle = Current->Cycle;
  const bool IsInCycle = !Cycle.Members.empty();
  const auto Head = [&](const char *Level) {
    return Spelled
        .declare(Parts.Result, Parts.ResultSpaces,
                 Current->Name + Level + "(" +
                     (Parts.Parameters.empty() ? "void" : Parts.Parameters) +
                     (IsInCycle ? ", uint decuda_level)" : ")"))
        .text();
  };
  Current->Text =
      Parts.Comments +
      (IsInCycle && Cycle.IsReentered && !Cycle.IsInlined ? "DECUDA_RECURSIVE "
                                                          : Specifiers) +
      Head(IsInCycle ? OwnLevel : "") + Parts.Body;
  if (IsInCycle && Cycle.IsReentered)
    Cycle.Bottom = "static " + Head(BelowLastLevel) +
                   " {\n  decuda_recurse_too_deep(decuda_status);\n  " +
                   Spelled.returnOfZeros(Parts.Result, Parts.ResultSpaces) +
                   "\n}\n\n";
}

} // namespace decuda::opencl
