// Lowers one function to OpenCL C. What is C already keeps its text; the rest
// is spliced into it.
//
// Of `void twice(float &x) { x *= 2; }` only the parameter and its use are
// replaced, which gives `void twice(__global float *x) { *x *= 2; }`.
#ifndef DECUDA_TARGETS_OPENCL_DEVICE_FUNCTIONWRITER_H
#define DECUDA_TARGETS_OPENCL_DEVICE_FUNCTIONWRITER_H

#include "Overlay.h"
#include "Program.h"
#include "decuda/Analysis/Ranges.h"

#include "decuda/Edit/Pattern.h"

namespace decuda::opencl {

/// How tightly an expression holds together.
enum class Level : std::uint8_t { Postfix, Unary, Binary, Comma };

/// A lowered node: its tokens with splices, or new text in their place.
struct Code {
  std::optional<TokenRange> Range;
  std::vector<Splice> Splices;
  std::optional<std::string> Text;
  Level Binds = Level::Postfix;
  /// For new text of the form "*p", the pointer; for "&x", the object.
  std::string Pointer, Object;
};

class FunctionWriter {
public:
  FunctionWriter(Program &Whole, Lowered &Result, Spaces Signature);

  void write(bool TakesFlag);

private:
  using Expr = clang::Expr;
  using QualType = clang::QualType;
  using Stmt = clang::Stmt;
  using VarDecl = clang::VarDecl;

  // In Functions.cpp: the signature, and what surrounds the body.
  bool waits() const { return Idling.waits(Function.getBody()) != Team::None; }
  void checkFlow();
  void keepInStep(bool TakesFlag);
  std::string parameters();
  std::string kernelParameter(const clang::ParmVarDecl &Parameter);
  std::vector<std::string> hiddenParameters();
  std::vector<std::string> hiddenArguments(const Hidden &Needs);
  std::string body(std::vector<std::string> &Added);
  void initializeMembers(const clang::CXXConstructorDecl &Constructor);

  // In Statements.cpp.
  void statement(const Stmt *Node, Code &Into);
  void statementParts(const Stmt &Node, TokenRange Range, Code &Into);
  void keepTogether(const Stmt &Node, TokenRange Range, Code &Into);
  void replaceWith(TokenRange Range, Code Value, Code &Into);
  void returnStatement(const clang::ReturnStmt &Return, TokenRange Range,
                       Code &Into);
  void constantIf(const clang::IfStmt &If, TokenRange Range, Code &Into);
  void selection(const Stmt &Node, const Stmt *Init,
                 const clang::DeclStmt *Variable, const Expr &Condition,
                 TokenRange Range, Code &Into);
  void forLoop(const clang::ForStmt &Loop, TokenRange Range, Code &Into);
  void rangeLoop(const clang::CXXForRangeStmt &Loop, TokenRange Range,
                 Code &Into);
  void loopHint(const clang::AttributedStmt &Node, TokenRange Range,
                Code &Into);
  std::string lineBreak(TokenIndex At) const;
  /// For the problems that have none yet.
  std::string todoComments(const std::string &Break);

  // In Destructors.cpp.
  /// Statements that destroy the object, or the array, at Address.
  std::string destruction(QualType Type, const std::string &Address,
                          const Slots &Pointer);
  void enterFunctionScope();
  void noteDestructors(const clang::DeclStmt &List);
  void noteDestructor(const VarDecl &Variable, size_t Depth);
  /// Of the scopes that a jump leaves.
  std::string destructorsBefore(const Stmt &Jump);
  void leaveScope(TokenRange Range, Code &Into);
  bool returnAfterDestructors(const clang::ReturnStmt &Return, TokenRange Range,
                              Code &Into);
  /// Notes that Value becomes an object which another destroys.
  void handOver(const Expr &Value);
  Code temporaryObject(const clang::CXXBindTemporaryExpr &Node);
  Code fullExpression(const clang::ExprWithCleanups &Node);
  void checkDestructors();

  // In Heap.cpp.
  std::optional<Code> newObject(const clang::CXXNewExpr &Node);
  Code allocation(const clang::CXXNewExpr &Node);
  std::string initializeElements(const clang::CXXNewExpr &Node,
                                 const std::string &Array,
                                 const std::string &Count);
  Code deallocation(const clang::CXXDeleteExpr &Node);
  std::string portableCall(llvm::StringRef Name,
                           std::vector<std::string> Arguments);

  // In BitFields.cpp.
  struct BitField {
    const clang::FieldDecl *Field = nullptr;
    /// The address of the struct, and where that is.
    std::string Object;
    AddressSpace Where = AddressSpace::Private;
  };
  BitField bitField(const clang::MemberExpr &Node);
  /// Reads it, or with a value writes it.
  std::string accessBits(const BitField &Place, const std::string &Value = "");
  /// Nothing unless Node changes a bit-field.
  std::optional<Code> updateBits(const Expr &Node);
  Code listWithBits(const clang::InitListExpr &Node);

  // In Variables.cpp.
  const std::string &localName(const VarDecl &Variable);
  std::string freshName(llvm::StringRef Wanted);
  std::string temporary(QualType Type, const Slots &Unknowns,
                        llvm::StringRef Wanted);
  std::optional<Declared> declarator(const VarDecl &Variable);
  std::optional<Code> initialValue(const VarDecl &Variable);
  /// Returns whether the declaration became several.
  bool declaration(const clang::DeclStmt &List, TokenRange Range, Code &Into);
  std::string declarationText(const VarDecl &Variable);
  std::string alignment(const VarDecl &Variable) const;
  Code variable(const Expr &Node, const clang::ValueDecl &Named);
  Code hiddenVariable(const Expr &Node, const VarDecl &Variable);
  std::string hiddenPointer(const VarDecl &Variable);
  bool isPassedAsElements(const Expr &Node) const;

  // In Expressions.cpp.
  Code expression(const Expr &Node);
  Code compute(const Expr &Node);
  /// Makes a pointer generic, if the one that it is given to is.
  void widen(Code &Item, const Expr &Node, bool IsAddress);
  Code spliced(const Expr &Node, Level Binds);
  Code member(const clang::MemberExpr &Node);
  Code self(const Expr &Node);
  Code cast(const clang::CastExpr &Node);
  Code toBase(const clang::CastExpr &Node);
  Code unsupported(const Expr &Node);

  // In Operators.cpp.
  Code unary(const clang::UnaryOperator &Node);
  Code binary(const clang::BinaryOperator &Node);
  Code conditional(const clang::ConditionalOperator &Node);
  Code subscript(const clang::ArraySubscriptExpr &Node);
  Code operand(const Expr &Node);
  Code asOnGpu(const clang::BinaryOperator &Node);
  /// The opening of a call that converts as a GPU does.
  std::string clamping(QualType From, QualType To);
  void hideIndex(Code &Index, QualType Type);
  Code choice(const Expr &Node, const Overlay::Choice &Flags);

  // In Objects.cpp.
  Code address(const Expr &Node);
  /// The address, as a reference or `this` takes it.
  Code reference(const Expr &Node);
  /// For a parameter, a variable or a field of this type.
  Code bound(QualType Type, const Expr &Value);
  /// As bound, but it may be a list in braces.
  Code initializer(QualType Type, const Expr &Value);
  Code list(const clang::InitListExpr &Node);
  Code construct(const clang::CXXConstructExpr &Node);
  Code compoundLiteral(const Expr &Node, Code Braces);
  Code addressOperator(const clang::UnaryOperator &Node);
  std::string zeroValue(const Expr &Node);
  std::string assignment(const std::string &Place, QualType Type,
                         const Expr &Value);

  // In Calls.cpp.
  Code call(const Expr &Node);
  Code projectCall(const Expr &Node, const CallParts &Call,
                   const clang::FunctionDecl &Callee);
  Code indirectCall(const Expr &Node, const CallParts &Call);
  /// With the arguments that the callee has hidden.
  std::string callText(Lowered &Target, std::vector<std::string> Arguments);
  Code assemble(const Expr &Node, const std::string &Callee,
                std::vector<Code> Arguments, std::vector<std::string> Added);
  std::optional<Code> standardCall(const Expr &Node, const CallParts &Call);
  bool yieldsCopy(const clang::CallExpr &Call);
  std::optional<Code> assertion(const Expr &Node);

  // In Printing.cpp.
  Code print(const clang::CallExpr &Node);
  std::string printInPieces(llvm::StringRef Format,
                            llvm::ArrayRef<const Expr *> Arguments);

  // In WorkItems.cpp.
  std::optional<Code> threadIndex(const Expr &Node);

  // In Builtins.cpp.
  Code mappedCall(const Expr &Node, const CallParts &Call);
  Code converted(const Expr &Argument, QualType Type);
  std::optional<Code> applyPattern(llvm::StringRef Form, const Expr &Node,
                                   const CallParts &Call,
                                   llvm::ArrayRef<QualType> Types);
  std::string placeholder(const Placeholder &Part, const Expr &Node,
                          const CallParts &Call,
                          llvm::ArrayRef<QualType> Types);

  // In Code.cpp.
  Code made(const Stmt &Node, std::string Text,
            Level Binds = Level::Postfix) const;
  Code dereferenced(const Expr &Node, const Code &Pointer);
  /// Inner, in the place of a node that may have more tokens.
  Code standingFor(const Expr &Node, Code Inner);
  std::string text(const Code &Item, Level AtMost = Level::Binary);
  std::string text(const Expr &Node, Level AtMost = Level::Binary) {
    return text(expression(Node), AtMost);
  }
  void adopt(Code &Parent, Code Child, Level AtMost = Level::Comma);
  void surround(Code &Item, const std::string &Before, const std::string &After,
                Level Binds);
  bool spells(clang::SourceLocation Loc, llvm::StringRef Text) const;
  Spaces spaces(const Slots &Unknowns) {
    return Solved.resolve(Unknowns, Signature);
  }
  std::string typeOf(const Expr &Node);
  std::string pointerTo(const Expr &Node);

  Program &Whole;
  Types &Spelled;
  Lowered &Result;
  const clang::FunctionDecl &Function;
  clang::ASTContext &Context;
  Source &From;
  const TokenStream &Stream;
  Flow &Solved;
  Spaces Signature;
  Overlay Idling;
  /// The nodes may have no tokens of their own, as the compiler made them.
  bool IsSynthetic = false;
  std::string Self;
  /// Statements that open the body.
  std::vector<std::string> Prologue;
  std::map<const VarDecl *, std::string> Locals;
  llvm::StringSet<> Invented;
  /// Local names that would hide a name which is written with its scope.
  llvm::StringSet<> Hiding;
  llvm::DenseMap<const Stmt *, std::string> Substitutes;
  struct Scope {
    const Stmt *Owner = nullptr;
    /// Each with the statements that destroy it; null for a member or a base.
    std::vector<std::pair<const VarDecl *, std::string>> Objects;
  };
  /// The statements around the one at hand.
  std::vector<Scope> Scopes;
  llvm::DenseSet<const VarDecl *> Destroyed;
  llvm::DenseSet<const Expr *> HandedOver;
  /// What ends the temporaries of the full expression at hand.
  std::vector<std::string> TemporaryEnds;
  Ranges Values{Function};
  /// How many of the problems have a comment.
  std::ptrdiff_t ProblemsShown = 0;
};

} // namespace decuda::opencl

#endif
