// The fields of HIP's vectors lie in a union, so the compiler cannot read them.
// Where a constant depends on one, its value takes its place.

#include "Steps.h"
#include "decuda/Analysis/DeviceCode.h"
#include "decuda/Edit/Lines.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda::hip {
namespace {
using namespace clang;
using namespace clang::ast_matchers;

bool readsVector(const Emitter &Out, const Stmt *Root,
                 std::set<const Decl *> &Seen) {
  bool Reads = false;
  forEachNode(Root, [&](const Stmt &Node) {
    const auto *Member = dyn_cast<MemberExpr>(&Node);
    if (const auto *Field =
            Member ? dyn_cast<FieldDecl>(Member->getMemberDecl()) : nullptr)
      Reads |= vectorRank(Out, Out.Unit.Context.getCanonicalTagType(
                                   Field->getParent())) > 0;
    const auto *Call = dyn_cast<CallExpr>(&Node);
    if (const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
        Callee && Callee->isConstexpr() && Seen.insert(Callee).second)
      Reads |= readsVector(Out, Callee->getBody(), Seen);
  });
  return Reads;
}

std::optional<std::string> literalOf(const APValue &Value, QualType Type,
                                     const Emitter &Out) {
  if (Value.isInt()) {
    if (Type->isBooleanType())
      return Value.getInt().isZero() ? "false" : "true";
    const std::string Number = llvm::toString(Value.getInt(), 10);
    return Type->isSpecificBuiltinType(BuiltinType::Int)
               ? Number
               : "(" + Out.spell(Type.getUnqualifiedType()) + ")" + Number;
  }
  if (Value.isFloat() && Value.getFloat().isFinite()) {
    llvm::SmallString<32> Number;
    Value.getFloat().toString(Number);
    return (Number + (Number.find_first_of(".E") < Number.size() ? "" : ".0") +
            (Type->isSpecificBuiltinType(BuiltinType::Float) ? "f" : ""))
        .str();
  }
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (!Value.isStruct() || !Class->isAggregate() || Class->getNumBases() > 0)
    return std::nullopt;
  std::vector<std::string> Parts;
  for (const FieldDecl *Field : Class->fields()) {
    const std::optional<std::string> Part = literalOf(
        Value.getStructField(Field->getFieldIndex()), Field->getType(), Out);
    if (!Part)
      return std::nullopt;
    Parts.push_back(*Part);
  }
  return Out.spell(Type.getUnqualifiedType()) + "{" + llvm::join(Parts, ", ") +
         "}";
}

void fold(Emitter &Out, const Expr *Constant, bool IsRequired = true) {
  std::set<const Decl *> Seen;
  Expr::EvalResult Known;
  if (!Constant || Constant->isInstantiationDependent() ||
      !readsVector(Out, Constant, Seen) ||
      !Constant->EvaluateAsRValue(Known, Out.Unit.Context, true) ||
      Known.HasSideEffects)
    return;
  const std::optional<std::string> Text =
      literalOf(Known.Val, Constant->getType(), Out);
  const std::optional<WrittenRange> Where =
      Out.Unit.Sources.writtenRange(Constant->getSourceRange());
  const auto *List = dyn_cast<InitListExpr>(Constant->IgnoreImplicit());
  // Braces may follow a variable's name, so only what is in them changes.
  if (List && List->isSemanticForm()) {
    for (const Expr *Part : List->inits())
      fold(Out, Part, IsRequired);
  } else if (Text && Where) {
    const std::string Written = llvm::join(
        llvm::split(commentText(Where->Range.in(Where->File->Text)), "*/"),
        "* /");
    Out.add(*Where->File,
            {.Anchor = Where->Range.End - 1,
             .Rank = Strength::Overriding,
             .Rewrite = Edit::replace(Where->Range,
                                      *Text + " /* " + Written + " */")});
  } else if (IsRequired) {
    Out.flag(Constant->getExprLoc(), id::VectorType,
             "HIP's vector types are classes, whose fields are no constants",
             "Keep the numbers in constants of their own");
  }
}

} // namespace

void matchVectorConstants(Emitter &Out, Matchers &Traversal) {
  if (llvm::none_of(Out.Found.Names, [](const NameUse &Use) {
        return Use.Mapping && Use.Mapping->Family == "vectors" &&
               Use.Mapping->Kind == NameKind::Type && Use.Name != "dim3";
      }))
    return;
  Traversal.on<VarDecl>(varDecl(), [&Out](const VarDecl &Variable) {
    const bool IsRequired = Variable.isConstexpr() ||
                            Variable.hasAttr<CUDADeviceAttr>() ||
                            Variable.hasAttr<CUDAConstantAttr>();
    if (IsRequired ||
        (Variable.getType().isConstQualified() &&
         Variable.getType()->isIntegerType() && !isa<ParmVarDecl>(Variable)))
      fold(Out, Variable.getInit(), IsRequired);
  });
  Traversal.on<StaticAssertDecl>(staticAssertDecl(),
                                 [&Out](const StaticAssertDecl &Check) {
                                   fold(Out, Check.getAssertExpr());
                                 });
  Traversal.on<ConstantExpr>(
      constantExpr(), [&Out](const ConstantExpr &Node) { fold(Out, &Node); });
  Traversal.on<TypeLoc>(typeLoc(), [&Out](const TypeLoc &Type) {
    if (const auto Array = Type.getAs<ConstantArrayTypeLoc>())
      fold(Out, Array.getSizeExpr());
  });
  Traversal.on<TemplateArgumentLoc>(
      templateArgumentLoc(), [&Out](const TemplateArgumentLoc &Argument) {
        if (Argument.getArgument().getKind() == TemplateArgument::Expression)
          fold(Out, Argument.getSourceExpression());
      });
}

} // namespace decuda::hip
