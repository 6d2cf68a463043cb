// Finds the rule for what CUDA or the standard library provides.

#include "Risks.h"
#include "Writers.h"

#include "decuda/Analysis/Matching.h"
#include "decuda/Targets/FastMath.h"

namespace decuda::rust {
using namespace clang;

namespace {

/// The call that a rule with only a name stands for.
std::string namedCall(llvm::StringRef Name, const LibraryCall &Call) {
  std::vector<std::string> Values;
  for (const size_t Index : llvm::seq(Call.Arguments.size())) {
    const QualType Type =
        Index < Call.Types.size() ? Call.Types[Index] : QualType();
    const char *Kind = Type.isNull() || !Type->isReferenceType() ? "$"
                       : Type->isRValueReferenceType() ||
                               Type->getPointeeType().isConstQualified()
                           ? "$own"
                           : "$ptr";
    Values.push_back(Kind + std::to_string(Index));
  }
  return (Call.Object && !Name.contains("::") ? "$this." : "") + Name.str() +
         "(" + listOf(Values) + ")";
}

/// Such as that of std::execution::par, which an algorithm is free to ignore.
bool isExecutionPolicy(QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return Class && llvm::StringRef(qualifiedName(*Class))
                      .starts_with("__pstl::execution::");
}

bool isIterator(const CXXRecordDecl &Class) {
  return Class.hasDefinition() &&
         Class.hasMemberName(
             &Class.getASTContext().Idents.get("iterator_category"));
}

} // namespace

bool LibraryWriter::isSafe(const LibraryCall &Call) const {
  const auto IsPlain = [&](QualType Type) {
    Type = Type.getNonReferenceType();
    const RecordDecl *Record = Type->getAsRecordDecl();
    return Record ? originOf(Unit.Out.Unit, *Record) == Origin::Cuda
                  : Type->isVoidType() || !numberType(Type, Context).empty();
  };
  return !Call.Callee->isVariadic() && IsPlain(Call.Node->getType()) &&
         llvm::all_of(Call.Types, IsPlain) &&
         (!Call.Object || IsPlain(Call.Object->getType()));
}

std::string LibraryWriter::headType(llvm::StringRef Form,
                                    const LibraryCall &Call) {
  const auto *Method = dyn_cast<CXXMethodDecl>(Call.Callee);
  QualType Type;
  if (Method && (Form.starts_with("$this") || Form.starts_with("<$Self")))
    Type = Context.getCanonicalTagType(
        Call.Object && Call.Object->getBestDynamicClassType()
            ? Call.Object->getBestDynamicClassType()
            : Method->getParent());
  else if (Form.starts_with("<$result"))
    Type = Call.Node->getType();
  else if (Form.starts_with("$0") && !Call.Arguments.empty())
    Type = Call.Arguments[0]->getType();
  Text Spelled;
  if (!Type.isNull())
    Draft.succeeds([&] { Spelled = types().type(Type.getCanonicalType()); });
  llvm::erase(Spelled, mark::Library);
  return Spelled;
}

Code LibraryWriter::libraryCall(const LibraryCall &Given) {
  LibraryCall Call = Given;
  const FunctionDecl &Callee = *Call.Callee;
  std::vector<const Expr *> Values(Call.Arguments.begin(),
                                   Call.Arguments.end());
  Call.Types = typesTaken(Callee);
  const bool HasPolicy =
      !Values.empty() && isExecutionPolicy(Values[0]->getType());
  if (HasPolicy) {
    Values.erase(Values.begin());
    Call.Types.erase(Call.Types.begin());
  }
  Call.Arguments = Values;
  UseFacts Facts{.Parameters = promotesArguments(Callee) || HasPolicy
                                   ? parameterTypes(Call.Types, Context)
                                   : parameterTypes(Callee),
                 .OnDevice = Draft.OnDevice};
  for (const auto [Index, Value] : llvm::enumerate(Values)) {
    if (Value->isDefaultArgument())
      break;
    const auto *Named = dyn_cast<DeclRefExpr>(Value->IgnoreParenCasts());
    Facts.Enumerators.push_back(Named && isa<EnumConstantDecl>(Named->getDecl())
                                    ? Named->getDecl()->getNameAsString()
                                    : "");
    if (const std::optional<Passed> Inner = behindLastResort(*Value)) {
      Value = Inner->Value;
      Call.Types[Index] = Inner->Type;
    }
  }
  Facts.ArgumentCount = Facts.Enumerators.size();

  const Rule *General = Unit.ruleOf(
      Callee, Call.Object ? Call.Object->getBestDynamicClassType() : nullptr);
  if (llvm::StringRef Name = Callee.getIdentifier() ? Callee.getName() : "";
      !General && Name.consume_front("__builtin_"))
    General = Unit.ruleNamed(Name, true);
  if (llvm::StringRef Name = Callee.getIdentifier() ? Callee.getName() : "";
      Name.starts_with("__sync_")) {
    // Clang has picked the one for a size, and the operands keep their types.
    General = Unit.ruleNamed(Name.rtrim("0123456789").rtrim('_'), true);
    Call.Types.clear();
    for (const Expr *Value : Values)
      Call.Types.push_back(Value->getType());
  }
  if (const Entry *Fast =
          Draft.OnDevice && !Unit.isPortable(Draft.Here)
              ? fastForm(Unit.Out.Unit, Callee.getNameAsString())
              : nullptr)
    General = ruleFor(Fast->Rules, Unit.Out.Self.Name);
  const Rule *How = General ? &General->select(Facts) : nullptr;
  if (!How || !How->Unsupported.empty() || !How->Source.empty() ||
      (!How->Name && How->Call.empty())) {
    // Such as numeric_limits<T>::max().
    const std::optional<Code> Known =
        How ? std::nullopt : constants().folded(*Call.Node);
    return Known ? *Known : Draft.failAsUnknown(Callee, How);
  }
  const Text Name = "'" + qualifiedName(Callee) + "'";
  if (Draft.OnDevice && Unit.is(Callee, Trait::HostOnly))
    return Draft.fail(
        Name + " is called in device code, where Rust has no runtime",
        id::DeviceRuntimeCall, "Move the call to the host");
  // The support crate's iterators give an address, which a class's need not.
  if (Callee.isInStdNamespace() || Callee.isCXXClassMember())
    for (const QualType Type : Call.Types)
      if (const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
          Class && Unit.isOwn(*Class) && isIterator(*Class))
        return Draft.fail(
            "passing an iterator class to " + Name, id::UnsupportedCode,
            "Pass pointers, or use Thrust's function of this name");
  if (!How->Note.empty())
    Draft.warn(id::ApiNote, Name + ": " + How->Note, "", Severity::Note);
  Text Form =
      How->Call.empty() ? namedCall(How->Name.value_or(""), Call) : How->Call;
  // Unlike a pointer, a literal is safe to print.
  if (Form == "$0.text($1)" &&
      isa<StringLiteral>(Values[1]->IgnoreParenImpCasts()) &&
      !expressions().value(*Values[1]).CString.empty())
    Form = "$0.put($1)";
  Draft.NeedsRunTime = true;
  if (!isSafe(Call) || llvm::StringRef(Form).contains("libc::") ||
      Pattern(Form).has("ptr") || Pattern(Form).has("ptrthis"))
    Draft.addRisk(riskOf(Form, headType(Form, Call)));
  const Code Result = applyPattern(Form, Call);
  // The rule makes a plain array.
  return isa<CXXConstructorDecl>(Callee) &&
                 isBackwardsArray(Call.Node->getType(), Unit)
             ? Code(library("decuda::array::Backwards::from(") + Result.text() +
                    ")")
             : Result;
}

Code LibraryWriter::libraryValue(const ValueDecl &Entity, const Expr &Node) {
  const Rule *How = Unit.ruleOf(Entity);
  if (!How || !How->Name) {
    const std::optional<Code> Known =
        How ? std::nullopt : constants().folded(Node);
    return Known ? *Known : Draft.failAsUnknown(Entity, How);
  }
  if (const auto *Enum = dyn_cast<EnumDecl>(Entity.getDeclContext()))
    return expressions().convertNumber(applyPattern(*How->Name, {&Node}),
                                       Context.getCanonicalTagType(Enum),
                                       Node.getType());
  if (!Entity.getType().isConstQualified())
    Draft.addRisk(How->Name->ends_with(')') ? riskOf(*How->Name, "")
                                            : Risk::Likely);
  return applyPattern(*How->Name, {&Node});
}

} // namespace decuda::rust
