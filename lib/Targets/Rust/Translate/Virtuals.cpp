// Virtual functions, as C++ has them. The first class of a line has a field
// `vtable`, and each constructor points that at the table of its own class.
//
//   shape->area(2)    becomes    Shape::area_virtual(shape, 2)
//
// which takes the function from its slot. All of a slot's functions have a raw
// pointer as their object, so they can be called alike.

#include "Writers.h"

namespace decuda::rust {
using namespace clang;

namespace {

/// The functions that first had each slot. The destructor's is the first.
std::vector<const CXXMethodDecl *> slotOwners(const CXXRecordDecl &Class) {
  std::vector<const CXXMethodDecl *> Owners = {nullptr};
  const std::vector<const CXXRecordDecl *> Line = lineageOf(Class);
  for (const CXXRecordDecl *Next : llvm::reverse(Line))
    for (const CXXMethodDecl *Method : Next->methods())
      if (Method->isVirtual() && !isa<CXXDestructorDecl>(Method) &&
          Method->size_overridden_methods() == 0)
        Owners.push_back(Method);
  return Owners;
}

const CXXMethodDecl *firstOverridden(const CXXMethodDecl *Method) {
  while (Method->size_overridden_methods() > 0)
    Method = *Method->begin_overridden_methods();
  return Method->getCanonicalDecl();
}

} // namespace

bool Translation::hasVtable(const CXXRecordDecl &Class) const {
  return Class.hasDefinition() && Class.isDynamicClass() &&
         hasPlainLineage(Class) &&
         llvm::all_of(lineageOf(Class),
                      [&](const CXXRecordDecl *Next) { return isOwn(*Next); });
}

std::string DeclarationWriter::setVtable(const CXXRecordDecl &Class,
                                         const Code &Object) {
  const Text Id = Unit.idOf(Class) + "@vtable";
  if (Unit.claim(Id))
    Writers(Unit).Declarations.writeVtable(Class, Id);
  locals().mutate(Object);
  return types().vtableOf(Object, Class).text() + " = " +
         Draft.reference(Class) + "::" + Draft.reference(Id, nullptr) + ";\n";
}

void DeclarationWriter::writeVtable(const CXXRecordDecl &Class,
                                    const Text &Id) {
  Draft.Here = Class.getLocation();
  Draft.begin(Item::Method, Class);
  Draft.Result.Owner = std::exchange(Draft.Result.Id, Id);
  Draft.Result.Names = {"VTABLE"};
  Draft.Result.Text.clear();
  Unit.require(Class);
  std::vector<Text> Slots;
  for (const CXXMethodDecl *Owner : slotOwners(Class)) {
    const CXXMethodDecl *Own =
        Owner ? overriderIn(Class, *Owner) : Class.getDestructor();
    const bool IsCallable =
        Own && Own->isVirtual() && !Own->isDeleted() &&
        (!Owner || (!Own->isPureVirtual() &&
                    (Own->isDefined() || !Own->isTemplateInstantiation())));
    Slots.push_back(
        !IsCallable ? library("core::ptr::null()")
        : Owner     ? calls().functionPath(*Own) + " as *const ()"
                    : library("core::ptr::drop_in_place::<Self> as *const ()"));
  }
  Draft.finish(Text("pub const ") + mark::OwnName + ": " +
               library("decuda::object::Vtable") + " = [" + listOf(Slots) +
               "].as_ptr();\n");
}

void DeclarationWriter::writeVirtualCaller(const CXXMethodDecl &Method,
                                           const Text &Id) {
  const CXXRecordDecl &Class = *Method.getParent();
  Draft.Here = Method.getLocation();
  Draft.begin(Item::Method, *Method.getCanonicalDecl());
  Draft.Result.Id = Id;
  Draft.Result.Owner = Unit.idOf(Class);
  Draft.Result.IsRoot = false;
  Draft.Result.IsUnsafe = true;
  Draft.Result.IsForDevice = Method.hasAttr<CUDADeviceAttr>();
  // It goes with the class, wherever the function is defined.
  if (const std::optional<Site> At =
          Unit.siteOf(writtenForm(Class).getLocation())) {
    Draft.Result.File = At->File->Path;
    Draft.Result.Offset = At->offset();
  }
  for (Text &Name : Draft.Result.Names)
    Name = snakeCase(Name + "_virtual");
  Unit.require(Class);

  const Text Signature = signature(*Method.getCanonicalDecl());
  std::vector<Text> Values = {"this"};
  for (auto &[Parameter, Declared] : locals().Locals) {
    Declared.IsUsed = true;
    Values.push_back(Declared.Name);
  }
  Text Type = types().functionType(*Method.getType()->castAs<FunctionType>());
  Type.insert(Type.find('(') + 1,
              Text(Method.isConst() ? "*const Self" : "*mut Self") +
                  (Method.getNumParams() > 0 ? ", " : ""));
  const std::vector<const CXXMethodDecl *> Owners = slotOwners(Class);
  const auto Slot =
      llvm::find(Owners, firstOverridden(&Method)) - Owners.begin();
  const Text Table =
      types().vtableOf(pointee({"this"}, Method.isConst()), Class).text();
  Draft.finish(locals().settleBindings(
      Signature + " " +
      braced(library("decuda::object::virtual_function::<") + Type + ">(" +
             Table + ", " + std::to_string(Slot) + ")(" + listOf(Values) +
             ")\n") +
      "\n"));
}

bool CallWriter::canCallVirtually(const CXXMethodDecl &Method) {
  const CXXRecordDecl &Class = *Method.getParent();
  types().functionType(*Method.getType()->castAs<FunctionType>());
  if (!Unit.hasVtable(Class) || Unit.hasOddHeir(Class))
    Draft.fail("a virtual call in a class that has a virtual base, a "
               "library's, or virtual functions in a second one");
  return !Draft.Failure;
}

std::string CallWriter::virtualCaller(const CXXMethodDecl &Method) {
  if (!canCallVirtually(Method))
    return "todo!()";
  const Text Id = Unit.idOf(Method) + "@virtual";
  if (Unit.claim(Id))
    Writers(Unit).Declarations.writeVirtualCaller(Method, Id);
  return Draft.reference(*Method.getParent()) +
         "::" + Draft.reference(Id, nullptr);
}

Code CallWriter::virtualCall(const Expr &Node, const Expr &Object,
                             llvm::ArrayRef<const Expr *> Values) {
  const CXXMethodDecl &Method = *virtualCallee(Node);
  const CXXRecordDecl &Class = *Method.getParent();
  const auto *Signature = Method.getType()->castAs<FunctionProtoType>();
  if (!canCallVirtually(Method))
    return {"todo!()"};
  Draft.Result.IsUnsafe = Draft.NeedsRunTime = true;
  const Code Pointer = places().address(objectOf(Object), Method.isConst());
  if (isa<CXXDestructorDecl>(Method)) {
    const Text Name = locals().temporary("object");
    return {Text(library(isa<CXXDeleteExpr>(Node)
                             ? "decuda::object::delete_virtual("
                             : "decuda::object::drop_virtual(")) +
            Pointer.text() + ", |" + Name + "| " +
            types().vtableOf({Name}, Class).text() + ")"};
  }
  const Text Caller = virtualCaller(Method);
  std::vector<Text> Arguments = arguments(Values, Signature);
  Arguments.insert(Arguments.begin(), Pointer.plain().Text);
  return result({Caller + "(" + listOf(Arguments) + ")"},
                Method.getReturnType());
}

} // namespace decuda::rust
