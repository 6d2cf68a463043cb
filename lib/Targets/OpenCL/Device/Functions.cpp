// A function's signature, and what surrounds its body.

#include "../../Common/Convergence/Statements.h"
#include "FunctionWriter.h"
#include "decuda/Edit/Origins.h"

#include "clang/Format/Format.h"

namespace decuda::opencl {
using namespace clang;

namespace {

bool hasPacks(const FunctionDecl &Function) {
  for (const DeclContext *Scope = &Function; Scope;
       Scope = Scope->getParent()) {
    llvm::ArrayRef<TemplateArgument> Arguments;
    if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(Scope))
      Arguments = Class->getTemplateInstantiationArgs().asArray();
    else if (const auto *Outer = dyn_cast<FunctionDecl>(Scope);
             Outer && Outer->getTemplateSpecializationArgs())
      Arguments = Outer->getTemplateSpecializationArgs()->asArray();
    if (llvm::any_of(Arguments, [](const TemplateArgument &Item) {
          return Item.getKind() == TemplateArgument::Pack;
        }))
      return true;
  }
  return false;
}

/// Whether a struct of this type is refused as a kernel's parameter.
bool holdsPointerOrBool(QualType Type, PointerLayout &Layout) {
  const clang::Type *Element = Type->getBaseElementTypeUnsafe();
  const RecordDecl *Record = Element->getAsRecordDecl();
  if (!Record || !Record->getDefinition())
    return Element->isPointerOrReferenceType() ||
           numberWord({Element, 0}) == "bool";
  return llvm::any_of(Layout.partsOf(*Record->getDefinition()),
                      [&](const Part &Member) {
                        return holdsPointerOrBool(Member.Type, Layout);
                      });
}

/// What a macro expands to has no lines of its own.
std::string laidOut(std::string Text) {
  takeOriginMarks(Text);
  return llvm::cantFail(tooling::applyAllReplacements(
      Text, format::reformat(format::getLLVMStyle(), Text,
                             {{0, unsigned(Text.size())}})));
}

/// A method has left its class, and a lambda its function.
std::string withoutIndentation(llvm::StringRef Text, llvm::StringRef Indent) {
  llvm::SmallVector<llvm::StringRef> Lines;
  Text.split(Lines, '\n');
  for (llvm::StringRef &Line : Lines) {
    Line.consume_front(Indent);
    Line = Line.rtrim(" \t");
  }
  return llvm::join(Lines, "\n");
}

} // namespace

FunctionWriter::FunctionWriter(Program &Whole, Lowered &Result,
                               Spaces Signature)
    : Whole(Whole), Spelled(Whole.Spelled), Result(Result),
      Function(*Result.Declaration), Context(Function.getASTContext()),
      From(Whole.sourceOf(Function)), Stream(From.Stream),
      Solved(*Whole.flowOf(Function)), Signature(std::move(Signature)),
      Idling(From.Out, From.Code, From.Facts, Function, Stream),
      IsSynthetic(Function.isDefaulted() || hasPacks(Function)) {
  const TokenRange All =
      Stream.rangeOf(writtenDefinition(Function).getSourceRange())
          .value_or(TokenRange());
  const bool IsTaken =
      llvm::any_of(llvm::seq_inclusive(All.First, All.Last),
                   [&](TokenIndex Index) { return Stream[Index] == "self"; });
  Self = IsTaken || Whole.isClaimed("self") ? freshName("self") : "self";
  forEachNode(Function.getBody(), [&](const Stmt &Node) {
    if (const auto *Named = dyn_cast<DeclRefExpr>(&Node);
        Named && Named->hasQualifier() && Named->getDecl()->getIdentifier())
      Hiding.insert(Named->getDecl()->getName());
  });
}

void FunctionWriter::checkFlow() {
  for (const Flow::Conflict &Item : Solved.Conflicts) {
    Whole.Here = Item.Loc;
    Whole.refuse(("have one pointer for both " + spaceName(Item.One) + " and " +
                  spaceName(Item.Other) + " memory")
                     .str(),
                 "Use a pointer, or a branch, for each");
  }
  Whole.Here = Function.getLocation();
  if (Solved.PointsToItself)
    Whole.refuse("copy an object that points into itself",
                 "Keep an index instead of the pointer");
  if (Function.isVariadic())
    Whole.refuse("take a variable number of arguments", "Use a template");
}

/// What OpenCL refuses as a kernel's parameter comes as its bytes.
std::string FunctionWriter::kernelParameter(const ParmVarDecl &Parameter) {
  const QualType Type = Parameter.getType();
  const std::string &Name = localName(Parameter);
  std::string Own = Spelled
                        .declare(Type, {}, Name,
                                 {.Written = &Parameter,
                                  .IsShared = true,
                                  .SpansBarrier = waits()})
                        .text();
  const bool IsPointer = Type->isPointerType();
  if (Type->isReferenceType())
    Whole.refuse("take a reference", "Pass a pointer");
  if (IsPointer ? !Type->getPointeeType()->isPointerType()
                : !holdsPointerOrBool(Type, Whole.Layout))
    return Own;
  const std::string Raw = freshName(Name + "_bytes");
  const std::string Plain = Spelled.name(Type.getUnqualifiedType());
  if (!Type->isRecordType()) {
    Prologue.push_back(Own + " = (" + Plain + ")" + Raw + ";");
    return (IsPointer ? "__global void *" : "uchar ") + Raw;
  }
  const std::string Bytes = Spelled.bytesOf(Type);
  Prologue.push_back(Own + " = ((union { " + Bytes + " bytes; " + Plain +
                     " value; }){" + Raw + "}).value;");
  return Bytes + " " + Raw;
}

std::vector<std::string> FunctionWriter::hiddenParameters() {
  const bool IsKernel = Function.hasAttr<CUDAGlobalAttr>();
  const Hidden &Needs = Result.Needs;
  std::vector<std::string> List;
  for (const VarDecl *Variable : Needs.Variables) {
    const bool IsShared = storageOf(*Variable) == Storage::Shared;
    const QualType Type = Variable->getMostRecentDecl()->getType();
    const std::string &Name = Whole.nameOf(*Variable);
    if (IsKernel && IsShared) {
      if (!isAtKernelScope(*Variable))
        Prologue.push_back(Spelled
                               .declare(Type,
                                        Variable->getDeclContext() == &Function
                                            ? spaces(Solved.variable(*Variable))
                                            : Spaces(),
                                        Name, {AddressSpace::Local, Variable})
                               .text() +
                           alignment(*Variable) + ";");
      continue;
    }
    List.push_back(Whole.parameterFor(*Variable));
  }
  llvm::append_range(List, Needs.others(/*WithTypes=*/true));
  if (!Idling.FlagName.empty())
    List.push_back("bool " + Idling.FlagName);
  return List;
}

std::vector<std::string> FunctionWriter::hiddenArguments(const Hidden &Needs) {
  Result.Needs.add(Needs);
  std::vector<std::string> List;
  for (const VarDecl *Variable : Needs.Variables)
    List.push_back(hiddenPointer(*Variable));
  llvm::append_range(List, Needs.others(/*WithTypes=*/false));
  return List;
}

/// Without the hidden ones, and with the line breaks and comments as written.
std::string FunctionWriter::parameters() {
  const FunctionDecl &Written = writtenDefinition(Function);
  std::string Text;
  if (Function.isCXXInstanceMember() && !isa<CXXConstructorDecl>(Function))
    Text = Spelled
               .declare(llvm::cast<CXXMethodDecl>(Function).getThisType(),
                        spaces(Solved.This), Self)
               .text();
  for (const auto [Index, Parameter] : llvm::enumerate(Function.parameters())) {
    Whole.Here = Parameter->getLocation();
    const std::optional<TokenIndex> First =
        !IsSynthetic && Index < Written.getNumParams()
            ? Stream.at(Written.getParamDecl(Index)->getBeginLoc())
            : std::nullopt;
    const std::string Gap = First && llvm::is_contained<llvm::StringRef>(
                                         {",", "("}, Stream[*First - 1])
                                ? Stream.gapBefore(*First)
                                : "";
    Text += Text.empty() ? "" : ",";
    Text += llvm::StringRef(Gap).trim(' ').empty() ? (Text.empty() ? "" : " ")
                                                   : Gap;
    Text += Function.hasAttr<CUDAGlobalAttr>() ? kernelParameter(*Parameter)
                                               : declarator(*Parameter)->text();
  }
  return Text;
}

void FunctionWriter::initializeMembers(const CXXConstructorDecl &Constructor) {
  const CXXRecordDecl &Class = *Constructor.getParent();
  Prologue.push_back(Idling.ResultType + " " + Self + ";");
  // The object is of this class once its bases are made.
  bool NeedsNumber =
      Class.isDynamicClass() && !Constructor.isDelegatingConstructor();
  const auto SetNumber = [&] {
    if (std::exchange(NeedsNumber, false))
      Prologue.push_back(Self + "." + Spelled.classNumberPath(Class) + " = " +
                         Whole.numberFor(Class) + ";");
  };
  for (const CXXCtorInitializer *Item : Constructor.inits()) {
    const Expr &Value = *Item->getInit();
    if (!Item->isBaseInitializer())
      SetNumber();
    std::string Place = Self;
    const auto Enter = [&](const FieldDecl &Field) {
      if (!Field.isBitField())
        Place += "." + Spelled.memberName(*Field.getParent(),
                                          Whole.Layout.partOf(Field));
    };
    if (const IndirectFieldDecl *Path = Item->getIndirectMember()) {
      for (const NamedDecl *Step : Path->chain())
        Enter(llvm::cast<FieldDecl>(*Step));
    } else if (Item->getMember()) {
      Enter(*Item->getMember());
    } else if (Item->isBaseInitializer()) {
      const std::string Name = Spelled.memberName(
          Class, Whole.Layout.partOf(Class, QualType(Item->getBaseClass(), 0)));
      Place = Name.empty() ? "" : (llvm::Twine(Place) + "." + Name).str();
    }
    const QualType Type = Item->getAnyMember() ? Item->getAnyMember()->getType()
                                               : Value.getType();
    if (const FieldDecl *Field = Item->getAnyMember();
        Field && Field->isBitField())
      Prologue.push_back(
          accessBits({Field, "&" + Place}, text(Value, Level::Unary)) + ";");
    else if (std::string Line = assignment(Place, Type, Value); !Line.empty())
      Prologue.push_back(std::move(Line));
  }
  SetNumber();
}

/// Sets the hidden parameters last, when the body has said what it needs.
std::string FunctionWriter::body(std::vector<std::string> &Added) {
  const auto *Block = dyn_cast<CompoundStmt>(Function.getBody());
  const bool IsConstructor = isa<CXXConstructorDecl>(Function);
  Code Body{.Range = Stream.rangeOf(Function.getBody()->getSourceRange()),
            .Splices = Idling.TokenSplices};
  if (Function.isDefaulted() || !Block || !Body.Range) {
    for (const Stmt *Node : Function.getBody()->children()) {
      if (const auto *Value = dyn_cast<Expr>(Node))
        Prologue.push_back(text(*Value) + ";");
      else if (isa<ReturnStmt>(Node) && Function.isDefaulted())
        Prologue.push_back("return " + Self + ";");
      else
        Whole.refuse("be written for this function", "Write its body out");
    }
    if (const std::string Steps = destructorsBefore(*Function.getBody());
        !Steps.empty())
      Prologue.push_back(Steps);
    if (IsConstructor)
      Prologue.push_back("return " + Self + ";");
    Added = hiddenParameters();
    return " {\n  " + llvm::join(Prologue, "\n  ") + "\n}";
  }

  for (const Stmt *Node : Block->body())
    statement(Node, Body);
  leaveScope(*Body.Range, Body);
  Added = hiddenParameters();
  const auto [Open, Close] = *Body.Range;
  const std::string Outer = "\n" + Stream.indentation(Open);
  const std::string First = Stream.gapBefore(Open + 1);
  const bool IsOneLine =
      !llvm::StringRef(First).contains('\n') || Open + 1 == Close;
  const std::string Break = IsOneLine ? Outer + "  " : lineBreak(Open + 1);
  std::string Opening;
  for (const std::string &Line : Prologue)
    Opening += Break + Line;
  const bool EndsLine = llvm::StringRef(Stream.gapBefore(Close)).contains('\n');
  if (IsOneLine && !Opening.empty() && Open + 1 < Close)
    Opening += Break.substr(0, Break.size() - 1);
  if (!Opening.empty())
    Body.Splices.push_back(Splice::wrap({Open, Open}, "", Opening));
  if (IsConstructor)
    Body.Splices.push_back(Splice::wrap({Close - 1, Close - 1}, "",
                                        Break + "return " + Self + ";"));
  if (!Opening.empty() && !EndsLine)
    Body.Splices.push_back(Splice::wrap({Close, Close}, Outer, ""));
  const bool StartsLine =
      Stream[Open - 1] == ")" &&
      llvm::StringRef(Stream.gapBefore(Open)).contains('\n');
  return (StartsLine ? Outer : " ") + text(Body);
}

/// The statements of Outer after which a thread may have failed.
static void findStops(const Stmt &Outer, const DeviceCode &Code,
                      llvm::SetVector<const Stmt *> &Stops) {
  const auto *If = dyn_cast<IfStmt>(&Outer);
  for (const Stmt *Child : Outer.children()) {
    if (Child && !isa<Expr, DeclStmt>(Child))
      findStops(*Child, Code, Stops);
    else if (isa<CompoundStmt>(Outer) ||
             (If && (Child == If->getThen() || Child == If->getElse())))
      forEachNode(Child, [&](const Stmt &Node) {
        if (const auto *Call = dyn_cast<CallExpr>(&Node);
            Call && Code.mayFail({Call, Call->getDirectCallee()}))
          Stops.insert(Child);
      });
  }
}

void FunctionWriter::keepInStep(bool TakesFlag) {
  // A caller would follow the null pointer of a function that gives up.
  const QualType Returned = Function.getReturnType();
  const DeviceFunction *Facts = From.Code.find(&Function);
  if (Facts && Facts->MayFail && !isa<CXXConstructorDecl>(Function) &&
      (Returned->isVoidType() || Returned->isArithmeticType())) {
    Idling.HasFailed = "decuda_has_failed(decuda_status)";
    findStops(*Function.getBody(), From.Code, Idling.Stops);
    // Where threads that have failed cannot be kept in step, they go on.
    Overlay Trial = Idling;
    convergence::Statements(Trial).rewrite(TakesFlag);
    if (Trial.Failed)
      Idling.Stops.clear();
  }
  if (waits() || TakesFlag || !Idling.Stops.empty())
    convergence::Statements(Idling).rewrite(TakesFlag);
}

void FunctionWriter::write(bool TakesFlag) {
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function);
  const bool IsKernel = Function.hasAttr<CUDAGlobalAttr>();
  checkFlow();
  const QualType Returned =
      Constructor ? Constructor->getFunctionObjectParameterType()
                  : Whole.Layout.resultOf(Function).getUnqualifiedType();
  const Spaces Where = spaces(Constructor ? Slots(llvm::drop_begin(Solved.This))
                                          : Solved.Result);
  Idling.ResultType = Spelled.name(Returned, Where);
  Idling.ResultZeros = Spelled.zeros(Returned);
  keepInStep(TakesFlag);
  if (Idling.Failed) {
    Whole.Here = Idling.FailureLoc;
    Whole.report(id::Divergence, Idling.failureMessage(), Idling.failureHint());
  }
  if (Idling.Votes) {
    Result.Needs.Warp = true;
    Whole.include({"decuda/block_vote.clh"});
  }

  if (std::string Guard = Whole.guardOf(Returned, Where); !Guard.empty())
    Prologue.push_back(std::move(Guard));
  enterFunctionScope();
  std::string List = parameters();
  if (Constructor)
    initializeMembers(*Constructor);
  // What a statement cannot show stands above the function.
  std::string Above = todoComments("\n");
  std::vector<std::string> Added;
  const std::string Body = body(Added);
  for (const std::string &Parameter : Added)
    List += (List.empty() ? "" : ", ") + Parameter;
  checkDestructors();
  Above += todoComments("\n");

  std::string Opening = "static ";
  // Portable code says so of what would take the driver long to inline.
  if (const auto At =
          From.Out.Unit.Sources.expansionSite(Function.getLocation());
      At && At->File->isPortable() && Function.hasAttr<NoInlineAttr>()) {
    Whole.include({"decuda/noinline.clh"});
    Opening += "DECUDA_NOINLINE ";
  }
  if (IsKernel && Result.Needs.Warp)
    Whole.include({"decuda/warp_lanes.clh"});
  if (IsKernel)
    Opening = Result.Needs.Warp ? "DECUDA_WARP_KERNEL __kernel " : "__kernel ";
  std::string Indent;
  if (const auto First = Stream.at(outerStart(writtenDefinition(Function)));
      First && !Function.isDefaulted()) {
    Indent = Stream.indentation(*First);
    Above = Stream.commentAbove(Stream.withAttributes(*First)) + Above;
  }
  Above += Stream.originIn(&Whole.mainFile(), Function.getLocation());
  Whole.complete(Opening, {Above, Returned, Where, List, Body});
  Result.Text = withoutIndentation(Result.Text, Indent);
  if (Function.getBody()->getBeginLoc().isMacroID() &&
      Result.Cycle.Members.empty())
    Result.Text = laidOut(Result.Text);
}

} // namespace decuda::opencl
