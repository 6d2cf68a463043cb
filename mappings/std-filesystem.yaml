# <filesystem>.
schema: 1
family: standard-library

types:
  std::filesystem::path: &path {rust: "decuda::string::String"}
  std::filesystem::directory_entry: *path
  std::filesystem::directory_iterator: {rust: "decuda::filesystem::Directory"}

members:
  std::filesystem::path::path:
    rust:
      <<: &overload {unsupported: This overload has no Rust form, hint: Pass only paths and catch the exception}
      cases:
        - {when: {args: 0}, call: "<$Self>::default()"}
        - {when: &c_string {args: 1, params: "^(const )?char"}, call: "decuda::string::from_c($own0)"}
        - {when: {args: 1}, call: "$own0"}
  std::filesystem::path::operator=:
    rust: {call: "$this = $own0", cases: [{when: *c_string, call: "$this = decuda::string::from_c($own0)"}]}
  std::filesystem::path::operator/=:
    rust:
      call: "decuda::filesystem::push($ptrthis, $own0)"
      cases: [{when: *c_string, call: "decuda::filesystem::push($ptrthis, decuda::string::from_c($own0))"}]
  std::filesystem::path::string: &copy {rust: {call: "$this.clone()"}}
  std::filesystem::path::generic_string: *copy
  std::filesystem::path::operator auto: *copy
  std::filesystem::path::native: &itself {rust: {call: "*$ptrthis"}}
  std::filesystem::path::c_str: {rust: c_str}
  std::filesystem::path::empty: {rust: is_empty}
  std::filesystem::path::replace_extension: {rust: {call: "decuda::filesystem::replace_extension($ptrthis, $own0)"}}
  std::filesystem::path::filename: {rust: {call: "decuda::filesystem::filename(&$this)"}}
  std::filesystem::path::has_filename: {rust: {call: "!decuda::filesystem::filename(&$this).is_empty()"}}
  std::filesystem::path::stem: {rust: {call: "decuda::filesystem::stem(&$this)"}}
  std::filesystem::path::has_stem: {rust: {call: "!decuda::filesystem::stem(&$this).is_empty()"}}
  std::filesystem::path::extension: {rust: {call: "decuda::filesystem::extension(&$this)"}}
  std::filesystem::path::has_extension: {rust: {call: "!decuda::filesystem::extension(&$this).is_empty()"}}
  std::filesystem::path::parent_path: {rust: {call: "decuda::filesystem::parent(&$this)"}}
  std::filesystem::path::has_parent_path: {rust: {call: "!decuda::filesystem::parent(&$this).is_empty()"}}

  std::filesystem::directory_entry::path: *itself
  std::filesystem::directory_entry::operator auto: *itself
  std::filesystem::directory_entry::is_directory: {rust: {<<: *overload, cases: [{when: {args: 0}, call: "decuda::filesystem::is_directory(&$this)"}]}}
  std::filesystem::directory_entry::is_regular_file: {rust: {<<: *overload, cases: [{when: {args: 0}, call: "decuda::filesystem::is_file(&$this)"}]}}
  std::filesystem::directory_entry::file_size: {rust: {<<: *overload, cases: [{when: {args: 0}, call: "decuda::filesystem::file_size(&$this)"}]}}
  std::filesystem::directory_iterator::directory_iterator:
    rust: {<<: *overload, cases: [{when: {args: 1}, call: "<$Self>::open(&$0)"}]}
  std::filesystem::directory_iterator::operator*: {rust: {call: "*$this.entry()"}}
  std::filesystem::directory_iterator::operator->: {rust: entry}
  std::filesystem::directory_iterator::operator++: {rust: {<<: *overload, cases: [{when: {args: 0}, name: advance}]}}

functions:
  std::filesystem::begin: {rust: {call: "$0"}}
  std::filesystem::end: {rust: {call: "<$result>::default()"}}
  std::filesystem::operator/: {rust: {call: "decuda::filesystem::join(&$0, &$1)"}}
  std::filesystem::operator<<: {rust: {call: "$0.put(decuda::filesystem::quoted(&$1))"}}
  std::filesystem::operator==: {rust: {call: "decuda::filesystem::are_equal(&$0, &$1)", cases: [{when: &listing {params: directory_iterator}, call: "$0 == $1"}]}}
  std::filesystem::operator!=: {rust: {call: "!decuda::filesystem::are_equal(&$0, &$1)", cases: [{when: *listing, call: "$0 != $1"}]}}
  std::filesystem::current_path: {rust: {<<: *overload, cases: [{when: {args: 0}, name: "decuda::filesystem::current_path"}]}}
  std::filesystem::temp_directory_path: {rust: {<<: *overload, cases: [{when: {args: 0}, name: "decuda::filesystem::temporary_directory"}]}}
  std::filesystem::exists: {rust: {<<: *overload, cases: [{when: &one_path {args: 1, params: "path &$"}, call: "decuda::filesystem::exists(&$0)"}]}}
  std::filesystem::absolute: {rust: {<<: *overload, cases: [{when: *one_path, call: "decuda::filesystem::absolute(&$0)"}]}}
  std::filesystem::is_directory: {rust: {<<: *overload, cases: [{when: *one_path, call: "decuda::filesystem::is_directory(&$0)"}]}}
  std::filesystem::is_regular_file: {rust: {<<: *overload, cases: [{when: *one_path, call: "decuda::filesystem::is_file(&$0)"}]}}
  std::filesystem::file_size: {rust: {<<: *overload, cases: [{when: *one_path, call: "decuda::filesystem::file_size(&$0)"}]}}
  std::filesystem::create_directory: {rust: {<<: *overload, cases: [{when: *one_path, call: "decuda::filesystem::create_directory(&$0)"}]}}
  std::filesystem::create_directories: {rust: {<<: *overload, cases: [{when: *one_path, call: "decuda::filesystem::create_directories(&$0)"}]}}
  std::filesystem::remove: {rust: {<<: *overload, cases: [{when: *one_path, call: "decuda::filesystem::remove(&$0)"}]}}
  std::filesystem::remove_all: {rust: {<<: *overload, cases: [{when: *one_path, call: "decuda::filesystem::remove_all(&$0)"}]}}
