#include "ItemDraft.h"

#include "Lints.h"
#include "Names.h"
#include "decuda/Analysis/Matching.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace decuda::rust {
using namespace clang;

void ItemDraft::begin(Item::Kind What, const NamedDecl &Entity) {
  Result.What = What;
  Result.Id = Unit.idOf(Entity);
  Result.Names = candidateNames(Entity);
  Result.IsExternal = Entity.isExternallyVisible();
  // What a class or a function declares goes with it, so that the methods of
  // one instance stay together.
  const Decl *Anchor = &writtenForm(Entity);
  while (
      !Anchor->getLexicalDeclContext()->getRedeclContext()->isFileContext() &&
      !Anchor->getFriendObjectKind())
    Anchor = &writtenForm(*cast<Decl>(Anchor->getLexicalDeclContext()));
  const std::optional<Site> At = Unit.siteOf(Anchor->getLocation());
  const SourceFile &Main = Unit.Out.Unit.Sources.mainFile();
  Result.File = At ? At->File->Path : Main.Path;
  Result.Offset = At ? At->offset() : Main.Text.size();
  if (const auto Own = Unit.siteOf(writtenForm(Entity).getLocation()))
    Result.OwnOffset = Own->offset();
  if (Unit.isPortable(Anchor->getLocation()) && Anchor == &writtenForm(Entity))
    Result.Text = leadingComments(Entity);
  Result.IsRoot = At && At->File == &Main && !isa<TypeDecl>(Entity);
}

void ItemDraft::finish(llvm::StringRef Body) {
  while (Body.starts_with("//") && Body.contains('\n')) {
    Result.Text += Body.take_front(Body.find('\n') + 1);
    Body = Body.split('\n').second;
  }
  Result.IsUnsafe |= MayBeUnsafe;
  if (!Result.Id.starts_with(MacroId))
    allowTextLints(Body, *this);
  if (!Allowed.empty() && !Result.IsCommentedOut)
    Result.Text += "#[allow(" + llvm::join(Allowed, ", ") + ")]\n";
  // Text that was given up leaves references that nothing needs.
  for (llvm::StringRef Rest = Body; !Rest.empty();) {
    const auto [Before, After] = Rest.split(mark::Reference);
    Result.Text += Before;
    if (Before.size() == Rest.size())
      break;
    Rest = After;
    unsigned Index = 0;
    Rest.consumeInteger(10, Index);
    const auto &[Id, Entity] = Referred[Index];
    const auto Known = llvm::find(Result.References, Id);
    Result.Text +=
        mark::Reference + std::to_string(Known - Result.References.begin());
    if (Known == Result.References.end())
      Result.References.push_back(Id);
    if (Entity)
      Unit.require(*Entity);
  }
  const auto IsWordByte = [](char Byte) {
    return llvm::isAlnum(Byte) || Byte == '_';
  };
  for (const llvm::StringRef Path :
       llvm::drop_begin(llvm::split(Result.Text, mark::Library))) {
    const llvm::StringRef Crate = Path.take_while(IsWordByte);
    Result.Libraries.emplace(
        Crate, Path.substr(Crate.size()).ltrim(':').take_while(IsWordByte));
  }
  Unit.add(std::move(Result));
}

std::string ItemDraft::reference(const NamedDecl &Entity) {
  HasCall |= isa<FunctionDecl>(Entity);
  return reference(Unit.idOf(Entity), &Entity);
}

std::string ItemDraft::reference(Text Id, const NamedDecl *Entity) {
  const auto Known = llvm::find_if(
      Referred, [&](const auto &Earlier) { return Earlier.first == Id; });
  const size_t Index = Known - Referred.begin();
  if (Known == Referred.end())
    Referred.emplace_back(std::move(Id), Entity);
  return mark::Reference + std::to_string(Index) + mark::ReferenceEnd;
}

std::string ItemDraft::fingerprint(const Text &Body) const {
  Text Meaning;
  for (llvm::StringRef Part : llvm::split(Body, mark::Reference)) {
    if (unsigned Index = 0;
        Part.data() != Body.data() && !Part.consumeInteger(10, Index))
      Meaning += Referred[Index].first;
    Meaning += Part;
  }
  return llvm::utohexstr(llvm::xxh3_64bits(Meaning));
}

std::string ItemDraft::addMacro(Item Head, const Text &Definition,
                                bool IsNeeded) {
  // A function may have another body on the device.
  const bool HasSide =
      llvm::any_of(llvm::enumerate(Referred), [&](const auto &Next) {
        return isa_and_nonnull<FunctionDecl>(Next.value().second) &&
               llvm::StringRef(Definition)
                   .contains(mark::Reference + std::to_string(Next.index()) +
                             mark::ReferenceEnd);
      });
  Head.IsDeviceOnly = HasSide && (OnDevice || Unit.Out.Unit.Request.ForDevice);
  Text Id = Head.Id = MacroId.str() + Head.Names.front() + " " +
                      fingerprint(Definition) +
                      (Head.IsDeviceOnly ? " device" : "");
  constexpr size_t MostForms = 3;
  std::set<Text> &Forms = Unit.MacroForms[Head.Names.front()];
  if (!IsNeeded && !Forms.contains(Id) && Forms.size() >= MostForms)
    return "";
  // Lints are those of the place of use.
  allowTextLints(Definition, *this);
  if (Forms.insert(Id).second) {
    ItemDraft Other(Unit);
    Other.Referred = Referred;
    Other.Result = std::move(Head);
    Other.Result.Locals = Result.Locals;
    // So it is written only if a use is.
    Other.Result.IsDeclaration = true;
    Other.finish(Definition);
  }
  return Id;
}

Risk ItemDraft::takeRisk() {
  const Risk Greatest = Result.IsUnsafe ? Risk::Sure
                        : MayBeUnsafe   ? Risk::Likely
                        : HasCall       ? Risk::Calls
                                        : Risk::None;
  Result.IsUnsafe = MayBeUnsafe = HasCall = false;
  return Greatest;
}

void ItemDraft::addRisk(Risk More) {
  Result.IsUnsafe |= More == Risk::Sure;
  MayBeUnsafe |= More == Risk::Likely;
  HasCall |= More == Risk::Calls;
}

/// One block around the text, in place of those that it has.
static std::string inBlock(llvm::StringRef Text, Risk Own) {
  if (Own == Risk::None || Text.empty())
    return Text.str();
  std::string Plain;
  for (size_t At = 0; At < Text.size(); ++At) {
    const bool IsStart = Text[At] == mark::UnsafeBlock;
    if (IsStart)
      Own = std::max(Own, static_cast<Risk>(Text[++At]));
    if (!IsStart && Text[At] != mark::UnsafeBlockEnd)
      Plain += Text[At];
    // The marks of a block of statements have lines of their own.
    else if (Text.substr(At + 1).starts_with("\n") &&
             (IsStart || Text[At - 1] == '\n'))
      ++At;
  }
  return std::string{mark::UnsafeBlock, static_cast<char>(Own)} + Plain +
         mark::UnsafeBlockEnd;
}

Code ItemDraft::guarded(llvm::function_ref<Code()> Make) {
  if (!HasUnsafeBlocks)
    return Make();
  const Risk Outer = takeRisk();
  Code Value = Make();
  const Risk Own = takeRisk();
  for (Phrase *Form : {&Value.Exact, &Value.Inferred})
    Form->Text = inBlock(Form->Text, Own);
  addRisk(Outer);
  return Value;
}

std::string ItemDraft::guardedLines(llvm::function_ref<Text()> Make) {
  if (!HasUnsafeBlocks)
    return Make();
  const Risk Outer = takeRisk();
  Text Lines = Make();
  const Risk Own = takeRisk();
  addRisk(Outer);
  if (Own == Risk::None || Lines.empty())
    return Lines;
  return llvm::count(Lines, '\n') == 1 && Lines.ends_with(";\n") &&
                 !Lines.starts_with("return")
             ? inBlock(llvm::StringRef(Lines).drop_back(2), Own) + ";\n"
             : inBlock("\n" + Lines, Own) + "\n";
}

Code ItemDraft::fail(const llvm::Twine &What, const char *Id,
                     llvm::StringRef Hint) {
  if (!Failure) {
    const std::optional<Site> At = Unit.siteOf(Here);
    Failure = {At ? At->File->Path : Result.File,
               {.Id = Id,
                .Offset = At ? At->offset() : 0,
                .Message = (Id == llvm::StringRef(id::UnsupportedCode)
                                ? What + " is not translated to Rust"
                                : What)
                               .str(),
                .Hint = Hint.str()}};
  }
  return {"todo!()"};
}

Code ItemDraft::failAsUnparsed(const llvm::Twine &What) {
  const bool IsFirst = !Failure;
  Code Todo = fail(What + " with a parse error");
  // One missing name spoils many lines, and its own warning says what to do.
  const Model &Found = Unit.Out.Found;
  if (IsFirst && Failure &&
      (Failure->first == Unit.Out.Unit.Request.Path ||
       llvm::any_of(Found.LibraryUses, [&](const LibraryUse &Use) {
         return Use.Live == Reach::Active &&
                Use.At.File->Path == Failure->first;
       })))
    Failure->second.Level = Severity::Note;
  return Todo;
}

Code ItemDraft::failAsUnknown(const NamedDecl &Entity, const Rule *Refusal) {
  const Text Name = "'" + qualifiedName(Entity) + "'";
  if (Refusal && !Refusal->Unsupported.empty())
    return fail(Name + ": " + Refusal->Unsupported, id::UnsupportedApi,
                Refusal->Hint);
  return fail(Name + " has no Rust mapping" + (Refusal ? " for this use" : ""),
              originOf(Unit.Out.Unit, Entity) == Origin::Library
                  ? id::Library
                  : id::UnknownApi,
              "Translate it by hand, or add a rule with --mappings");
}

bool ItemDraft::succeeds(llvm::function_ref<void()> Step) {
  auto Earlier = std::exchange(Failure, std::nullopt);
  Step();
  return !std::exchange(Failure, std::move(Earlier));
}

std::string ItemDraft::reportFailure(SourceRange Original) {
  Result.Problems.push_back(*std::exchange(Failure, std::nullopt));
  return todoComment(Result.Problems.back().second) +
         Unit.originalText(Original);
}

void ItemDraft::warn(const char *Id, const llvm::Twine &Message,
                     llvm::StringRef Hint, Severity Level) {
  const std::optional<Site> At = Unit.siteOf(Here);
  if (At && llvm::none_of(Result.Problems, [&](const auto &Earlier) {
        return Earlier.second.Message == Message.str();
      }))
    Result.Problems.emplace_back(
        At->File->Path,
        Diagnostic{Id, Level, At->offset(), Message.str(), Hint.str()});
}

std::string ItemDraft::commentsBefore(SourceLocation Loc) {
  const std::optional<Site> At = Unit.siteOf(Loc);
  if (!At || !CommentsDone || At->File != CommentsDone->File ||
      *At < *CommentsDone)
    return "";
  Text Lines;
  for (const KeptComment &Next :
       Unit.comments(*At->File, {CommentsDone->offset(), At->offset()}))
    if (!Taken.contains(&Next))
      Lines += Next.Text;
  CommentsDone = At;
  return Lines;
}

std::string ItemDraft::takeTrailingComment(SourceLocation Loc) {
  const std::optional<Site> At = Unit.siteOf(Loc);
  if (At && CommentsDone && At->Token + 1 < At->source().size())
    for (const KeptComment &Next :
         Unit.comments(*At->File, At->source().gapAfter(At->Token)))
      if (Next.Text.starts_with(mark::Trailing) && Taken.insert(&Next).second)
        return Next.Text.substr(1);
  return "";
}

bool ItemDraft::hasComment(SourceLocation From, SourceLocation To) const {
  const std::optional<Site> First = Unit.siteOf(From);
  const std::optional<Site> Last = Unit.siteOf(To);
  return First && Last && First->File == Last->File &&
         llvm::any_of(
             Unit.comments(*First->File, {First->offset(), Last->offset()}),
             [](const KeptComment &Next) { return Next.Text != "\n"; });
}

void ItemDraft::skipCommentsTo(SourceLocation Loc) {
  CommentsDone = Unit.siteOf(Loc);
}

std::string ItemDraft::leadingComments(const Decl &Member) {
  std::optional<Site> At = Unit.siteOf(writtenForm(Member).getBeginLoc());
  if (!At)
    return "";
  const unsigned End = At->offset();
  while (At->Token > 0 &&
         !llvm::is_contained({";", "{", "}"}, At->source()[At->Token - 1]))
    --At->Token;
  Text Lines;
  if (At->Token > 0)
    for (const KeptComment &Next :
         Unit.comments(*At->File, {At->source().span(At->Token - 1).End, End}))
      if (Next.Text.starts_with("//") &&
          !(At->File->isPortable() && Next.Text.starts_with("// #")))
        Lines += Next.Text;
  return Lines;
}

} // namespace decuda::rust
