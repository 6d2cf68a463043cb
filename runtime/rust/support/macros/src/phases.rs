//! Finds the barriers that stand in a kernel's own body, at which the CPU needs no coroutine.

use crate::{is_mark, is_word, parse};
use proc_macro::{Delimiter, Group, Spacing, TokenStream, TokenTree};

/// The block with each of its barriers awaited, if it has one. A barrier that is left
/// as it is still works, so this passes over any statement in which `.await` might not compile.
pub fn await_barriers(block: &Group) -> Option<Group> {
    let tokens: Vec<TokenTree> = block.stream().into_iter().collect();
    let mut rewritten = TokenStream::new();
    let (mut has_barrier, mut is_foreign, mut next) = (false, false, 0);
    while let Some(token) = tokens.get(next) {
        let previous = tokens[..next].last();
        is_foreign = !is_mark(token, ';') && (is_foreign || begins_foreign_code(token, previous));
        let replacement = match &tokens[next..] {
            _ if is_foreign => None,
            rest if previous.is_none_or(ends_statement) && barrier_call(rest).is_some() => {
                let call = barrier_call(rest)?;
                next += call.len() - 1;
                Some(awaited(call))
            }
            [TokenTree::Group(inner), ..]
                if is_block(token) && !previous.is_some_and(|mark| is_mark(mark, '!')) =>
            {
                await_barriers(inner).map(|group| TokenTree::from(group).into())
            }
            _ => None,
        };
        has_barrier |= replacement.is_some();
        rewritten.extend(replacement.unwrap_or_else(|| token.clone().into()));
        next += 1;
    }
    let mut group = Group::new(Delimiter::Brace, rewritten);
    group.set_span(block.span());
    has_barrier.then_some(group)
}

/// The call, if these begin with the statement `sync_threads();` or `name.sync();`.
fn barrier_call(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    let call = &tokens[..tokens.iter().take(5).position(|end| is_mark(end, ';'))?];
    let is_barrier = match call {
        [name, _] => is_word(name, "sync_threads"),
        [TokenTree::Ident(_), dot, name, _] => is_mark(dot, '.') && is_word(name, "sync"),
        _ => false,
    };
    (is_barrier && call.last()?.to_string() == "()").then_some(call)
}

/// The names may be the program's own, so a test of their types decides whether the call is made.
fn awaited(call: &[TokenTree]) -> TokenStream {
    let around = |before, delimiter, inside: &[TokenStream], after| {
        let group = TokenTree::from(Group::new(delimiter, inside.iter().cloned().collect()));
        TokenStream::from_iter([parse(before), group.into(), parse(after)])
    };
    let subject = [parse("&"), call[0].clone().into()];
    let test = if call.len() == 2 {
        around("is_barrier", Delimiter::Parenthesis, &subject, "")
    } else {
        around("", Delimiter::Parenthesis, &subject, ".is_whole_block()")
    };
    let import = parse("use ::decuda::scheduler::{is_barrier, MayBeBlock as _};");
    let statement = [call.iter().cloned().collect(), parse(";")];
    let arguments = [
        around("", Delimiter::Brace, &[import, test], ","),
        around("||", Delimiter::Brace, &statement, ""),
    ];
    around(
        "::decuda::scheduler::end_phase",
        Delimiter::Parenthesis,
        &arguments,
        ".await",
    )
}

fn is_block(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

fn ends_statement(token: &TokenTree) -> bool {
    is_mark(token, ';') || is_block(token)
}

/// Whether an item or a closure may begin here.
fn begins_foreign_code(token: &TokenTree, previous: Option<&TokenTree>) -> bool {
    let is_among = |token, words: &[&str]| words.iter().any(|word| is_word(token, word));
    let is_operator = match previous {
        Some(word @ TokenTree::Ident(_)) => !is_among(word, &["move", "return", "break", "mut"]),
        Some(TokenTree::Punct(mark)) => mark.as_char() == '|' && mark.spacing() == Spacing::Joint,
        Some(operand) => !is_block(operand),
        None => false,
    };
    let items = [
        "fn",
        "impl",
        "trait",
        "mod",
        "const",
        "static",
        "macro_rules",
    ];
    is_among(token, &items) || is_mark(token, '|') && !is_operator
}
