// Puts a module's items in their source's order, with the imports they need.

#include "Branches.h"
#include "Layout.h"
#include "Modules.h"
#include "Safety.h"
#include "decuda/Edit/Origins.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda::rust {
namespace {

bool isWordByte(char Byte) { return llvm::isAlnum(Byte) || Byte == '_'; }

/// Whether its text ends up in other modules, and so needs whole paths.
bool travels(const Node &Entity) {
  return Entity.isMacro() && Entity.IsUsedByOtherFile;
}

class ModuleWriter {
public:
  ModuleWriter(const Module &Own, llvm::ArrayRef<Feature> Features)
      : Own(Own), Features(Features), HasGpu(Own.isOnGpu()) {}

  std::string run() {
    std::vector<const Node *> Sorted(Own.Nodes.begin(), Own.Nodes.end());
    // What a function or a class declares follows it.
    llvm::sort(Sorted, [](const Node *A, const Node *B) {
      const auto Key = [](const Node *Entity) {
        const Item::Kind What = Entity->Source->What;
        return std::tuple(Entity->Source->Offset, What != Item::Function,
                          llvm::StringRef(Entity->Owner ? Entity->Owner->Name
                                          : What == Item::Type
                                              ? Entity->Name
                                              : llvm::StringRef()),
                          What, Entity->Source->OwnOffset, Entity->Number);
      };
      return Key(A) < Key(B);
    });
    auto Comment = Own.Comments.begin();
    std::string Before;
    const auto CommentsUpTo = [&](unsigned Offset) {
      for (; Comment != Own.Comments.end() && Comment->first <= Offset;
           ++Comment)
        if (Comment->first < Offset)
          Before += Comment->second;
      return std::exchange(Before, "");
    };
    // The source's opening comment stays above the imports.
    std::string Lead =
        CommentsUpTo(Sorted.empty() ? ~0U : Sorted[0]->Source->Offset);
    const size_t Gap = Lead.find("\n\n");
    const size_t End = Gap == std::string::npos ? 0 : Gap + 1;
    Body = Lead.substr(End);
    for (const Node *Next : Sorted)
      add(CommentsUpTo(Next->Source->Offset), *Next);
    closeImpl();
    Body += CommentsUpTo(~0U);
    return Lead.substr(0, End) + "\n" + imports() + "\n" + Body;
  }

private:
  void closeImpl() {
    if (std::exchange(OpenImpl, nullptr))
      Body += "}\n\n";
  }

  void add(const std::string &Comments, const Node &Entity) {
    const bool IsMethod = Entity.Source->What == Item::Method && Entity.Owner;
    if (OpenImpl && (!IsMethod || OpenImpl->Owner != Entity.Owner ||
                     OpenImpl->IsOnGpu != Entity.IsOnGpu))
      closeImpl();
    const std::string Text = withAttribute(
        textOf(Entity), IsMethod && Entity.In == Entity.Owner->NamedIn
                            ? ""
                            : cfgLine(Entity.In, Features));
    const bool IsLong = llvm::count(Text, '\n') > 1;
    const llvm::StringRef Attribute = HasGpu && !Entity.IsOnGpu && !OpenImpl &&
                                              !Entity.Source->IsCommentedOut &&
                                              !Entity.isMacro()
                                          ? HostOnly
                                          : llvm::StringRef();
    if (Comments.empty() && IsLong && !std::exchange(IsFirst, false))
      Body += '\n';
    IsFirst = false;
    Body += Comments;
    if (IsMethod && !OpenImpl) {
      Current = Entity.Owner->NamedIn;
      Body += (Attribute + cfgLine(Current, Features) + "impl " +
               pathOf(Entity.Owner, Entity) + " {\n")
                  .str();
      OpenImpl = &Entity;
    } else {
      Body += Attribute;
    }
    Body += Text;
    if (IsLong)
      Body += '\n';
  }

  std::string textOf(const Node &Entity) {
    const Item &Source = *Entity.Source;
    std::string Text;
    for (const auto &[File, Problem] : Source.Problems)
      if (const std::string Line = todoComment(Problem);
          Problem.Level == Severity::Warning &&
          Source.Text.find(Line) == std::string::npos)
        Text += Line;
    std::string Origin = originMark(std::max(Source.Offset, Source.OwnOffset));
    const std::string Safe = withSafety(Entity);
    Current = Entity.In;
    for (llvm::StringRef Part : llvm::split(Safe, mark::Settings)) {
      if (Part.data() != Safe.data() && !Part.consumeInteger(10, Current))
        Part = Part.drop_front();
      Text += withNames(Entity, shortened(Entity, Part), Origin);
    }
    // Otherwise only the text after it can use a macro.
    if (Entity.isMacro() &&
        (Entity.IsUsedByOtherFile ||
         Named.contains(Entity.Namesake ? Entity.Namesake : &Entity)))
      Text += (Entity.IsUsedByOtherFile ? "pub(crate) use " : "use ") +
              Entity.Name + ";\n";
    return Text;
  }

  std::string withNames(const Node &Entity, llvm::StringRef Rest,
                        std::string &Origin) {
    std::string Text;
    while (!Rest.empty()) {
      const char Byte = Rest.front();
      Rest = Rest.drop_front();
      if (size_t Index = 0;
          Byte == mark::Reference && !Rest.consumeInteger(10, Index))
        Text += pathOf(Entity.References[Index], Entity);
      else if (Byte == mark::OwnName)
        Text += std::exchange(Origin, "") + Entity.Name;
      else if (Byte != mark::ReferenceEnd)
        Text += Byte;
    }
    return Text;
  }

  /// Imports the name if nothing else in the module has it.
  bool imports(const std::string &From, const std::string &Name, bool IsOnGpu) {
    if (Own.Names.contains(Name))
      return false;
    Import &Known = Imports.try_emplace(Name, Import{From}).first->second;
    Known.IsOnGpu |= Known.From == From && IsOnGpu;
    Known.In |= Known.From == From ? Current : 0;
    return Known.From == From;
  }

  std::string pathOf(const Node *Entity, const Node &User) {
    if (!Entity)
      return "()";
    const Item::Kind What = Entity->Source->What;
    const std::string &Name = Entity->Name;
    const std::string From = "crate::" + Entity->Home->Path;
    if (Entity->isMacro()) {
      Named.insert(Entity);
      if (llvm::StringRef(Entity->Source->Text).contains(IndexTrait))
        imports("decuda", "At as _", true);
      return Entity->Home == &Own ||
                     imports(From, Name, Entity->Home->isOnGpu())
                 ? Name
                 : From + "::" + Name;
    }
    const bool IsHidden = travels(User) ? true
                          : What == Item::Function
                              ? User.Source->Locals.contains(Name)
                              : What != Item::Type && Own.Locals.contains(Name);
    return What == Item::Method ||
                   (!IsHidden && (Entity->Home == &Own ||
                                  imports(From, Name, Entity->IsOnGpu)))
               ? Name
               : From + "::" + Name;
  }

  /// The item's text, without the parts of paths that an import can give.
  std::string shortened(const Node &User, llvm::StringRef Text) {
    llvm::SmallVector<llvm::StringRef> Parts;
    Text.split(Parts, mark::Library);
    std::string Short = Parts.front().str();
    for (llvm::StringRef Path : llvm::drop_begin(Parts)) {
      // A trait's method.
      if (Path.consume_front(IndexTrait) && !User.isMacro())
        imports("decuda", "At as _", true);
      for (const llvm::StringRef From :
           {"decuda::print", "decuda", "core::ptr", "core::ffi"}) {
        llvm::StringRef Rest = Path;
        if (!Rest.consume_front(From) || !Rest.consume_front("::"))
          continue;
        const std::string Name = Rest.take_while(isWordByte).str();
        const llvm::StringRef After = Rest.drop_front(Name.size());
        const bool IsValue =
            After.starts_with("::<") ||
            !(After.starts_with("::") || After.starts_with("!"));
        if (!travels(User) &&
            !(IsValue && User.Source->Locals.contains(Name)) &&
            imports(From.str(), Name, User.IsOnGpu || From != "decuda"))
          Path = Rest;
        break;
      }
      Short += Path;
    }
    return Short;
  }

  std::string imports() const {
    // By their attributes and their module.
    std::map<std::pair<std::string, std::string>, std::vector<std::string>>
        Groups;
    for (const auto &[Name, Known] : Imports)
      Groups[{(HasGpu && !Known.IsOnGpu ? HostOnly.str() : "") +
                  cfgLine(Known.In, Features),
              Known.From}]
          .push_back(Name);
    std::string Text;
    for (const auto &[Key, Names] : Groups)
      Text +=
          Key.first + "use " + Key.second + "::" +
          (Names.size() > 1 ? "{" + llvm::join(Names, ", ") + "}" : Names[0]) +
          ";\n";
    return Text;
  }

  struct Import {
    std::string From;
    bool IsOnGpu = false;
    SettingSet In = 0;
  };

  const Module &Own;
  const llvm::ArrayRef<Feature> Features;
  const bool HasGpu;
  /// The settings that have the text which is being written.
  SettingSet Current = EverySetting;
  std::map<std::string, Import> Imports;
  /// The macros that have been used so far.
  std::set<const Node *> Named;
  std::string Body;
  bool IsFirst = true;
  /// The first method of the `impl` that Body ends in.
  const Node *OpenImpl = nullptr;
};

} // namespace

void appendModule(const Module &Own, llvm::ArrayRef<Feature> Features,
                  OutputFile &File) {
  std::string Text = ModuleWriter(Own, Features).run();
  std::erase(Text, mark::LeftOut);
  File.Origins = takeOriginMarks(Text);
  for (LineOrigin &Item : File.Origins)
    Item.LettersBefore += llvm::count_if(File.Text, llvm::isAlnum);
  File.Text += layOut(Text);
}

} // namespace decuda::rust
