// Writes the Rust of one item. Each group of methods has a file of its own.
//
// A construct that cannot be translated calls fail() and goes on with empty
// text. The statement or declaration around it then becomes a `todo!()`.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_WRITER_H
#define DECUDA_TARGETS_RUST_TRANSLATE_WRITER_H

#include "Code.h"
#include "Names.h"
#include "Shapes.h"
#include "decuda/Edit/Pattern.h"
#include "decuda/Lowering/Calls.h"
#include "decuda/Lowering/Instances.h"

#include "clang/AST/StmtCXX.h"
#include "llvm/ADT/StringSet.h"

namespace decuda::rust {

/// A call of a function that a rule translates.
struct LibraryCall {
  const clang::Expr *Node = nullptr;
  /// Null for a variable or a field.
  const clang::FunctionDecl *Callee = nullptr;
  const clang::Expr *Object = nullptr;
  llvm::ArrayRef<const clang::Expr *> Arguments;
  /// The parameters' types as the rule sees them.
  std::vector<clang::QualType> Types;
};

class Writer {
public:
  explicit Writer(Translation &Unit) : Unit(Unit), Context(Unit.Context) {}

  /// Adds the entity's item to the unit.
  void write(const clang::NamedDecl &Entity);

private:
  using Expr = clang::Expr;
  using QualType = clang::QualType;
  using Stmt = clang::Stmt;
  using Statements = llvm::ArrayRef<const Stmt *>;
  using Text = std::string;

  // Writer.cpp: the item, what it refers to, and what goes wrong.
  void begin(Item::Kind What, const clang::NamedDecl &Entity);
  void finish(const Text &Body);
  Text reference(const clang::NamedDecl &Entity);
  Text reference(Text Id, const clang::NamedDecl *Entity);
  Code fail(const llvm::Twine &What, const char *Id = id::UnsupportedCode,
            llvm::StringRef Hint = "Translate it by hand");
  Code failAsUnknown(const clang::NamedDecl &Entity, const Rule *Refusal);
  /// Runs Step, and forgets its failure.
  bool succeeds(llvm::function_ref<void()> Step);
  /// Makes the failure a problem, and gives the comment that says so.
  Text reportFailure(clang::SourceRange Original);
  void warn(const char *Id, const llvm::Twine &Message, llvm::StringRef Hint,
            Severity Level = Severity::Warning);
  /// The comments from the last ones written up to Loc.
  Text asidesBefore(clang::SourceLocation Loc);
  void skipAsidesTo(clang::SourceLocation Loc);
  /// The comments that stand before a member of a class.
  Text leadingAsides(const clang::Decl &Member);

  // Types.cpp
  Text type(QualType Type);
  Text pointerType(QualType Pointee);
  Text functionType(const clang::FunctionType &Function);
  Text libraryType(const clang::NamedDecl &Entity, const Rule &How);
  Text templateArgument(const clang::TemplateArgument &Argument);
  /// The bounds of an array as they are written, from the outermost.
  std::vector<Text> writtenBounds(const clang::DeclaratorDecl &Declaration);
  Text type(QualType Type, llvm::ArrayRef<Text> Bounds);
  bool isSameType(QualType A, QualType B);
  void writeAlias(const clang::NamedDecl &Entity, QualType Meaning);

  // Records.cpp
  struct Slot {
    Text Name;
    /// Both are null for padding.
    const clang::FieldDecl *Field = nullptr;
    const clang::CXXBaseSpecifier *Base = nullptr;
    uint64_t Bytes = 0;
  };
  std::vector<Slot> slotsOf(const clang::RecordDecl &Record);
  Text representation(const clang::RecordDecl &Record);
  bool derivesDefault(QualType Type);
  void writeRecord(const clang::RecordDecl &Record);
  /// ValueOf gives nothing for a slot that is to be zero.
  Code
  recordLiteral(const clang::RecordDecl &Record,
                llvm::function_ref<std::optional<Code>(const Slot &)> ValueOf);
  Code field(const Code &Object, const clang::FieldDecl &Field);
  Code baseOf(Code Object, const clang::CastExpr &Cast);

  // Traits.cpp
  struct TraitMethod {
    Text Signature;
    Text Value;
    /// If it has arguments.
    Text Trait;
  };
  bool implement(const clang::CXXRecordDecl &Class, const Text &Trait,
                 llvm::function_ref<TraitMethod(Writer &)> Make);
  void writeLifeCycle(const clang::CXXRecordDecl &Class);
  /// The operands are the names of Rust references.
  Code compareBy(const clang::FunctionDecl &Callee, const Text &First,
                 const Text &Second);
  void writeComparisons(const clang::CXXRecordDecl &Class);
  void requireOrder(QualType Comparator, QualType Element);

  // Functions.cpp
  void writeFunction(const clang::FunctionDecl &Declaration);
  Text signature(const clang::FunctionDecl &Declaration);
  Text functionBody();
  Text constructorBody(const clang::CXXConstructorDecl &Constructor);
  Text undefinedFunction(const clang::FunctionDecl &Declaration);
  void writeAdapter(const clang::FunctionDecl &Declaration);
  /// The object of the method, or the closure of the lambda.
  Code ownObject();
  Code thisObject();

  // Globals.cpp
  void writeGlobal(const clang::VarDecl &Declaration);
  Code global(const clang::VarDecl &Variable);
  std::optional<Code> constantInitializer(const clang::VarDecl &Variable);
  /// Whether it is a `Global<T>`, which is filled when the program runs.
  bool isFilledLater(const clang::VarDecl &Variable);
  Text fill(const clang::VarDecl &Variable);

  // Locals.cpp
  struct Local {
    enum Form : std::uint8_t {
      Value,
      /// It holds the address of the C++ variable, or of its first element.
      Pointer,
      ConstPointer,
      Elements,
      Aligned,
    };
    Text Name;
    Form Holds = Value;
    bool IsMutated = false;
    /// It is declared ahead of a label that jumps past its initialiser.
    bool IsHoisted = false;
  };
  Local &declare(const clang::ValueDecl &Variable, Local::Form Holds);
  /// Its name, after a `mut` if that turns out to be needed.
  Text binding(const clang::ValueDecl &Variable);
  Text settleBindings(llvm::StringRef Body);
  Text temporary(llvm::StringRef Wanted);
  Text declaration(const clang::VarDecl &Variable);
  Text sharedDeclaration(const clang::VarDecl &Variable);
  Text hoist(Statements Range);
  Code variable(const clang::VarDecl &Variable);
  void mutate(const Code &Place);
  /// For text that is given up.
  void forgetMutationsAfter(size_t Count);

  // Constants.cpp
  Code number(const llvm::APSInt &Value, QualType Type, bool InHex = false);
  Code number(const llvm::APFloat &Value, QualType Type);
  Code constant(const clang::APValue &Value, QualType Type);
  std::optional<Code> folded(const Expr &Node);
  Code literal(const Expr &Node);
  Code string(const clang::StringLiteral &Node);
  Code zero(QualType Type, llvm::ArrayRef<Text> Bounds = {});
  std::optional<Code> macroConstant(const Expr &Node);
  void writeEnumerator(const clang::EnumConstantDecl &Enumerator);

  // Expressions.cpp
  /// A place for a glvalue, and otherwise a value.
  Code expression(const Expr &Node);
  Code dispatch(const Expr &Node);
  Code value(const Expr &Node);
  /// Statements for its side effects.
  Text effects(const Expr &Whole);
  Code statementExpression(const clang::StmtExpr &Node);
  Code name(const clang::DeclRefExpr &Node);
  Code conditional(const clang::ConditionalOperator &Node, bool AsValue);
  Code sizeOf(const clang::UnaryExprOrTypeTraitExpr &Node);

  // Places.cpp
  Code address(const Expr &Whole, bool AsConst);
  Code address(const Code &Place, bool AsConst);
  Code decay(const Code &Array, QualType Type);
  Code dereference(const Code &Pointer, QualType Pointee);
  Code element(const clang::ArraySubscriptExpr &Node);
  Code member(const clang::MemberExpr &Node);
  Code offset(const Code &Pointer, const Expr &Distance, bool IsBackward);
  Code load(const Code &Place, QualType Type);
  /// The place, in a form that the borrow checker does not follow if the
  /// other operands use the same variable.
  Code unborrowed(const Code &Place, const Expr &Node,
                  llvm::ArrayRef<const Expr *> Others);
  Text store(const Code &Place, QualType Type, const Code &Value);

  // Conversions.cpp
  Code conversion(const clang::CastExpr &Node);
  Code convertClass(const clang::CastExpr &Node);
  std::optional<Code> convertLiteral(const Code &Value, QualType From,
                                     QualType To);
  Code convertNumber(const Code &Value, QualType From, QualType To);
  Code convertPointer(Code Pointer, QualType From, QualType To);
  Code truth(const Expr &Whole, bool IsNegated = false);

  // Operators.cpp
  Code unary(const clang::UnaryOperator &Node);
  Code binary(const clang::BinaryOperator &Node);
  Code comparison(const clang::BinaryOperator &Node, bool IsNegated);
  Code arithmetic(clang::BinaryOperatorKind Operator, const Code &Left,
                  const Code &Right, QualType Type, bool Wraps);
  Code shift(bool IsLeft, const Code &Value, QualType Type, const Expr &Count);
  Code pointerArithmetic(const clang::BinaryOperator &Node);

  // Assignments.cpp
  struct Update {
    Text Steps;
    Code Place;
  };
  /// An assignment, "++" or "--". If IsUsed, Place may be named again.
  Update update(const Expr &Node, bool IsUsed, const Text &OldValue = "");
  Code settle(const Expr &Target, Text &Steps);
  Text combine(const clang::CompoundAssignOperator &Node, const Code &Place);
  Text commit(const Expr &Node, const Code &Place, QualType Type,
              const Code &Value);
  Code updated(const Expr &Node, bool AsValue);
  Text step(const clang::UnaryOperator &Node, const Code &Place);
  using AddedWaits = decltype(&DeviceFunction::WaitsAround);
  /// The line that makes threads wait at Node; empty if they need not.
  Text addedWait(const Stmt &Node,
                 AddedWaits Among = &DeviceFunction::WaitsAround) const;

  // Objects.cpp
  Code construct(const clang::CXXConstructExpr &Node, QualType Type);
  /// The object that a library makes of the arguments that it is given.
  Code forwarded(QualType Type, llvm::ArrayRef<const Expr *> Values);
  Code list(const clang::InitListExpr &Node);
  Code aggregate(QualType Type, llvm::ArrayRef<const Expr *> Values,
                 const Expr *Filler, const clang::FieldDecl *UnionMember);
  Code arrayOf(QualType Type, llvm::ArrayRef<const Expr *> Values,
               const Expr *Filler);
  Code arrayCopy(const clang::ArrayInitLoopExpr &Node);
  Code closure(const clang::LambdaExpr &Node);
  Code allocation(const clang::CXXNewExpr &Node);
  Code deallocation(const clang::CXXDeleteExpr &Node);
  /// What initialises a variable, a parameter or a field of this type.
  Code initializer(const Expr &Node, QualType Type);
  Code owned(const Expr &Whole);

  // Calls.cpp
  Code call(const clang::CallExpr &Node);
  std::optional<Code> intrinsic(const clang::CallExpr &Node,
                                const clang::FunctionDecl &Callee);
  Code invoke(const clang::FunctionDecl &Callee, const Code *Object,
              std::vector<Text> Arguments);
  std::vector<Text> arguments(llvm::ArrayRef<const Expr *> Values,
                              const clang::FunctionProtoType *Signature);
  Code objectOf(const Expr &Whole);
  Code result(const Code &Call, QualType Type);
  Text functionPath(const clang::FunctionDecl &Callee);
  Code functionPointer(const clang::FunctionDecl &Callee);
  Code trivialAssignment(const Expr &Node, const Expr &Target,
                         const Expr &Source);
  /// The result of an operator= whose Rust is the statements Steps.
  Code assigned(const Expr &Node, const Text &Steps, const Code &Place,
                const Expr &Target);

  // Launches.cpp
  Code launch(const clang::CUDAKernelCallExpr &Node);

  // Callables.cpp
  /// A closure that takes a pointer to each argument.
  Code callable(const Expr &Node);
  /// A library's function as a closure.
  Code wrapper(const clang::FunctionDecl &Callee);
  /// Stands in the AST for Rust that exists already.
  const Expr *standIn(Code Meaning, QualType Type);

  // Rules.cpp
  Code libraryCall(const LibraryCall &Given);
  Code libraryValue(const clang::ValueDecl &Entity, const Expr &Node);
  bool isSafe(const LibraryCall &Call) const;

  // Patterns.cpp
  Code applyPattern(llvm::StringRef Written, const LibraryCall &Call);
  Text argumentText(const Code &Part, const Placeholder &Hole, unsigned Index,
                    llvm::StringRef Written, const LibraryCall &Call) const;
  Code placeholder(llvm::StringRef Kind, unsigned Index,
                   const LibraryCall &Call);
  Code libraryArgument(unsigned Index, const LibraryCall &Call);
  Code symbolAddress(const Expr &Argument, QualType Parameter);

  // Statements.cpp
  Text statement(const Stmt &Node);
  Text translate(const Stmt &Node);
  Text sequence(Statements All);
  /// In braces, as a scope of its own.
  Text block(const Stmt &Node);
  /// A block's statements and comments, without its braces.
  Text contents(const Stmt &Node);
  Text scoped(llvm::function_ref<Text()> Inside);
  Text branch(const clang::IfStmt &Node);
  Text returnStatement(const clang::ReturnStmt &Node);
  Text leave(const Text &Value);
  std::optional<Text> assertion(const Expr &Condition, const Stmt *Otherwise);

  // Loops.cpp
  /// A Rust loop or labelled block that the current statement is in.
  struct Enclosure {
    enum Kind : std::uint8_t { Loop, Switch, Labels, Closure } What;
    Text Label;
    bool UsesLabel = false;
    /// The `break` that ends an arm of a `match`.
    const Stmt *ImpliedBreak = nullptr;
    /// What a `continue` must do first.
    std::function<Text()> BeforeNextRound;
    /// What a `goto` must do first; nothing if it leaves a labelled block.
    std::map<const clang::LabelDecl *, Text> Gotos;
  };
  Text label(llvm::StringRef Wanted) const;
  Text loop(const Text &Head, const Stmt &Body, std::function<Text()> Step,
            llvm::function_ref<Text()> AtStart = nullptr);
  void warnOfWaitForHost(const Expr &Condition);
  Text pauseFor(const Expr *Condition, const Stmt &Body) const;
  Text conditionLoop(const clang::VarDecl *Declared, const Expr *Condition,
                     const Stmt &Body, std::function<Text()> Step);
  Text forLoop(const clang::ForStmt &Node);
  Text doLoop(const clang::DoStmt &Node);

  // Ranges.cpp
  bool isInvariant(const Expr &Node, const LocalUses &InLoop) const;
  std::optional<Text> countingLoop(const clang::ForStmt &Node);
  Text rangeLoop(const clang::CXXForRangeStmt &Node);
  Text iteratorLoop(const clang::CXXForRangeStmt &Node);

  // Switches.cpp
  Text switchStatement(const clang::SwitchStmt &Node);
  Text casePattern(const clang::CaseStmt &Case, QualType Type);

  // Jumps.cpp
  Text jump(const Stmt &Node);
  /// A `break` or a `continue` for the enclosure at this depth.
  Text jumpTo(size_t Depth, llvm::StringRef Keyword);
  Text labelled(Statements All);
  Text gotoStatement(const clang::GotoStmt &Node);

  // Exceptions.cpp
  Text tryStatement(const clang::CXXTryStmt &Node);
  Text handler(const clang::CXXCatchStmt &Node);
  Code throwExpression(const clang::CXXThrowExpr &Node);

  Translation &Unit;
  clang::ASTContext &Context;
  Item Result;
  std::vector<std::pair<Text, const clang::NamedDecl *>> Referred;
  std::optional<std::pair<Text, Diagnostic>> Failure;
  /// The construct at hand, for diagnostics.
  clang::SourceLocation Here;
  /// How far the comments have been written.
  std::optional<Site> AsidesDone;
  /// The text so far could not initialise a Rust `const` or `static`.
  bool NeedsRunTime = false;
  /// It could, but only in an `unsafe` block.
  bool NeedsUnsafeBlock = false;
  /// The macro uses whose `const` this is.
  llvm::SmallVector<clang::SourceLocation, 2> Defining;

  const clang::FunctionDecl *Function = nullptr;
  bool OnDevice = false;
  LocalUses Uses;
  llvm::MapVector<const clang::ValueDecl *, Local> Locals;
  /// In the order in which they turned out to need `mut`.
  std::vector<const clang::ValueDecl *> Mutations;
  /// The names that a new variable would hide.
  std::vector<Text> Visible;
  /// The fields that a constructor has made before their object exists.
  std::optional<llvm::DenseMap<const clang::FieldDecl *, Text>> EarlyFields;
  /// Expressions whose value is in a variable by now.
  llvm::DenseMap<const Expr *, Code> Settled;
  /// The variables of a range-based loop that Rust does without.
  llvm::DenseMap<const clang::ValueDecl *, Code> Aliases;
  Text ArrayIndex;
  /// The parameter that stands for "...".
  Text VariableArguments;
  /// The expression at hand whose result nothing uses.
  const Expr *Discarding = nullptr;
  /// The Rust of the latest `return`.
  Text LastReturn;
  std::deque<Enclosure> Enclosures;
  /// The variable that holds the exception which is being handled.
  Text Thrown;
};

} // namespace decuda::rust

#endif
