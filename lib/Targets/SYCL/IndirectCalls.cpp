// Virtual calls and pointers to functions, by way of decuda/dispatch.h. The
// classes keep their virtual functions for the host, and each gets a tag.
//
//   shape->area(2)
//
// becomes a choice among the classes that the end of the file lists:
//
//   decuda::dispatch(shape, [&](auto *object) -> float {
//     return object->decuda_class::area(2); })

#include "../Common/Dispatch.h"
#include "Steps.h"
#include "decuda/Analysis/Variables.h"
#include "decuda/Lowering/Calls.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/QualTypeNames.h"

namespace decuda::sycl {
namespace {
using namespace clang;

constexpr const char *DispatchHeader = "decuda/dispatch.h";

bool isNamedOutside(const NamedDecl &Entity) {
  for (const Decl *Next = &Entity; !isa<TranslationUnitDecl>(Next);
       Next = cast<Decl>(Next->getDeclContext()))
    if (Next->getParentFunctionOrMethod() || Next->getAccess() == AS_private ||
        Next->getAccess() == AS_protected ||
        (isa<TagDecl>(Next) && !cast<TagDecl>(Next)->getIdentifier()))
      return false;
  return true;
}

/// The declarations that the name finds in the class, or in its nearest base.
llvm::SmallVector<const NamedDecl *> membersNamed(const CXXRecordDecl &Class,
                                                  DeclarationName Name) {
  llvm::SmallVector<const NamedDecl *> Found;
  for (const CXXRecordDecl *Next : lineageOf(Class))
    if (Found.empty())
      for (const NamedDecl *Member : Next->lookup(Name))
        Found.push_back(Member->getUnderlyingDecl());
  return Found;
}

/// Whether a call by name picks the overrider, as it picked Method in Base.
bool resolvesAlike(const Candidate &Target, const CXXRecordDecl &Base,
                   const CXXMethodDecl &Method) {
  const auto Own = membersNamed(*Target.Class, Method.getDeclName());
  const auto Rivals = membersNamed(Base, Method.getDeclName());
  return llvm::any_of(Own,
                      [&](const NamedDecl *Member) {
                        return declaresSameEntity(Member, Target.Function);
                      }) &&
         llvm::all_of(Own, [&](const NamedDecl *Member) {
           return llvm::any_of(Rivals, [&](const NamedDecl *Rival) {
             const auto *Virtual = dyn_cast<CXXMethodDecl>(Rival);
             return declaresSameEntity(
                 Member, Virtual && Virtual->isVirtual()
                             ? overriderIn(*Target.Class, *Virtual)
                             : Rival);
           });
         });
}

class IndirectCallRewriter {
public:
  IndirectCallRewriter(Emitter &Out, const DeviceCode &Code)
      : Out(Out), Code(Code), Sources(Out.Unit.Sources),
        Policy(Out.Unit.Context.getPrintingPolicy()) {
    Policy.SuppressUnwrittenScope = true;
  }

  void run() {
    for (const CXXRecordDecl *Class : Code.Targets.Classes)
      tag(*Class);
    for (const FunctionValue &Value : Code.Targets.Functions)
      number(Value);
    for (const auto &[Function, Facts] : Code.Functions)
      for (const Expr *Call : Facts.IndirectCalls)
        if (Code.mayRun(*Function))
          pointedCallee(*Call) ? pointerCall(*cast<CallExpr>(Call))
                               : virtualCall(*Call, *Function);
    for (const auto &[Function, Facts] : Code.Functions)
      if (Code.mayRun(*Function))
        forEachNodeOf(*Function, [&](const Stmt &Node) {
          if (const auto *Call = dyn_cast<CallExpr>(&Node))
            combiningCall(*Call);
        });
    Names Waiting;
    for (const FunctionDecl *Function : keepFunctionArguments(Out, Code))
      if (isNamedOutside(*Function))
        Waiting.insert("::" + fullName(*Function));
    list("classes", "classes", Classes);
    list("functions", "functions", Functions);
    list("waiting_functions", "functions", Waiting);
  }

private:
  using Names = llvm::SetVector<std::string, std::vector<std::string>,
                                std::set<std::string>>;

  void tag(const CXXRecordDecl &Class) const {
    const CXXRecordDecl *Pattern = Class.getTemplateInstantiationPattern();
    const CXXRecordDecl &Written = Pattern ? *Pattern : Class;
    const auto Open = Sources.spellingSite(Written.getBraceRange().getBegin());
    if (!Open || !Written.getIdentifier())
      return;
    const Tokens &Source = Open->source();
    Span Head = Open->span();
    Piece Own = Written.getNameAsString();
    // In a macro, a parameter may give the name.
    if (Source.directiveAround(Open->Token)) {
      TokenIndex Key = Open->Token;
      while (Key > 0 && Source[Key] != "struct" && Source[Key] != "class")
        --Key;
      TokenIndex Last = Key + 1;
      while (Source[Last + 1] == "##")
        Last += 2;
      Own = Source.span(TokenRange{Key + 1, Last});
      Head.Begin = Source.span(Key + 1).Begin;
    }
    Out.add(
        *Open->File,
        {.Rewrite =
             Edit{Head,
                  {Head,
                   std::string(Written.isClass() ? " public:" : "") +
                       " using decuda_class = ",
                   std::move(Own),
                   std::string("; [[no_unique_address]] "
                               "decuda::class_tag<decuda_class> decuda_tag;") +
                       (Written.isClass() ? " private:" : "")}},
         .Needs = {"decuda/class_tag.h"}});
    for (const CXXMethodDecl *Method : Written.methods())
      if (Method->getAccess() != AS_public &&
          (Method->isVirtual() || Method->hasAttr<OverrideAttr>() ||
           isVirtualIn(Class, *Method)))
        makePublic(*Method);
    keepTagWhileDestroyed(Class);
    for (const CXXConstructorDecl *Made : Class.ctors())
      if (Made->isConstexpr() && Made->isUserProvided() && Code.mayRun(*Made))
        refuse(Out, Made->getLocation(),
               "make an object that has virtual functions at compile time",
               "Drop the constexpr");
  }

  /// A template's base may be what makes the method virtual.
  static bool isVirtualIn(const CXXRecordDecl &Instance,
                          const CXXMethodDecl &Written) {
    return llvm::any_of(Instance.methods(), [&](const CXXMethodDecl *Method) {
      return Method->isVirtual() &&
             Method->getInstantiatedFromMemberFunction() == &Written;
    });
  }

  /// A call names the overrider itself, from outside its class.
  void makePublic(const CXXMethodDecl &Method) const {
    std::optional<Site> First = Sources.expansionSite(Method.getBeginLoc());
    std::optional<Site> Last = Sources.expansionSite(Method.getEndLoc());
    if (!First || !Last || Method.isImplicit())
      return;
    const Tokens &Source = First->source();
    while (Source.sameContext(First->Token - 1, First->Token) &&
           !llvm::is_contained({";", ":", "{", "}"}, Source[First->Token - 1]))
      --First->Token;
    while (Last->Token < Source.size() && Last->text() != "}" &&
           Last->text() != ";")
      ++Last->Token;
    Out.add(
        *First->File,
        {.Rewrite = Edit::wrap(
             Source.span(TokenRange{First->Token, Last->Token}), "public: ",
             Method.getAccess() == AS_private ? " private:" : " protected:")});
  }

  /// A destructor starts by storing the pointer to its class's vtable.
  void keepTagWhileDestroyed(const CXXRecordDecl &Class) const {
    const CXXDestructorDecl *Destructor = Class.getDestructor();
    if (!Destructor || !Destructor->isUserProvided() ||
        llvm::all_of(Code.reachedFrom(*Destructor), [&](const auto *Reached) {
          return Code.find(Reached)->IndirectCalls.empty();
        }))
      return;
    if (const auto Open =
            Sources.spellingSite(Destructor->getBody()->getBeginLoc()))
      Out.add(*Open->File,
              {.Rewrite = Edit::wrap(Open->span(), "", " decuda_tag.mark();")});
  }

  std::string spelledType(QualType Type) const {
    return Out.spell(TypeName::getFullyQualifiedType(Type.getCanonicalType(),
                                                     Out.Unit.Context));
  }

  /// The name alone does not say which overload or instance is meant.
  std::string castTo(const FunctionDecl &Function) const {
    return "static_cast<" +
           spelledType(Out.Unit.Context.getPointerType(Function.getType())) +
           ">(";
  }

  void number(const FunctionValue &Value) const {
    const bool IsOnDevice = Value.Holder && spaceOf(*Value.Holder);
    const FunctionDecl *User =
        enclosingFunction(Out.Unit.Context, DynTypedNode::create(*Value.Node));
    if (User && !Code.mayRun(*User))
      return;
    const auto *Named = dyn_cast<DeclRefExpr>(Value.Node);
    const bool IsAmbiguous = Named && Named->hadMultipleCandidates() &&
                             !Named->hasExplicitTemplateArgs();
    if (Value.Holder && (Value.Holder->getType().isConstant(Out.Unit.Context) ||
                         Value.Holder->isStaticLocal()))
      refuse(Out, Value.Node->getExprLoc(),
             "have a constant or a static variable that points to a function",
             "Make it a __device__ variable that is not const");
    else if (originOf(Out.Unit, *Value.Function) != Origin::Project ||
             isa<MemberExpr>(Value.Node) || !isNamedOutside(*Value.Function) ||
             !Out.wrap(Value.Node->getSourceRange(),
                       (IsOnDevice ? "decuda::device_function<"
                                   : "decuda::function<") +
                           (IsAmbiguous ? castTo(*Value.Function) : ""),
                       IsAmbiguous ? ")>()" : ">()", {DispatchHeader}))
      refuse(Out, Value.Node->getExprLoc(),
             "point to '" + Value.Function->getNameAsString() + "'",
             "Point to a public function of your own that calls it");
  }

  void pointerCall(const CallExpr &Call) {
    wrapCallee(Call, *Call.getCallee());
    for (const Candidate &Next : Code.Targets.candidatesOf(Call))
      enlist(*Next.Function);
  }

  /// A group's reduction or scan calls the function that it is given.
  void combiningCall(const CallExpr &Call) {
    const NameUse *Use = Code.cudaName(Call);
    if (!Use || !Use->is(Trait::Combines) || Call.getNumArgs() == 0)
      return;
    const Expr &Operation = *Call.getArg(Call.getNumArgs() - 1);
    const QualType Type = Operation.getType()->isPointerType()
                              ? Operation.getType()->getPointeeType()
                              : Operation.getType();
    if (!Type->isFunctionType())
      return;
    wrapCallee(Call, Operation);
    for (const FunctionValue &Value : Code.Targets.Functions)
      if (Out.Unit.Context.hasSameFunctionTypeIgnoringExceptionSpec(
              Value.Function->getType(), Type))
        enlist(*Value.Function);
  }

  void wrapCallee(const CallExpr &Call, const Expr &Pointer) const {
    const auto Whole = writtenCall(Call);
    const auto Callee =
        Whole ? spanWithin(Pointer.getSourceRange(), *Whole) : std::nullopt;
    if (!Callee)
      return refuse(Out, Call.getExprLoc(),
                    "call through a pointer that macros build",
                    "Write the call out");
    // The edit reaches to the call's end, so that one of the callee lies
    // inside.
    Out.add(*Whole->File,
            {.Rewrite =
                 Edit{Span{Callee->Begin, Whole->Range.End},
                      {std::string("decuda::callee("), *Callee,
                       std::string(")"), Span{Callee->End, Whole->Range.End}}},
             .Needs = {DispatchHeader}});
  }

  std::string fullName(const FunctionDecl &Function) const {
    std::string Name;
    llvm::raw_string_ostream Stream(Name);
    Function.getNameForDiagnostic(Stream, Policy, /*Qualified=*/true);
    return Name;
  }

  void enlist(const FunctionDecl &Function) {
    const std::string Name = fullName(Function);
    const bool IsOverloaded = !Function.getDeclContext()
                                   ->getRedeclContext()
                                   ->lookup(Function.getDeclName())
                                   .isSingleResult();
    Functions.insert(IsOverloaded ? castTo(Function) + "::" + Name + ")"
                                  : "::" + Name);
  }

  /// Empty if the call can choose among its candidates.
  std::string obstacleTo(const Expr &Call) const {
    const CXXMethodDecl &Method = *virtualCallee(Call);
    const CXXRecordDecl &Base = staticClassOf(Call);
    if (!hasDeviceVirtuals(Base))
      return "'" + Base.getNameAsString() + "' has none for the device";
    for (const CXXRecordDecl *Class : Code.Targets.Classes) {
      if (Class != &Base && !Class->isDerivedFrom(&Base))
        continue;
      const std::string Quoted = "'" + Class->getNameAsString() + "'";
      if (!hasPlainLineage(*Class))
        return Quoted + " has a virtual base, or virtual functions in a "
                        "second base";
      if (!isNamedOutside(*Class))
        return "the end of the file cannot name " + Quoted;
    }
    for (const Candidate &Next : Code.Targets.candidatesOf(Call))
      if (!isa<CXXDestructorDecl>(Method) && !resolvesAlike(Next, Base, Method))
        return "'" + Next.Class->getNameAsString() +
               "' has other overloads of it than its base";
    return "";
  }

  void virtualCall(const Expr &Call, const FunctionDecl &Caller) {
    if (const std::string Obstacle = obstacleTo(Call); !Obstacle.empty())
      return refuse(Out, Call.getExprLoc(),
                    "call this virtual function, since " + Obstacle,
                    "Use a template, or switch on a field that tells the type");
    for (const Candidate &Next : Code.Targets.candidatesOf(Call))
      Classes.insert(
          spelledType(Out.Unit.Context.getCanonicalTagType(Next.Class)));
    if (isa<CXXDeleteExpr>(Call))
      return;
    const auto Whole = writtenCall(Call);
    if (Whole && servesOthers(*Whole, Caller))
      for (const CXXRecordDecl *Class : Code.Targets.Classes)
        if (isNamedOutside(*Class) && mayHaveObjects(*Class))
          Classes.insert(
              spelledType(Out.Unit.Context.getCanonicalTagType(Class)));
    std::optional<std::vector<Piece>> Pieces;
    if (Whole)
      Pieces = dispatchPieces(*cast<CallExpr>(&Call), *Whole, Caller);
    if (Pieces)
      Out.add(*Whole->File, {.Rewrite = Edit{Whole->Range, std::move(*Pieces)},
                             .Needs = {DispatchHeader}});
    else
      refuse(Out, Call.getExprLoc(), "call a virtual function in this way",
             "Write the call out, with a plain pointer and the method's name");
  }

  /// Whether an abstract class makes this call while it makes or destroys its
  /// object, and each such class has something to run for it.
  bool mayMeetAbstract(const Expr &Call, const FunctionDecl &Caller) const {
    bool IsReached = false;
    for (const CXXRecordDecl *Class : Code.Targets.Classes) {
      if (!Class->isAbstract() ||
          !llvm::is_contained(lineageOf(*Class), &staticClassOf(Call)))
        continue;
      if (overriderIn(*Class, *virtualCallee(Call))->isPureVirtual())
        return false;
      IsReached |= llvm::any_of(Class->methods(), [&](const auto *Method) {
        return isa<CXXConstructorDecl, CXXDestructorDecl>(Method) &&
               Code.reachedFrom(*Method).contains(&Caller);
      });
    }
    return IsReached;
  }

  static bool servesOthers(const WrittenRange &Call,
                           const FunctionDecl &Caller) {
    return Call.InMacroBody || Caller.isTemplateInstantiation();
  }

  /// In a macro's body, if that has the closing parenthesis.
  std::optional<WrittenRange> writtenCall(const Expr &Call) const {
    const auto Close = Sources.spellingSite(Call.getEndLoc());
    const auto Line =
        Close ? Close->source().directiveAround(Close->Token) : std::nullopt;
    if (!Line || Close->text() != ")")
      return Sources.writtenRange(Call.getSourceRange());
    WrittenRange Body{Close->File, Close->source().span(*Line), true};
    const std::optional<Span> Own = spanWithin(Call.getSourceRange(), Body);
    if (!Own)
      return std::nullopt;
    Body.Range = *Own;
    return Body;
  }

  std::optional<Span> spanWithin(SourceRange Range,
                                 const WrittenRange &Whole) const {
    const auto Part = Sources.writtenRange(Range);
    if (Part && Part->File == Whole.File && Whole.Range.contains(Part->Range))
      return Part->Range;
    // In a macro's body, a parameter stands for it.
    const SourceManager &Manager = Out.Unit.Context.getSourceManager();
    const auto InBody = [&](SourceLocation Loc) -> std::optional<Span> {
      for (; Loc.isMacroID();
           Loc = Manager.getImmediateExpansionRange(Loc).getBegin())
        if (const auto At = Sources.spellingSite(Loc);
            At && At->File == Whole.File && Whole.Range.contains(At->span()))
          return At->span();
      return std::nullopt;
    };
    const auto First = InBody(Range.getBegin());
    const auto Last = InBody(Range.getEnd());
    return First && Last ? std::optional(Span{First->Begin, Last->End})
                         : std::nullopt;
  }

  /// With their parentheses. An overrider need not have the same defaults.
  std::optional<std::vector<Piece>>
  argumentPieces(const CallParts &Call, const WrittenRange &Whole) const {
    const auto Written = Call.Arguments.take_until(
        [](const Expr *Argument) { return Argument->isDefaultArgument(); });
    std::vector<Piece> Pieces = {std::string("(")};
    if (!Written.empty()) {
      std::optional<Span> All = spanWithin(
          {Written.front()->getBeginLoc(), Written.back()->getEndLoc()}, Whole);
      if (!All)
        return std::nullopt;
      const Tokens &Source = Whole.File->Source;
      if (const TokenIndex Next = Source.at(All->End - 1).value_or(0) + 1;
          Source[Next] == "...")
        All->End = Source.span(Next).End;
      Pieces.emplace_back(*All);
    }
    for (const Expr *Default : Call.Arguments.drop_front(Written.size())) {
      std::string Text = Pieces.size() > 1 ? ", " : "";
      llvm::raw_string_ostream Stream(Text);
      wrappedBy(*Default)->printPretty(Stream, nullptr, Policy);
      Pieces.emplace_back(std::move(Text));
    }
    Pieces.emplace_back(std::string(")"));
    return Pieces;
  }

  std::optional<std::vector<Piece>>
  dispatchPieces(const CallExpr &Node, const WrittenRange &Whole,
                 const FunctionDecl &Caller) const {
    const CallParts Call = partsOfCall(Node);
    const auto Arguments = argumentPieces(Call, Whole);
    const Expr &Object = *Call.Object->IgnoreImpCasts();
    const auto *Arrow = dyn_cast<CXXOperatorCallExpr>(&Object);
    const bool IsSmart = Arrow && Arrow->getOperator() == OO_Arrow;
    const auto Text = spanWithin(
        (IsSmart ? Arrow->getArg(0) : &Object)->getSourceRange(), Whole);
    if (!Arguments || (!Text && !Object.isImplicitCXXThis()) ||
        isa<CXXConversionDecl>(Call.Callee))
      return std::nullopt;

    const bool MayBePlain =
        !runsOnlyOnDevice(Caller) || servesOthers(Whole, Caller);
    std::vector<Piece> Pieces = {
        std::string(MayBePlain ? "decuda::dispatch_anywhere"
                               : "decuda::dispatch") +
        (mayMeetAbstract(Node, Caller) ? "<decuda::even_abstract>(" : "(")};
    if (Object.isImplicitCXXThis())
      Pieces.emplace_back(std::string("this"));
    else if (IsSmart)
      llvm::append_values(Pieces, *Text, std::string(".operator->()"));
    else if (Call.Object->getType()->isPointerType())
      Pieces.emplace_back(*Text);
    else
      llvm::append_values(Pieces, std::string("decuda::pointer_to("), *Text,
                          std::string(")"));
    const std::string Own = Whole.File->Source.unusedName("object");
    const std::string Name = isa<CXXDestructorDecl>(Call.Callee)
                                 ? "~decuda_class"
                                 : Call.Callee->getNameAsString();
    Pieces.emplace_back(", [&](auto *" + Own + ") -> ");
    // Text that serves several calls cannot spell the type of one.
    if (servesOthers(Whole, Caller)) {
      Pieces.emplace_back("decltype(" + Own + "->" + Name);
      llvm::append_range(Pieces, *Arguments);
      Pieces.emplace_back(std::string(")"));
    } else {
      Pieces.emplace_back(spelledType(Call.Callee->getReturnType()));
    }
    Pieces.emplace_back(
        std::string(" { ") +
        (MayBePlain
             ? "if constexpr (decuda::is_dispatched<decltype(" + Own + ")>) "
             : "") +
        "return " + Own + "->decuda_class::" + Name);
    llvm::append_range(Pieces, *Arguments);
    if (MayBePlain) {
      Pieces.emplace_back("; else return " + Own + "->" + Name);
      llvm::append_range(Pieces, *Arguments);
    }
    Pieces.emplace_back(std::string("; })"));
    return Pieces;
  }

  /// Only the end of the file has seen them all.
  void list(const std::string &Name, const std::string &Kind,
            const Names &All) const {
    const SourceFile &Main = Sources.mainFile();
    if (All.empty())
      return;
    const auto Size = static_cast<unsigned>(Main.Text.size());
    const std::string Break = llvm::StringRef(Main.Text).detectEOL().str();
    Out.add(Main,
            {.Rewrite = Edit::wrap({Size - 1, Size}, "",
                                   Break + "template <> struct decuda::known_" +
                                       Name + "<> : decuda::" + Kind + "<" +
                                       llvm::join(All, ", ") + "> {};" + Break),
             .Needs = {DispatchHeader}});
  }

  Emitter &Out;
  const DeviceCode &Code;
  const SourceIndex &Sources;
  PrintingPolicy Policy;
  Names Classes, Functions;
};

} // namespace

void rewriteIndirectCalls(Emitter &Out, const DeviceCode &Code) {
  checkIndirectCalls(Out, Code);
  IndirectCallRewriter(Out, Code).run();
}

} // namespace decuda::sycl
