// `new` and `delete`, on the portable heap. An array whose elements have a
// destructor keeps its length in the 16 bytes before it.

#include "FunctionWriter.h"

namespace decuda::opencl {
using namespace clang;

namespace {

/// A loop inside an expression, in the form that every OpenCL compiler takes.
std::string asExpression(const std::string &Statements) {
  return "({ " + Statements + "})";
}

const FunctionDecl *findFunction(ASTContext &Context, llvm::StringRef Name) {
  const Decl *Found = Context.getTranslationUnitDecl();
  for (const llvm::StringRef Part : llvm::split(Name, "::")) {
    const auto *Scope = dyn_cast_or_null<DeclContext>(Found);
    const auto Named = Scope ? Scope->lookup(&Context.Idents.get(Part))
                             : DeclContext::lookup_result();
    Found = Named.empty() ? nullptr : Named.front();
  }
  return dyn_cast_or_null<FunctionDecl>(Found);
}

} // namespace

/// Calls the portable function that stands for one of the C library's.
std::string FunctionWriter::portableCall(llvm::StringRef Name,
                                         std::vector<std::string> Arguments) {
  const Rule *Chosen = Whole.ruleFor(Name);
  const FunctionDecl *Callee = Whole.definitionOf(
      Chosen ? findFunction(Context, Chosen->Name.value_or("")) : nullptr);
  if (!Callee) {
    Whole.refuse("call '" + Name.str() + "' here",
                 "Call it from a function that only the device runs");
    return "0";
  }
  const Spaces Global(Whole.flowOf(*Callee)->Signature.size());
  return callText(Whole.lower(*Callee, Global, false), std::move(Arguments));
}

std::string FunctionWriter::initializeElements(const CXXNewExpr &Node,
                                               const std::string &Array,
                                               const std::string &Count) {
  const Expr *Given = Node.getInitializer();
  const auto *Made = dyn_cast_or_null<CXXConstructExpr>(Given);
  const auto *List = dyn_cast_or_null<InitListExpr>(Given);
  if (!Given || (Made && doesNothing(*Made->getConstructor()) &&
                 !Made->requiresZeroInitialization()))
    return "";
  const QualType Element = Node.getAllocatedType();
  if (Element->isArrayType() || isa<StringLiteral>(Given) ||
      (List && List->isStringLiteralInit())) {
    unsupported(Node);
    return "";
  }
  std::string Steps;
  const unsigned Written = List ? List->getNumInits() : 0;
  for (const unsigned Index : llvm::seq(Written))
    Steps += assignment(Array + "[" + std::to_string(Index) + "]", Element,
                        *List->getInit(Index)) +
             " ";
  const Expr *Filler = List ? List->getArrayFiller() : nullptr;
  const Spaces Where = spaces(Slots(llvm::drop_begin(Solved.value(Node))));
  const std::string Zeros = Spelled.zeroValue(Element, Where);
  std::string Each = Filler ? text(*Filler) : Zeros;
  if (Made && !doesNothing(*Made->getConstructor()))
    Each = text(construct(*Made));
  const std::string Index = freshName("index");
  return Steps + "for (ulong " + Index + " = " + std::to_string(Written) +
         "; " + Index + " < " + Count + "; ++" + Index + ") " + Array + "[" +
         Index + "] = " + Each + "; ";
}

/// The commonest form, which a macro keeps readable.
std::optional<Code> FunctionWriter::newObject(const CXXNewExpr &Node) {
  const Expr *Value = Node.getInitializer();
  const auto *Made = dyn_cast_or_null<CXXConstructExpr>(Value);
  const QualType Type = Node.getAllocatedType().getUnqualifiedType();
  if (!Value || Type->isPointerType() ||
      (Made && doesNothing(*Made->getConstructor())))
    return std::nullopt;
  Whole.include({"decuda/new.clh"});
  const std::string Name =
      Spelled.name(Type, spaces(Slots(llvm::drop_begin(Solved.value(Node)))));
  const std::string Memory = portableCall("malloc", {"sizeof(" + Name + ")"});
  return made(Node, "DECUDA_NEW(" + Name + ", " + Memory + ", " +
                        text(bound(Type, *Value)) + ")");
}

Code FunctionWriter::allocation(const CXXNewExpr &Node) {
  const FunctionDecl &Allocator = *Node.getOperatorNew();
  const bool IsPlaced = Allocator.isReservedGlobalPlacementOperator();
  if ((!IsPlaced && !isOnDeviceHeap(Allocator)) || Node.passAlignment())
    return unsupported(Node);
  const QualType Type = Node.getAllocatedType();
  const QualType Pointer = Context.getPointerType(Type.getUnqualifiedType());
  if (!IsPlaced && !Node.isArray())
    if (std::optional<Code> Short = newObject(Node))
      return std::move(*Short);
  const std::string Object = temporary(Pointer, Solved.value(Node), "object");
  const std::string Cast =
      "(" + Spelled.name(Pointer, spaces(Solved.value(Node))) + ")";
  const bool KeepsLength =
      Node.isArray() && !IsPlaced && activeDestructor(Type);
  std::string Steps, Count, Bytes = "sizeof *" + Object;
  if (Node.isArray()) {
    Count = temporary(Context.UnsignedLongTy, {}, "count");
    Steps = Count + " = " + text(**Node.getArraySize()) + ", ";
    Bytes = "mad_sat(" + Count + ", (ulong)" + Bytes + ", " +
            (KeepsLength ? "16UL)" : "0UL)");
  }
  Steps += Object + " = " + Cast +
           (IsPlaced ? text(*Node.getPlacementArg(0), Level::Unary)
                     : portableCall("malloc", {Bytes}));

  std::string Setting;
  if (Node.isArray()) {
    if (KeepsLength)
      Setting = "*(__global ulong *)" + Object + " = " + Count + "; " + Object +
                " = " + Cast + "((__global ulong *)" + Object + " + 2); ";
    Setting += initializeElements(Node, Object, Count);
    Setting = Setting.empty() ? "" : asExpression(Setting);
  } else if (Node.hasInitializer()) {
    Setting = assignment("*" + Object, Type, *Node.getInitializer());
    if (!Setting.empty())
      Setting = "(void)(" + Setting.substr(0, Setting.size() - 1) + ")";
  }
  if (!Setting.empty())
    Steps += ", " + Object + " ? " + Setting + " : (void)0";
  return made(Node, "(" + Steps + ", " + Object + ")");
}

Code FunctionWriter::deallocation(const CXXDeleteExpr &Node) {
  if (!isOnDeviceHeap(*Node.getOperatorDelete()))
    return unsupported(Node);
  const Expr &Pointer = *Node.getArgument();
  const QualType Type = Node.getDestroyedType();
  const auto Free = [&](const std::string &Start) {
    return portableCall("free", {"(__global void *)" + Start});
  };
  if (!virtualCallee(Node) && !activeDestructor(Type))
    return made(Node, Free(text(Pointer, Level::Unary)));
  const Slots Unknowns = Solved.value(Pointer);
  const std::string Object = temporary(Pointer.getType(), Unknowns, "object");
  std::string Steps;
  if (Node.isArrayForm()) {
    const std::string Index = freshName("index");
    const std::string Length = "((__global ulong *)" + Object + " - 2)";
    Steps = asExpression("for (ulong " + Index + " = *" + Length + "; " +
                         Index + "-- > 0;) " +
                         destruction(Type, "(" + Object + " + " + Index + ")",
                                     Unknowns)) +
            ", " + Free(Length);
  } else {
    Steps =
        virtualCallee(Node)
            ? callText(Whole.dispatcher(From, Node, spaces(Unknowns)), {Object})
            : llvm::StringRef(destruction(Type, Object, Unknowns))
                  .rtrim("; ")
                  .str();
    Steps += ", " + Free(Object);
  }
  return made(Node, "((" + Object + " = " + text(Pointer) + ") ? (" + Steps +
                        ") : (void)0)");
}

} // namespace decuda::opencl
