// Types, and the layout and fields of records.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_TYPEWRITER_H
#define DECUDA_TARGETS_RUST_TRANSLATE_TYPEWRITER_H

#include "Writer.h"

namespace decuda::rust {

class TypeWriter : Writer {
public:
  using Writer::Writer;

  // Types.cpp
  Text type(QualType Type);
  Text pointerType(QualType Pointee);
  Text functionType(const clang::FunctionType &Function);
  Text tupleType(llvm::ArrayRef<QualType> Parts);
  Text templateArgument(const clang::TemplateArgument &Argument);
  /// The bounds of an array as they are written, from the outermost.
  std::vector<Text> writtenBounds(const clang::DeclaratorDecl &Declaration);
  Text type(QualType Type, llvm::ArrayRef<Text> Bounds);
  /// The type of a variable or a member, and a value for one. An array of
  /// objects is wrapped, so that its last element is dropped first.
  Text storedType(QualType Type, llvm::ArrayRef<Text> Bounds = {});
  Text stored(const Text &Value, QualType Type);
  bool isSameType(QualType A, QualType B);
  void writeAlias(const clang::NamedDecl &Entity, QualType Meaning);

  // Records.cpp
  struct Slot {
    Text Name;
    /// Both are null for padding, for the bytes of bit-fields, and for the
    /// pointer to a vtable, which alone has no Bytes.
    const clang::FieldDecl *Field = nullptr;
    const clang::CXXBaseSpecifier *Base = nullptr;
    uint64_t Bytes = 0;
  };
  std::vector<Slot> slotsOf(const clang::RecordDecl &Record);
  bool derivesDefault(QualType Type);
  void writeRecord(const clang::RecordDecl &Record);
  /// ValueOf gives nothing for a slot that is to be zero. It is asked for each
  /// bit-field too.
  Code
  recordLiteral(const clang::RecordDecl &Record,
                llvm::function_ref<std::optional<Code>(const Slot &)> ValueOf);
  Code field(const Code &Object, const clang::FieldDecl &Field);
  Code baseOf(Code Object, const clang::CastExpr &Cast);
  Code vtableOf(Code Object, const clang::CXXRecordDecl &Class);

  // MemberPointers.cpp
  Text memberPointerType(const clang::MemberPointerType &Pointer);

  // BitFields.cpp
  /// Bit-fields that follow each other, and the bytes that they take.
  struct BitRun {
    const clang::FieldDecl *First = nullptr;
    Text Name;
    uint64_t Start = 0, Bytes = 0;
  };
  BitRun runOf(const clang::FieldDecl &Field) const;
  Text bitRange(const clang::FieldDecl &Field) const;

private:
  // Types.cpp
  Text libraryType(const clang::NamedDecl &Entity, const Rule &How);

  // Records.cpp
  /// What a wrapper holds at its own address.
  Code inside(const Code &Wrapper, QualType Type);
  Text representation(const clang::RecordDecl &Record);
  Code
  slotsLiteral(const clang::RecordDecl &Record,
               llvm::function_ref<std::optional<Code>(const Slot &)> ValueOf);
};

} // namespace decuda::rust

#endif
