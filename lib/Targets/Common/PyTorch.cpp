// What a file that uses PyTorch needs beyond the rules for its names.

#include "PyTorch.h"

#include "decuda/Analysis/Matching.h"
#include "decuda/Frontend/PyTorch.h"
#include "decuda/Mappings/Mappings.h"

namespace decuda {

/// A device may be named by a string, as in torch::Device("cuda:0").
static void renameDevices(Emitter &Out) {
  using namespace clang::ast_matchers;
  const Rule &Device = *ruleFor(
      Out.Unit.Names.find("c10::DeviceType::CUDA")->Rules, Out.Self.Name);
  const std::string Name = llvm::StringRef(*Device.Name).lower();
  Matchers Traversal;
  Traversal.on<clang::StringLiteral>(
      stringLiteral(hasAncestor(cxxConstructExpr(hasDeclaration(
          cxxConstructorDecl(ofClass(hasName("::c10::Device"))))))),
      [&](const clang::StringLiteral &Literal) {
        const auto At = Out.Unit.Sources.spellingSite(Literal.getBeginLoc());
        llvm::StringRef Rest = At ? At->text() : "";
        if (Name != "cuda" && Rest.consume_front("\"cuda"))
          Out.add(*At->File, {.Anchor = At->offset(),
                              .Rewrite = Edit::replace(
                                  At->span(), '"' + Name + Rest.str())});
      });
  Traversal.run(Out.Unit.Context);
}

void checkPyTorch(Emitter &Out) {
  const Mappings &Names = Out.Unit.Names;
  const Include *First = nullptr;
  bool UsesDevice = Out.Unit.Request.Lang == Language::Cuda;
  bool IsMissing = false;
  for (const Include &Item : Out.Found.Includes) {
    if (Item.File || !isPyTorchHeader(Item.Name))
      continue;
    const llvm::StringRef Name = Item.Name;
    const bool IsForCuda = Name.contains("/cuda/") || Name.starts_with("THC/");
    if (IsForCuda && !Names.find(Name))
      Out.flag(Item.At, Item.Live, id::Library,
               "'" + Item.Name + "': this part of PyTorch is not migrated",
               "PyTorch for ROCm has it under hip/, written for warps of up to "
               "64 lanes; for XPU, look under ATen/xpu and c10/xpu");
    if (Item.Live != Reach::Active)
      continue;
    First = First ? First : &Item;
    UsesDevice |= IsForCuda;
    IsMissing |= Item.IsMissing;
  }
  if (!First)
    return;
  if (IsMissing)
    Out.flag(First->At, First->Live, id::MissingHeader,
             "PyTorch's headers were not found, so this file was migrated only "
             "as far as it parses",
             "Install PyTorch for the python3 on the PATH (a build for the CPU "
             "will do), or name its include folders with -- -I");
  const Rule &Advice =
      *ruleFor(Names.find("torch/extension.h")->Rules, Out.Self.Name);
  if (Advice.Unsupported.empty())
    renameDevices(Out);
  if (!UsesDevice && llvm::none_of(Out.Found.Names, [](const NameUse &Use) {
        return Use.Mapping && Use.Mapping->Family == PyTorchFamily;
      }))
    return;
  if (!Advice.Unsupported.empty())
    return Out.flag(First->At, First->Live, id::UnsupportedApi,
                    "'" + First->Name + "': " + Advice.Unsupported,
                    Advice.Hint);
  Out.add(*First->At.File,
          {.Remark = Diagnostic{.Id = id::ApiNote,
                                .Level = Severity::Note,
                                .Offset = First->At.offset(),
                                .Message =
                                    "this file uses PyTorch. " + Advice.Note}});
  // The support code for the streams also joins the two runtimes.
  for (const std::string &Header :
       ruleFor(Names.find("c10/cuda/CUDAStream.h")->Rules, Out.Self.Name)
           ->Includes)
    Out.need(Header);
}

} // namespace decuda
