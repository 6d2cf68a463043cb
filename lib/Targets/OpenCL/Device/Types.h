// Spells C++ types in OpenCL C, and defines those that need it.
#ifndef DECUDA_TARGETS_OPENCL_DEVICE_TYPES_H
#define DECUDA_TARGETS_OPENCL_DEVICE_TYPES_H

#include "PointerLayout.h"
#include "decuda/Analysis/DeviceCode.h"

#include <map>

namespace decuda::opencl {
class Program;

/// A declaration in its two halves.
struct Declared {
  std::string Specifiers;
  std::string Declarator;

  std::string text() const {
    return Declarator.empty() ? Specifiers : Specifiers + " " + Declarator;
  }
};

struct DeclareOptions {
  /// Where the object itself lies.
  AddressSpace Storage = AddressSpace::Private;
  /// The declaration whose spelling of a number type and of bounds is kept.
  const clang::DeclaratorDecl *Written = nullptr;
  /// The host sees it too, so it cannot be a size_t.
  bool IsShared = false;
  /// Other threads may write what it points to while the function waits, which
  /// `restrict` would let the compiler overlook.
  bool SpansBarrier = false;
};

class Types {
public:
  explicit Types(Program &Whole) : Whole(Whole) {}

  Declared declare(clang::QualType Type, llvm::ArrayRef<AddressSpace> Where,
                   std::string Name, const DeclareOptions &Options = {});
  std::string name(clang::QualType Type,
                   llvm::ArrayRef<AddressSpace> Where = {}) {
    return declare(Type, Where, "").text();
  }
  /// A number type or one of CUDA's, as a part of a support function's name;
  /// empty for any other.
  std::string word(clang::QualType Type);
  /// Whether OpenCL C has the type as one of its vectors.
  bool isVector(clang::QualType Type);
  /// An initialiser of zeros.
  std::string zeros(clang::QualType Type);
  std::string zeroValue(clang::QualType Type,
                        llvm::ArrayRef<AddressSpace> Where);
  std::string returnOfZeros(clang::QualType Type,
                            llvm::ArrayRef<AddressSpace> Where);

  /// The member that says which class an object with virtual functions is of.
  std::string classNumberPath(const clang::CXXRecordDecl &Class);
  /// Empty for a base that takes no room.
  std::string memberName(const clang::RecordDecl &Record, const Part &Member);
  /// A type of the same size with no pointer or bool, which a kernel can take.
  std::string bytesOf(clang::QualType Type);
  void defineEnum(const clang::EnumDecl &Enum);
  /// Empty if the enumerator is written as its value.
  std::string enumerator(const clang::EnumConstantDecl &Constant);

  /// In Aliasing.cpp. It comes before any declaration.
  void noteReinterpreted(const DeviceCode &Code);

  /// In Labels.cpp: what an entity should be called, with its scopes and its
  /// template arguments.
  std::string readableName(const clang::NamedDecl &Entity);
  std::string readableName(clang::QualType Type);

private:
  struct Struct {
    std::string Name;
    bool IsStarted = false;
    bool IsAnnounced = false;
    bool IsLeftOut = false;
  };

  std::string baseName(clang::QualType Type, llvm::ArrayRef<AddressSpace> Where,
                       const DeclareOptions &Options, bool IsPointee);
  std::string typedefName(clang::QualType Type, bool IsShared);
  std::string cudaName(const clang::RecordDecl &Record);
  std::string readableName(const clang::TemplateArgument &Argument);

  // In Aliasing.cpp.
  std::string pointeeName(clang::QualType Type, std::string Plain);

  // In Structs.cpp.
  std::string structName(const clang::RecordDecl &Record,
                         llvm::ArrayRef<AddressSpace> Where, bool IsPointee);
  void defineStruct(const clang::RecordDecl &Record,
                    llvm::ArrayRef<AddressSpace> Where, Struct &Known);
  std::string members(const clang::RecordDecl &Record,
                      llvm::ArrayRef<AddressSpace> Where);

  Program &Whole;
  std::map<std::pair<std::string, Spaces>, Struct> Structs;
  /// The structs that a struct under way only points to.
  std::vector<std::pair<const clang::RecordDecl *, Spaces>> Postponed;
  unsigned StructsUnderWay = 0;
  std::set<std::string> Reinterpreted;
  /// Typedefs, enumerations and enumerators, by identityOf.
  std::map<std::string, std::string> Names;
};

/// What an entity is known by, in whichever unit it is declared.
std::string identityOf(const clang::NamedDecl &Entity);

/// Empty if OpenCL C has no such type.
llvm::StringRef numberWord(clang::QualType Type);

/// The spaces of one member, out of those of its struct.
llvm::ArrayRef<AddressSpace> spacesOf(const Part &Member,
                                      llvm::ArrayRef<AddressSpace> Whole);

} // namespace decuda::opencl

#endif
