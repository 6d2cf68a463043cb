//! Finds the barriers that stand in a kernel's own body, at which the CPU needs no coroutine.

use crate::{is_mark, is_word, parse};
use proc_macro::{Delimiter, Group, Spacing, TokenStream, TokenTree};

/// The block with each statement `sync_threads()` awaited, if it has one. A barrier that is left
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
            [name, TokenTree::Group(arguments), ..]
                if is_word(name, "sync_threads")
                    && arguments.stream().is_empty()
                    && previous.is_none_or(ends_statement) =>
            {
                next += 1;
                Some(awaited(name))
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

/// `end_phase(&name, || { name(); }).await`
fn awaited(name: &TokenTree) -> TokenStream {
    let around = |before, delimiter, inside: TokenStream, after| {
        let group = TokenTree::from(Group::new(delimiter, inside)).into();
        TokenStream::from_iter([parse(before), group, parse(after)])
    };
    let name = TokenStream::from(name.clone());
    let call = TokenStream::from_iter([name.clone(), parse("();")]);
    let closure = around(", ||", Delimiter::Brace, call, "");
    let arguments = TokenStream::from_iter([parse("&"), name, closure]);
    around(
        "::decuda::scheduler::end_phase",
        Delimiter::Parenthesis,
        arguments,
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
