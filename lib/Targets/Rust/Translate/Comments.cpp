#include "Comments.h"

#include "../Text.h"
#include "decuda/Edit/Lines.h"
#include "decuda/Targets/Item.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda::rust {
namespace {

std::string blockComment(llvm::StringRef Inside) {
  std::string Text;
  for (llvm::StringRef Line : llvm::split(Inside.trim("* \t\r\n"), '\n')) {
    Line = Line.ltrim();
    if (!Line.starts_with("**") && Line.consume_front("*"))
      Line.consume_front(" ");
    Text += commentLine((" " + Line).str());
  }
  return Text;
}

class CommentFinder {
public:
  CommentFinder(const SourceFile &File, const Model &Found)
      : File(File), Source(File.Source), Found(Found) {}

  std::vector<KeptComment> run() {
    unsigned Position = contentStart(File.Text);
    for (TokenIndex Index = 0; Index < Source.size(); ++Index) {
      addGap({Position, Source.span(Index).Begin}, Index > 0);
      if (const auto Directive = Source.directiveAround(Index)) {
        if (!isStructural(Directive->First))
          addText(*Directive);
        else
          LastWasDropped = true;
        Index = Directive->Last;
      } else if (!isCompiled(Index)) {
        const TokenIndex First = Index;
        while (Index + 1 < Source.size() && !isCompiled(Index + 1) &&
               !Source.directiveAround(Index + 1))
          ++Index;
        addText({First, Index});
        All.back().IsSwitchable =
            Found.reachOf({&File, First}) == Reach::Switchable;
        if (All.back().IsSwitchable)
          All.back().Text = llvm::join(llvm::split(All.back().Text, '\n'),
                                       std::string{mark::LeftOut, '\n'});
      }
      Position = Source.span(Index).End;
    }
    addGap({Position, static_cast<unsigned>(File.Text.size())},
           Source.size() > 0);
    return std::move(All);
  }

private:
  bool isCompiled(TokenIndex Index) const {
    return Found.reachOf({&File, Index}) == Reach::Active;
  }

  /// An include or its guard, whose work the modules do.
  bool isStructural(TokenIndex Hash) const {
    const llvm::StringRef Name = Source[Hash + 1];
    if (Name == "include" || (Name == "pragma" && Source[Hash + 2] == "once"))
      return true;
    const TokenRange Last = Source.directives().back();
    const bool HasGuard = Source[1] == "ifndef" && Source[4] == "define" &&
                          Source[2] == Source[5] &&
                          Source[Last.First + 1] == "endif" &&
                          Last.Last + 1 == Source.size();
    return HasGuard && (Hash <= 3 || Hash == Last.First);
  }

  void addText(TokenRange Range) {
    const Span Bytes = Source.span(Range);
    All.push_back(
        {Bytes.Begin,
         commentedOut(Bytes.in(File.Text),
                      Bytes.Begin - lineStart(File.Text, Bytes.Begin))});
  }

  void addGap(Span Gap, bool FollowsToken) {
    const bool IsAfterDropped = std::exchange(LastWasDropped, false);
    for (llvm::StringRef Rest = Gap.in(File.Text); !Rest.empty();) {
      const llvm::StringRef Space =
          Rest.take_while([](char Byte) { return Byte != '/'; });
      if (Space.count('\n') > 1)
        All.push_back({offsetOf(Space) + 1, "\n"});
      FollowsToken &= !Space.contains('\n');
      Rest = Rest.drop_front(Space.size());
      if (Rest.empty())
        break;
      const unsigned Offset = offsetOf(Rest);
      const bool IsBlock = Rest.starts_with("/*");
      llvm::StringRef Inside;
      if (IsBlock) {
        std::tie(Inside, Rest) = Rest.drop_front(2).split("*/");
      } else {
        Inside = Rest.substr(2).split('\n').first;
        Rest = Rest.substr(2 + Inside.size());
      }
      std::string Text = IsBlock ? blockComment(Inside) : commentLine(Inside);
      if (FollowsToken && !IsAfterDropped && !Inside.contains('\n'))
        Text.insert(Text.begin(), mark::Trailing);
      All.push_back({Offset, std::move(Text)});
    }
  }

  unsigned offsetOf(llvm::StringRef Part) const {
    return Part.data() - File.Text.data();
  }

  const SourceFile &File;
  const Tokens &Source;
  const Model &Found;
  std::vector<KeptComment> All;
  bool LastWasDropped = false;
};

} // namespace

std::vector<KeptComment> findComments(const SourceFile &File,
                                      const Model &Found) {
  return CommentFinder(File, Found).run();
}

std::string commentedOut(llvm::StringRef Text, unsigned FirstColumn) {
  std::string Lines;
  for (const llvm::StringRef Line : llvm::split(Text, '\n')) {
    const size_t Indentation = Line.size() - Line.ltrim(" \t").size();
    Lines += commentLine(
        (" " + Line.drop_front(std::min<size_t>(Indentation, FirstColumn)))
            .str());
  }
  return Lines;
}

} // namespace decuda::rust
