// CUDA's vectors are plain structs, and HIP's are classes whose constructors
// want every element. Other structs have their fields in another order.

#include "Steps.h"
#include "decuda/Mappings/Mappings.h"

namespace decuda::hip {
namespace {
using namespace clang;
using namespace clang::ast_matchers;

const Entry *mappingOf(const Emitter &Out, QualType Type) {
  const RecordDecl *Record = Type->getAsRecordDecl();
  return Record && originOf(Out.Unit, *Record) == Origin::Cuda
             ? Out.Unit.Names.find(qualifiedName(*Record))
             : nullptr;
}

void flagVector(Emitter &Out, SourceLocation Loc, const std::string &What) {
  Out.flag(Loc, id::VectorType, "HIP's vector types are classes, " + What,
           "Use make_float4 and its kin, and the fields x, y, z and w");
}

/// Writes out every element of a vector, in order and in braces.
void completeVector(Emitter &Out, const InitListExpr &List, unsigned Rank) {
  const InitListExpr *Syntax = List.getSyntacticForm();
  // A list whose braces were left out is not written anywhere.
  const bool HasBraces = Syntax != nullptr;
  std::vector<std::optional<WrittenRange>> Elements(Rank);
  unsigned Count = 0;
  for (const auto [Index, Element] : llvm::enumerate(List.inits()))
    if (!isa<ImplicitValueInitExpr>(Element) && Index < Rank) {
      Elements[Index] =
          Out.Unit.Sources.writtenRange(Element->getSourceRange());
      ++Count;
    }
  const bool IsDesignated =
      Syntax &&
      llvm::any_of(Syntax->inits(), llvm::IsaPred<DesignatedInitExpr>);
  // HIP's constructor of one element is explicit, and new bare braces could be
  // taken for those of a struct around the vector.
  const bool NeedsType = Rank == 1 || !HasBraces;
  if (Count == 0 || (Count == Rank && !IsDesignated && !NeedsType))
    return;

  const auto Whole = Out.Unit.Sources.writtenRange(List.getSourceRange());
  const auto IsInside = [&](const std::optional<WrittenRange> &Element) {
    return Element && Whole && Element->File == Whole->File &&
           Whole->Range.contains(Element->Range);
  };
  if (!Whole || llvm::count_if(Elements, IsInside) != Count) {
    flagVector(Out, List.getBeginLoc(), "which need every element in braces");
    return;
  }
  const Tokens &Source = Whole->File->Source;
  const bool HasType =
      HasBraces &&
      Source.isIdentifier(Source.at(Whole->Range.Begin).value_or(0) - 1) &&
      Source[Source.at(Whole->Range.Begin).value_or(0) - 1] != "return";
  const TokenIndex Open = Source.at(Whole->Range.Begin).value_or(0);
  const bool IsNamed = !List.getType()->getAs<SubstTemplateTypeParmType>() &&
                       List.getType().getUnqualifiedType().getAsString() ==
                           mappingOf(Out, List.getType())->Name;
  // Other instances may have other ranks, or no vector at all.
  if (const FunctionDecl *Function =
          enclosingFunction(Out.Unit.Context, DynTypedNode::create(List));
      Function && Function->isTemplateInstantiation() && HasBraces &&
      !IsNamed && !IsDesignated &&
      llvm::is_contained({"=", "return"}, Source[Open - 1]) &&
      Source[Source.at(Whole->Range.End - 1).value_or(0) + 1] == ";") {
    Out.add(
        *Whole->File,
        {.Anchor = Whole->Range.End - 1,
         .Rank = Strength::Preferred,
         .Rewrite =
             Edit{Whole->Range,
                  {std::string(Source.gapAfter(Open - 1).size() ? "" : " ") +
                       "decuda::elements(",
                   Span{Whole->Range.Begin + 1, Elements[Count - 1]->Range.End},
                   std::string(")")}},
         .Needs = {"decuda/vector_aggregates.h"}});
    return;
  }
  Edit Result{Whole->Range, {}};
  std::string Separator =
      (NeedsType && !HasType ? mappingOf(Out, List.getType())->Name : "") + "{";
  for (const std::optional<WrittenRange> &Element : Elements) {
    Result.Pieces.emplace_back(std::exchange(Separator, ", "));
    Result.Pieces.push_back(Element ? Piece(Element->Range)
                                    : Piece(std::string("0")));
  }
  Result.Pieces.emplace_back(std::string("}"));
  Out.add(*Whole->File, {.Anchor = Whole->Range.End - 1, .Rewrite = Result});
}

void checkFieldOrder(Emitter &Out, const InitListExpr &List,
                     const Entry &Type) {
  const InitListExpr *Syntax = List.getSyntacticForm();
  if (!Syntax || Syntax->getNumInits() == 0 ||
      Syntax->isIdiomaticZeroInitializer(LangOptions()) ||
      llvm::all_of(Syntax->inits(), llvm::IsaPred<DesignatedInitExpr>) ||
      !llvm::is_contained<llvm::StringRef>(
          {"cudaAccessPolicyWindow", "cudaDeviceProp", "cudaFuncAttributes",
           "cudaGraphInstantiateParams", "cudaKernelNodeParams",
           "cudaKernelNodeParamsV2", "cudaMemsetParams", "cudaMemsetParamsV2"},
          Type.Name))
    return;
  Out.flag(List.getBeginLoc(), id::UnsupportedApi,
           "'" + Type.Name + "': HIP has its fields in another order",
           "Assign the fields by name");
}

/// The matchers visit a list both as written and as the compiler completed it.
void initializer(Emitter &Out, const InitListExpr &List) {
  if (!List.isSemanticForm() || List.getType().isNull() || List.isTransparent())
    return;
  if (const unsigned Rank = vectorRank(Out, List.getType()))
    completeVector(Out, List, Rank);
  else if (const Entry *Type = mappingOf(Out, List.getType()))
    checkFieldOrder(Out, List, *Type);
}

} // namespace

unsigned vectorRank(const Emitter &Out, QualType Type) {
  const Entry *Mapping = mappingOf(Out, Type);
  if (!Mapping || Mapping->Family != "vectors" || Mapping->Name == "dim3")
    return 0;
  return llvm::range_size(Type->getAsRecordDecl()->fields());
}

void matchInitializers(Emitter &Out, Matchers &Traversal) {
  Traversal.on<InitListExpr>(initListExpr(), [&Out](const InitListExpr &List) {
    initializer(Out, List);
  });
  Traversal.on<DecompositionDecl>(
      decompositionDecl(), [&Out](const DecompositionDecl &Bindings) {
        if (vectorRank(Out, Bindings.getType().getNonReferenceType()) > 0)
          Out.need("decuda/vector_aggregates.h");
      });
}

} // namespace decuda::hip
