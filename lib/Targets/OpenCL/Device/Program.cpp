#include "Program.h"

#include "../../Common/Dispatch.h"
#include "FunctionWriter.h"
#include "Settings.h"

#include "decuda/Analysis/Matching.h"
#include "decuda/Edit/Lines.h"

namespace decuda::opencl {
using namespace clang;

namespace {

/// Adds a function after those that it calls, as C wants them.
void addInOrder(const Lowered &Function,
                llvm::SetVector<const Lowered *> &Written) {
  if (Written.contains(&Function))
    return;
  std::vector<const Lowered *> Together(Function.Cycle.Members.begin(),
                                        Function.Cycle.Members.end());
  if (Together.empty())
    Together = {&Function};
  for (const Lowered *Member : Together)
    for (const Lowered *Callee : Member->Callees)
      if (!llvm::is_contained(Together, Callee))
        addInOrder(*Callee, Written);
  Written.insert_range(Together);
}

/// The functions that would not compile, and those that call them.
llvm::DenseSet<const Lowered *>
findUnfinished(llvm::ArrayRef<const Lowered *> All) {
  const auto IsInTheWay = [](const Problem &Item) {
    const llvm::StringRef Id = Item.Id ? Item.Id : "";
    return Id != id::Divergence && Id != id::DroppedArgument;
  };
  llvm::DenseSet<const Lowered *> Found;
  for (bool HasGrown = true; std::exchange(HasGrown, false);)
    for (const Lowered *Function : All)
      if (llvm::any_of(Function->Problems, IsInTheWay) ||
          llvm::any_of(Function->Callees, [&](const Lowered *Callee) {
            return Found.contains(Callee);
          }))
        HasGrown |= Found.insert(Function).second;
  return Found;
}

/// The comment that opens a file, which may be its licence.
std::string openingComment(const SourceFile &File) {
  const llvm::StringRef Text = File.Text;
  if (File.Source.size() == 0)
    return "";
  const unsigned End = File.Source[0] == "#" ? File.Source.span(0).Begin
                                             : commentStart({&File, 0});
  std::string Comment = Text.slice(contentStart(Text), End).trim().str();
  llvm::erase(Comment, '\r');
  return Comment;
}

} // namespace

std::string leftOut(const std::string &Text) {
  return "#if 0 // Left out until each TODO(decuda) that it leads to is "
         "done.\n" +
         Text + "\n#endif";
}

Source::Source(Emitter &Out, MacroTable &Macros)
    : Out(Out), Stream(Out.Unit), Text(Stream, Macros),
      Code(Out.Unit, Out.Found), Facts(findDivergence(Code, Out.Unit.Context)) {
  // Without sub-groups a warp operation has barriers of the whole work-group.
  Facts.widenToBlock();
}

void Hidden::add(const Hidden &Other) {
  Variables.insert_range(Other.Variables);
  DynamicShared |= Other.DynamicShared;
  Warp |= Other.Warp;
  Status |= Other.Status;
  Heap |= Other.Heap;
}

std::vector<std::string> Hidden::others(bool WithTypes) const {
  std::vector<std::string> List;
  const auto Add = [&](bool IsNeeded, const char *Type, const char *Name) {
    if (IsNeeded)
      List.push_back(std::string(WithTypes ? Type : "") + Name);
  };
  Add(DynamicShared, "__local uchar *", "decuda_shared");
  Add(Warp, "__local ulong *", "decuda_warp");
  Add(Status, "__global int *", "decuda_status");
  Add(Heap, "__global uint *", "decuda_heap");
  return List;
}

Program::Program(Emitter &Out)
    : Layout([this](const FunctionDecl &Function) {
        const DeviceFunction *Facts = sourceOf(Function).Code.find(&Function);
        return (Facts && Facts->Waits != Team::None) ||
               isCalledIndirectly(Function);
      }),
      Spelled(*this), Values(*this) {
  noteLocalNames(Sources.emplace_back(Out, Macros));
  Spelled.noteReinterpreted(Sources.front().Code);
  for (const Emitter *Other : Out.Companions)
    Spelled.noteReinterpreted(*Other->Found.Device);
  for (Emitter *Other : Out.Companions)
    noteLocalNames(Sources.emplace_back(*Other, Macros));
}

void Program::noteLocalNames(const Source &From) {
  for (const auto &[Function, Facts] : From.Code.Functions) {
    for (const ParmVarDecl *Parameter : Function->parameters())
      LocalNames.insert(Parameter->getName());
    forEachNode(Function->getBody(), [&](const Stmt &Node) {
      if (const auto *List = dyn_cast<DeclStmt>(&Node))
        for (const Decl *Item : List->decls())
          if (const auto *Variable = dyn_cast<VarDecl>(Item);
              Variable && Variable->getIdentifier() &&
              storageOf(*Variable) != Storage::Table &&
              storageOf(*Variable) != Storage::Device &&
              (storageOf(*Variable) != Storage::Shared ||
               isAtKernelScope(*Variable)))
            LocalNames.insert(Variable->getName());
    });
  }
}

Source &Program::sourceOf(const Decl &Entity) {
  return *llvm::find_if(Sources, [&](const Source &Item) {
    return &Item.Out.Unit.Context == &Entity.getASTContext();
  });
}

Origin Program::originOf(const NamedDecl &Entity) {
  return decuda::originOf(sourceOf(Entity).Out.Unit, Entity);
}

const FunctionDecl *Program::definitionOf(const FunctionDecl *Function) {
  if (!Function || originOf(*Function) != Origin::Project)
    return nullptr;
  if (const FunctionDecl *Definition = Function->getDefinition())
    return Definition->hasBody() && !Definition->isInvalidDecl() ? Definition
                                                                 : nullptr;
  const std::string Id = symbolId(*Function);
  for (const Source &From : Sources)
    for (const auto &[Other, Facts] : From.Code.Functions)
      if (Other->isExternallyVisible() && symbolId(*Other) == Id)
        return Other;
  return nullptr;
}

const VarDecl &Program::definitionOf(const VarDecl &Variable) {
  if (!Variable.isExternallyVisible() || storageOf(Variable) != Storage::Device)
    return *Variable.getCanonicalDecl();
  // The units of a program each have their own declaration of it.
  return *SharedVariables
              .try_emplace(symbolId(Variable), Variable.getCanonicalDecl())
              .first->second;
}

Flow *Program::flowOf(const FunctionDecl &Function) {
  if (const auto [Known, IsNew] = Flows.try_emplace(&Function); !IsNew) {
    HasMetOpenFlow |= !Known->second;
    return Known->second.get();
  }
  const auto Solve = [&](const FunctionDecl &Next) {
    auto Solved = Flow::solve(*this, Next);
    return std::exchange(Flows[&Next], std::move(Solved));
  };
  Unsettled.push_back(&Function);
  Solve(Function);
  if (Unsettled.front() != &Function)
    return Flows[&Function].get();
  // A recursive call has said nothing yet. Each round lets it say what the
  // round before has learnt, which only a conflict can keep changing.
  constexpr unsigned MostRounds = 16;
  for (unsigned Round = 0;
       std::exchange(HasMetOpenFlow, false) && Round < MostRounds; ++Round)
    for (size_t Index = Unsettled.size(); Index-- > 0;) {
      const std::unique_ptr<Flow> Before = Solve(*Unsettled[Index]);
      HasMetOpenFlow |= Before->summary() != Flows[Unsettled[Index]]->summary();
    }
  Unsettled.clear();
  return Flows[&Function].get();
}

std::string Program::parameterFor(const VarDecl &Variable) {
  const std::string &Name = nameOf(Variable);
  if (isPassedUntyped(Variable))
    return "__global void *" + Name;
  ASTContext &Owner = Variable.getASTContext();
  QualType Type = Variable.getMostRecentDecl()->getType();
  if (const ArrayType *Array = Owner.getAsArrayType(Type))
    Type = Array->getElementType();
  const Spaces Where = {storageOf(Variable) == Storage::Shared
                            ? AddressSpace::Local
                            : AddressSpace::Global};
  return Spelled.declare(Owner.getPointerType(Type), Where, Name).text();
}

const Rule *Program::ruleFor(llvm::StringRef Name, UseFacts Facts) const {
  const Emitter &Out = Sources.front().Out;
  Facts.OnDevice = true;
  return Out.ruleFor({.Mapping = Out.Unit.Names.find(Name), .Facts = Facts});
}

std::string Program::claim(llvm::StringRef Wanted) {
  return Names.claim(Wanted, [&](llvm::StringRef Name) {
    return LocalNames.contains(Name) || Macros.contains(Name.str());
  });
}

std::string Program::claim(llvm::StringRef Wanted, const NamedDecl &Entity) {
  const bool KeepsScope =
      Entity.getIdentifier() && Entity.getName() == Wanted &&
      Entity.getDeclContext()->getRedeclContext()->isTranslationUnit() &&
      !Names.has(Wanted) && !isReserved(Wanted);
  return KeepsScope ? Names.claim(Wanted) : claim(Wanted);
}

const std::string &Program::nameOf(const VarDecl &Variable) {
  std::string &Name = ChosenNames[&definitionOf(Variable)];
  if (Name.empty())
    Name = claim(Variable.isLocalVarDecl() ? Variable.getNameAsString()
                                           : Spelled.readableName(Variable));
  return Name;
}

void Program::include(llvm::ArrayRef<std::string> Headers) {
  Includes.insert(Headers.begin(), Headers.end());
}

void Program::report(const char *Id, std::string Message, std::string Hint) {
  Current->Problems.push_back({&sourceOf(*Current->Declaration), Here, Id,
                               std::move(Message), std::move(Hint)});
}

void Program::refuse(const std::string &What, std::string Hint) {
  report(id::UnsupportedCode, "an OpenCL kernel cannot " + What,
         std::move(Hint));
}

std::string Program::functionName(const FunctionDecl &Function) {
  std::string Name = Spelled.readableName(Function);
  const DeclContext *Scope = Function.getDeclContext()->getRedeclContext();
  const auto IsOverload = [&](const NamedDecl *Other) {
    const FunctionDecl *Rival = Other->getAsFunction();
    return Rival && !Rival->isImplicit() && originOf(*Rival) == Origin::Project;
  };
  if ((Function.isOverloadedOperator() && !Function.isCXXClassMember()) ||
      (!Function.getPrimaryTemplate() &&
       llvm::count_if(Scope->lookup(Function.getDeclName()), IsOverload) > 1))
    for (const ParmVarDecl *Parameter : Function.parameters())
      Name += "_" + Spelled.readableName(Parameter->getType());
  return Name;
}

Lowered &Program::lower(const FunctionDecl &Function, const Spaces &Signature,
                        bool TakesFlag) {
  const auto [Known, IsNew] =
      Functions.try_emplace({&Function, Signature, TakesFlag});
  Lowered &Result = Known->second;
  if (!IsNew)
    return Result;
  Result.Declaration = &Function;
  if (const auto Chosen = ChosenNames.find(&Function);
      Chosen != ChosenNames.end()) {
    Result.Name = Chosen->second;
  } else {
    std::string Wanted = functionName(Function);
    const auto IsVariant = [&](auto Other) {
      return std::get<0>(Other->first) == &Function;
    };
    if ((Known != Functions.begin() && IsVariant(std::prev(Known))) ||
        (std::next(Known) != Functions.end() && IsVariant(std::next(Known))))
      for (const AddressSpace Where : llvm::ArrayRef(Signature).take_front(4))
        Wanted += "_" + spaceName(Where).str();
    Result.Name = claim(Wanted, Function);
  }
  build(Result, [this, &Result, Signature, TakesFlag] {
    Here = Result.Declaration->getLocation();
    FunctionWriter(*this, Result, Signature).write(TakesFlag);
  });
  return Result;
}

/// An object with virtual functions may be reached through any of its bases, so
/// the whole program must agree on where its pointers lie.
void Program::solveFlows(llvm::ArrayRef<const FunctionDecl *> Roots) {
  constexpr unsigned EveryDepth = ~0U;
  for (const unsigned Depth : {0U, 1U, EveryDepth, 0U}) {
    Flows.clear();
    Layout.setGenericDepth(Depth);
    for (const FunctionDecl *Kernel : Roots)
      flowOf(*Kernel);
    if (Sources.front().Code.Targets.Classes.empty() ||
        llvm::all_of(Flows, [](const auto &Known) {
          return Known.second->Conflicts.empty();
        }))
      return;
  }
}

/// The host file loses its device functions, so those that no kernel calls are
/// kept here if they can be.
void Program::lowerUnused(llvm::SetVector<const Lowered *> &Written) {
  const Source &Own = Sources.front();
  const SourceManager &Manager = Own.Out.Unit.Context.getSourceManager();
  for (const auto &[Function, Facts] : Own.Code.Functions) {
    if (Flows.contains(Function) || Function->hasAttr<CUDAHostAttr>() ||
        isLambdaCallOperator(Function) || Function->isTemplateInstantiation() ||
        Function->isImplicit() ||
        !Manager.isInMainFile(Manager.getExpansionLoc(Function->getLocation())))
      continue;
    Flow &Solved = *flowOf(*Function);
    llvm::SetVector<const Lowered *> Added = Written;
    addInOrder(lower(*Function, Solved.resolve(Solved.Signature, {}), false),
               Added);
    if (llvm::all_of(
            llvm::drop_begin(Added, Written.size()),
            [](const Lowered *Item) { return Item->Problems.empty(); }))
      Written = std::move(Added);
  }
}

KernelFile Program::write() {
  const Source &Own = Sources.front();
  checkIndirectCalls(Own.Out, Own.Code);
  std::vector<const FunctionDecl *> Roots;
  for (const auto &[Function, Facts] : Own.Code.Functions)
    if (Function->hasAttr<CUDAGlobalAttr>()) {
      Roots.push_back(Function);
      ChosenNames[Function] = Names.claim(functionName(*Function));
    }
  solveFlows(Roots);
  llvm::SetVector<const Lowered *> Written;
  for (const FunctionDecl *Kernel : Roots) {
    const size_t Count = flowOf(*Kernel)->Signature.size();
    Kernels.push_back(&lower(*Kernel, Spaces(Count), false));
    addInOrder(*Kernels.back(), Written);
  }
  for (const Lowered *Function : Written)
    for (const Problem &Item : Function->Problems)
      if (const auto At = Item.From->Out.Unit.Sources.expansionSite(Item.Loc);
          Item.Id &&
          !(At && Item.Id == llvm::StringRef(id::Library) &&
            hasLibraryWarning(Item.From->Out, At->File->Path, At->offset())))
        Item.From->Out.flag(Item.Loc, Item.Id, Item.Message, Item.Hint);
  lowerUnused(Written);
  for (const Lowered *Function : Written)
    Kept.insert(writtenDefinition(*Function->Declaration).getCanonicalDecl());

  std::vector<std::string> Blocks;
  if (std::string Lines = settings(Sources, Written.getArrayRef());
      !Lines.empty())
    Blocks.push_back(std::move(Lines));
  if (!Macros.empty())
    Blocks.push_back(llvm::join(llvm::make_second_range(Macros), "\n"));
  llvm::append_range(Blocks, Definitions);
  const auto Unfinished = findUnfinished(Written.getArrayRef());
  for (const Lowered *Function : Written)
    if (!Function->Text.empty())
      Blocks.push_back(Unfinished.contains(Function) ? leftOut(Function->Text)
                                                     : Function->Text);
  return {openingComment(Own.Out.Unit.Sources.mainFile()), Includes,
          Written.empty() ? "" : llvm::join(Blocks, "\n\n") + "\n"};
}

} // namespace decuda::opencl
