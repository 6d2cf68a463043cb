// What a parse does differently so that Clang accepts what nvcc does. Each part
// is learnt from an earlier parse, mostly from its errors.
//
// If Clang asks for a `template` keyword in `tile.get<0>()`, the next parse is
// handed that word before `get`. The file's text and its offsets stay the same.

#ifndef DECUDA_FRONTEND_LENIENCE_H
#define DECUDA_FRONTEND_LENIENCE_H

#include "decuda/Frontend/SourceIndex.h"

#include <set>

namespace clang {
class ASTContext;
class Decl;
class Diagnostic;
class Sema;
class TagDecl;
} // namespace clang

namespace decuda {

struct Lenience {
  /// A token by its file's path, which holds from one parse to the next.
  using Place = std::pair<std::string, TokenIndex>;

  /// The words that the parser gets before a token.
  std::map<Place, std::vector<std::string>> Added;
  /// The names that the parser gets in place of others.
  std::map<Place, std::string> Renamed;
  /// By path: bytes that the parser gets as spaces.
  std::map<std::string, std::set<Span>> Blanked;
  /// Classes of shared and device variables. nvcc runs no constructor for
  /// those, and Clang refuses one that would do something.
  std::set<std::string> Unconstructed;
  /// `texture` or `surface`, if the program has one of its own. CUDA 12 dropped
  /// these templates, and our declarations still have them.
  std::set<std::string> OwnNames;

  void learnFrom(const clang::Diagnostic &Error, const SourceIndex &Sources,
                 const clang::Sema &Sema);
  /// From the declarations that the parse has left invalid.
  void learnFrom(const clang::ASTContext &Context, const SourceIndex &Sources);
  /// From the uses of thrust::device in code that only the device runs.
  void learnPolicies(const clang::ASTContext &Context,
                     const SourceIndex &Sources);

  bool operator==(const Lenience &) const = default;
};

/// Makes the constructors and destructors of Unconstructed classes pass for
/// trivial, for as long as a parse lasts.
class TrivialDisguise {
public:
  explicit TrivialDisguise(const Lenience &Rules) : Rules(Rules) {}

  void putOn(clang::TagDecl &Defined, clang::Sema &Sema);
  void takeOff();

private:
  const Lenience &Rules;
  std::vector<clang::Decl *> Disguised;
};

} // namespace decuda

#endif
