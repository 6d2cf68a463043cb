// Virtual functions, as C++ has them. The first class of a line has a field
// `vtable`, and each constructor points that at the table of its own class.
//
//   shape->area(2)    becomes    Shape::area_virtual(shape, 2)
//
// which takes the function from its slot. All of a slot's functions have a raw
// pointer as their object, so they can be called alike.

#include "Writers.h"

#include "clang/AST/Mangle.h"

namespace decuda::rust {
using namespace clang;

namespace {

/// After the destructor's come the class's name and its base's table.
constexpr int SlotsOfClass = 2;

bool isOnlyForDevice(const CXXRecordDecl &Class) {
  return llvm::all_of(Class.methods(), [](const CXXMethodDecl *Method) {
    return !Method->isVirtual() || runsOnlyOnDevice(*Method);
  });
}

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

std::string DeclarationWriter::vtablePath(const CXXRecordDecl &Class) {
  const Text Id = Unit.idOf(Class) + "@vtable";
  if (Unit.claim(Id))
    Writers(Unit).Declarations.writeVtable(Class, Id);
  return Draft.reference(Class) + "::" + Draft.reference(Id, nullptr);
}

std::string DeclarationWriter::setVtable(const CXXRecordDecl &Class,
                                         const Code &Object) {
  locals().mutate(Object);
  return types().vtableOf(Object, Class).text() + " = " + vtablePath(Class) +
         ";\n";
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
  // Kernels cannot ask for an object's class.
  const std::vector<const CXXRecordDecl *> Line = lineageOf(Class);
  const bool IsNamed = !isOnlyForDevice(*Line.back());
  const Text None = library("core::ptr::null()");
  Slots.insert(
      Slots.begin() + 1,
      {IsNamed ? calls().typeName(Context.getCanonicalTagType(&Class)) +
                     ".as_ptr().cast()"
               : None,
       IsNamed && Line.size() > 1 ? vtablePath(*Line[1]) + ".cast()" : None});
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
    Name = snakeCase(Name.append("_virtual"));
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
  const auto Slot = llvm::find(Owners, firstOverridden(&Method)) -
                    Owners.begin() + SlotsOfClass;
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

std::string CallWriter::typeName(QualType Type) const {
  Text Name;
  llvm::raw_string_ostream Stream(Name);
  std::unique_ptr<MangleContext>(
      ItaniumMangleContext::create(Context, Context.getDiagnostics()))
      ->mangleCXXRTTIName(Type.getUnqualifiedType(), Stream);
  return "c\"" + Name.substr(strlen("_ZTS")) + "\"";
}

bool CallWriter::knowsItsClass(const CXXRecordDecl &Class) {
  if (Draft.OnDevice || !Unit.hasVtable(Class) || Unit.hasOddHeir(Class) ||
      isOnlyForDevice(*lineageOf(Class).back()))
    Draft.fail(
        "asking for the class of an object that is a kernel's, or has a "
        "virtual base, a library's, or virtual functions in a second one");
  Draft.Result.IsUnsafe = Draft.NeedsRunTime = true;
  return !Draft.Failure;
}

Code CallWriter::classOf(const Expr &Object) {
  const CXXRecordDecl &Class = *Object.getType()->getAsCXXRecordDecl();
  if (!knowsItsClass(Class))
    return {"todo!()"};
  return {library("decuda::object::class_of(") +
          types().vtableOf(expressions().expression(Object), Class).text() +
          ")"};
}

Code CallWriter::downcast(const Code &Pointer, QualType From, QualType To) {
  const CXXRecordDecl &Class = *From->getAsCXXRecordDecl();
  if (!knowsItsClass(Class))
    return {"todo!()"};
  // A second base that has no virtual functions is in no vtable.
  if (!Unit.hasVtable(*To->getAsCXXRecordDecl()))
    return Draft.fail("a 'dynamic_cast' to a class without virtual functions");
  const Text Name = locals().temporary("object");
  return {library("decuda::object::downcast::<_, ") + types().type(To) + ">(" +
          Pointer.text() + ", " + typeName(To) + ", |" + Name + "| " +
          types().vtableOf({Name}, Class).text() + ")"};
}

Code CallWriter::dynamicCast(const CastExpr &Node) {
  const Expr &Operand = *Node.getSubExpr();
  if (Node.isGLValue())
    return places().dereference({library("decuda::object::or_bad_cast(") +
                                 downcast(places().address(Operand, true),
                                          Operand.getType(), Node.getType())
                                     .text() +
                                 ")"},
                                Context.VoidTy);
  const QualType From = Operand.getType()->getPointeeType();
  const QualType To = Node.getType()->getPointeeType();
  const Code Pointer = expressions().value(Operand);
  if (To->isVoidType())
    return knowsItsClass(*From->getAsCXXRecordDecl())
               ? expressions().convertPointer(Pointer, Operand.getType(),
                                              Node.getType())
               : Code("todo!()");
  return expressions().convertPointer(
      downcast(Pointer, From, To),
      Context.getPointerType(To.getUnqualifiedType()), Node.getType());
}

} // namespace decuda::rust
