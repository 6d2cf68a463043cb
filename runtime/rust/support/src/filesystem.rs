//! `<filesystem>`. A path is a string, and so is an entry of a directory.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::rc::Rc;
use std::{env, fs};

use crate::exception::raise;
use crate::string::{concat, String, Text};

fn native(path: &String) -> &Path {
    Path::new(OsStr::from_bytes(path.bytes()))
}

fn from_native(path: impl AsRef<Path>) -> String {
    String::new(path.as_ref().as_os_str().as_bytes())
}

fn or_throw<T>(result: io::Result<T>, action: &str, path: &String) -> T {
    result.unwrap_or_else(|error| {
        let reason = error.to_string();
        let reason = reason.split(" (os error").next().unwrap_or_default();
        let message = format!(
            "filesystem error: {action}: {reason} [{}]",
            native(path).display()
        );
        raise("std::filesystem::filesystem_error", message)
    })
}

/// The directories with their last slash, and the file's name.
fn split(path: &String) -> (&[u8], &[u8]) {
    let slash = path.bytes().iter().rposition(|&byte| byte == b'/');
    path.bytes().split_at(slash.map_or(0, |index| index + 1))
}

fn stem_and_extension(path: &String) -> (&[u8], &[u8]) {
    let name = split(path).1;
    let dot = name.iter().rposition(|&byte| byte == b'.');
    name.split_at(
        dot.filter(|&index| index > 0 && name != b"..")
            .unwrap_or(name.len()),
    )
}

pub fn filename(path: &String) -> String {
    String::new(split(path).1)
}

pub fn stem(path: &String) -> String {
    String::new(stem_and_extension(path).0)
}

pub fn extension(path: &String) -> String {
    String::new(stem_and_extension(path).1)
}

pub fn parent(path: &String) -> String {
    let folder = split(path).0;
    let last = folder.iter().rposition(|&byte| byte != b'/');
    String::new(&folder[..last.map_or(folder.len().min(1), |index| index + 1)])
}

pub unsafe fn replace_extension<'a>(path: *mut String, new: String) -> &'a mut String {
    let path = &mut *path;
    let dot = if new.is_empty() || new.bytes()[0] == b'.' {
        &b""[..]
    } else {
        b"."
    };
    *path = concat(
        concat(split(path).0, stem_and_extension(path).0),
        concat(dot, new),
    );
    path
}

pub fn join(path: &String, rest: &String) -> String {
    from_native(native(path).join(native(rest)))
}

pub unsafe fn push<'a>(path: *mut String, rest: String) -> &'a mut String {
    *path = join(&*path, &rest);
    &mut *path
}

/// Repeated slashes count as one.
pub fn are_equal(a: &String, b: &String) -> bool {
    let [a, b] = [a, b].map(|path| {
        let mut bytes = path.bytes().to_vec();
        bytes.dedup_by(|next, previous| *next == b'/' && *previous == b'/');
        bytes
    });
    a == b
}

/// As `<<` prints a path.
pub fn quoted(path: &String) -> String {
    let mut text = vec![b'"'];
    for &byte in path.bytes() {
        text.extend(matches!(byte, b'"' | b'\\').then_some(b'\\'));
        text.push(byte);
    }
    text.push(b'"');
    String::new(&text[..])
}

pub fn current_path() -> String {
    from_native(or_throw(
        env::current_dir(),
        "cannot get current path",
        &String::default(),
    ))
}

pub fn temporary_directory() -> String {
    from_native(env::temp_dir())
}

pub fn absolute(path: &String) -> String {
    join(&current_path(), path)
}

pub fn exists(path: &String) -> bool {
    native(path).exists()
}

pub fn is_directory(path: &String) -> bool {
    native(path).is_dir()
}

pub fn is_file(path: &String) -> bool {
    native(path).is_file()
}

pub fn file_size(path: &String) -> usize {
    let size = fs::metadata(native(path)).and_then(|facts| match facts.is_dir() {
        true => Err(io::Error::from_raw_os_error(libc::EISDIR)),
        false => Ok(facts.len() as usize),
    });
    or_throw(size, "cannot get file size", path)
}

/// False if it was there already.
pub fn create_directory(path: &String) -> bool {
    !is_directory(path)
        && or_throw(
            fs::create_dir(native(path)).map(|()| true),
            "cannot create directory",
            path,
        )
}

pub fn create_directories(path: &String) -> bool {
    !is_directory(path)
        && or_throw(
            fs::create_dir_all(native(path)).map(|()| true),
            "cannot create directories",
            path,
        )
}

/// False if there was nothing.
pub fn remove(path: &String) -> bool {
    let outcome = match fs::symlink_metadata(native(path)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return false,
        Ok(facts) if facts.is_dir() => fs::remove_dir(native(path)),
        _ => fs::remove_file(native(path)),
    };
    or_throw(outcome.map(|()| true), "cannot remove", path)
}

/// Gives the number of files and directories. It follows no link.
pub fn remove_all(path: &String) -> usize {
    let inside = match is_directory(path) && !native(path).is_symlink() {
        true => Directory::open(path).entries.iter().map(remove_all).sum(),
        false => 0,
    };
    inside + usize::from(remove(path))
}

/// `directory_iterator`. The default is the end of any directory.
#[derive(Clone, Default)]
pub struct Directory {
    entries: Rc<[String]>,
    index: usize,
}

impl Directory {
    pub fn open(path: &String) -> Self {
        let entries = fs::read_dir(native(path))
            .and_then(|all| all.map(|entry| Ok(from_native(entry?.path()))).collect());
        let entries = or_throw(entries, "directory iterator cannot open directory", path);
        Self { entries, index: 0 }
    }

    pub fn entry(&self) -> *const String {
        &self.entries[self.index]
    }

    pub fn advance(&mut self) -> &mut Self {
        self.index += 1;
        self
    }
}

impl PartialEq for Directory {
    fn eq(&self, other: &Self) -> bool {
        self.entries.len() - self.index == other.entries.len() - other.index
    }
}
