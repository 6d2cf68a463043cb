//! The attributes of kernels and device variables. Each takes its item apart for a macro of the
//! `decuda` crate, which knows the back end.

mod phases;

use proc_macro::{Delimiter, Group, Ident, Literal, Spacing, TokenStream, TokenTree};
use std::hash::{DefaultHasher, Hash, Hasher};

/// Makes a function a kernel, which `launch!` can start.
#[proc_macro_attribute]
pub fn kernel(_: TokenStream, item: TokenStream) -> TokenStream {
    define_kernel(item)
        .unwrap_or_else(|| error("a kernel is a function with no generic parameters and no result"))
}

/// Puts a static in the device's memory.
#[proc_macro_attribute]
pub fn device(_: TokenStream, item: TokenStream) -> TokenStream {
    define_variable(item, "").unwrap_or_else(|| error("a device variable is a static"))
}

/// Puts a static in memory that the host and the device both reach, through `managed_address`.
#[proc_macro_attribute]
pub fn managed(_: TokenStream, item: TokenStream) -> TokenStream {
    // The project's build.rs finds these variables in the PTX by the prefix.
    define_variable(item, "decuda_managed_")
        .unwrap_or_else(|| error("a managed variable is a static"))
}

fn define_kernel(item: TokenStream) -> Option<TokenStream> {
    let tokens: Vec<TokenTree> = item.into_iter().collect();
    let keyword = tokens.iter().position(|token| is_word(token, "fn"))?;
    let [TokenTree::Ident(name), TokenTree::Group(parameters), TokenTree::Group(body)] =
        &tokens[keyword + 1..]
    else {
        return None;
    };
    // A kernel gets all that it works on as parameters.
    let mut header = parse("#[allow(clippy::too_many_arguments)]");
    header.extend(tokens[..keyword].iter().cloned());
    let parts = [
        brackets(header),
        name.clone().into(),
        symbol("", name),
        brackets(numbered_parameters(parameters.stream())),
        parameters.clone().into(),
        body.clone().into(),
        brackets(
            phases::await_barriers(body)
                .map(TokenTree::from)
                .into_iter()
                .collect(),
        ),
    ];
    Some(invoke("define_kernel", parts.into_iter().collect()))
}

/// Turns `mut a: A, _: B` into `argument0: A, argument1: B,`.
fn numbered_parameters(parameters: TokenStream) -> TokenStream {
    let mut numbered = TokenStream::new();
    for (index, parameter) in split_parameters(parameters).into_iter().enumerate() {
        numbered.extend(parse(&format!("argument{index}")));
        numbered.extend(parameter.into_iter().skip_while(|t| !is_mark(t, ':')));
        numbered.extend(parse(","));
    }
    numbered
}

fn split_parameters(parameters: TokenStream) -> Vec<Vec<TokenTree>> {
    let mut all = Vec::new();
    let mut current = Vec::new();
    let mut open_angles = 0;
    for token in parameters {
        let ends_arrow = matches!(current.last(), Some(TokenTree::Punct(mark))
            if mark.as_char() == '-' && mark.spacing() == Spacing::Joint);
        if is_mark(&token, '<') {
            open_angles += 1;
        } else if is_mark(&token, '>') && !ends_arrow {
            open_angles -= 1;
        } else if is_mark(&token, ',') && open_angles == 0 {
            all.push(std::mem::take(&mut current));
            continue;
        }
        current.push(token);
    }
    all.extend((!current.is_empty()).then_some(current));
    all
}

fn define_variable(item: TokenStream, prefix: &str) -> Option<TokenStream> {
    let mut header = item.clone().into_iter();
    header.find(|token| is_word(token, "static"))?;
    let TokenTree::Ident(name) = header.find(|token| !is_word(token, "mut"))? else {
        return None;
    };
    let parts = [name.clone().into(), symbol(prefix, &name), brackets(item)];
    Some(invoke("define_variable", parts.into_iter().collect()))
}

/// The item's name in PTX, which has no modules. The place of the definition makes it unique, and
/// the same in the host's build and the GPU's.
fn symbol(prefix: &str, name: &Ident) -> TokenTree {
    let span = name.span();
    let mut hasher = DefaultHasher::new();
    let file = span.local_file().and_then(|file| file.canonicalize().ok());
    (file, span.line(), span.column()).hash(&mut hasher);
    let name = name.to_string();
    let name = name
        .trim_start_matches("r#")
        .replace(|letter: char| !letter.is_ascii(), "_");
    Literal::string(&format!("{prefix}{name}_{:08x}", hasher.finish() as u32)).into()
}

fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(name) if name.to_string() == word)
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(found) if found.as_char() == mark)
}

fn brackets(tokens: TokenStream) -> TokenTree {
    Group::new(Delimiter::Bracket, tokens).into()
}

fn invoke(name: &str, input: TokenStream) -> TokenStream {
    let mut invocation = parse(&format!("::decuda::{name}!"));
    invocation.extend([TokenTree::from(Group::new(Delimiter::Brace, input))]);
    invocation
}

fn error(message: &str) -> TokenStream {
    parse(&format!("::core::compile_error!({message:?});"))
}

fn parse(code: &str) -> TokenStream {
    code.parse().expect("the macro's own text is valid")
}
