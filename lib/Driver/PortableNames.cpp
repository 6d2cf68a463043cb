#include "PortableNames.h"

#include "decuda/Frontend/Parse.h"

#include "clang/AST/ASTContext.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Lookup.h"

namespace decuda {

bool declares(const ParsedUnit &Unit, llvm::StringRef Name) {
  if (Unit.PP.isMacroDefined(Name))
    return true;
  clang::DeclContext *Scope = Unit.Context.getTranslationUnitDecl();
  for (const llvm::StringRef Part : llvm::split(Name, "::")) {
    const auto Known = Unit.Context.Idents.find(Part);
    if (Known == Unit.Context.Idents.end() || !Scope)
      return Known != Unit.Context.Idents.end();
    clang::LookupResult Found(Unit.Sema, Known->second, {},
                              clang::Sema::LookupOrdinaryName);
    Found.suppressDiagnostics();
    if (!Unit.Sema.LookupQualifiedName(Found, Scope))
      return false;
    Scope = Found.getAsSingle<clang::NamespaceDecl>();
  }
  return true;
}

std::set<std::string> portableNames(const Library &Owner,
                                    llvm::ArrayRef<std::string> Names,
                                    const Session &Shared) {
  std::set<std::string> Sources;
  for (const auto &[Header, Source] : Shared.Names.portableHeaders())
    if (Shared.Names.libraryOfHeader(Header) == &Owner &&
        !Shared.Names.onlyDeclares(Header))
      Sources.insert(Source);
  std::set<std::string> Declared;
  for (const std::string &Source : Sources)
    parse({.Path = Source, .HasPortableLibraries = true}, Shared.Names,
          Shared.Precompiled, [&](const ParsedUnit &Unit) {
            for (const std::string &Name : Names)
              if (declares(Unit, Name))
                Declared.insert(Name);
          });
  return Declared;
}

} // namespace decuda
