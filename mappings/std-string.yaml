# <string> and <string_view>. An argument that could be the string itself is cloned.
schema: 1
family: standard-library

types:
  std::basic_string: {rust: "decuda::string::String"}
  std::basic_string_view: {rust: "decuda::string::View"}

members:
  std::basic_string::npos: {rust: "decuda::string::NPOS"}
  std::basic_string::basic_string:
    rust:
      call: "$own0"
      cases:
        - {when: {args: 0}, call: "decuda::string::String::default()"}
        - {when: &view {args: 1, params: basic_string_view}, call: "decuda::string::String::new($0)"}
        - {when: &buffer {params: '^const char \*, unsigned long'}, call: "decuda::string::from_buffer($0, $1)"}
        - {when: {args: 1, params: '^const char \*'}, call: "decuda::string::from_c($0)"}
        - {when: &repeated {params: "^unsigned long, char"}, call: "decuda::string::repeated($0, $1)"}
        - {when: {params: "^std::initializer_list"}, call: "decuda::string::String::from_iter($0)"}
        - {when: &part {params: "&, unsigned long, unsigned long"}, call: "$0.substr($1, $2)"}
        - {when: {params: "&, unsigned long"}, call: "$0.substr($1, decuda::string::NPOS)"}
        - {when: {args: 2}, call: "decuda::string::String::from_iter(decuda::iterator::values($0, $1))"}
  std::basic_string::operator=:
    rust:
      call: "$this = $own0"
      cases:
        - {when: {params: "^char$"}, call: "$this = decuda::string::String::new($0)"}
        - {when: *view, call: "$this = decuda::string::String::new($0)"}
        - {when: {params: '^const char \*'}, call: "$this = decuda::string::from_c($0)"}
  std::basic_string::assign:
    rust:
      call: "$this = $own0"
      cases:
        - {when: *view, call: "$this = decuda::string::String::new($0)"}
        - {when: *buffer, call: "$this = decuda::string::from_buffer($0, $1)"}
        - {when: *repeated, call: "$this = decuda::string::repeated($0, $1)"}
        - {when: *part, call: "$this = $0.substr($1, $2)"}
        - {when: {args: 2}, call: "$this = decuda::string::String::from_iter(decuda::iterator::values($0, $1))"}
        - {when: {params: '^const char \*'}, call: "$this = decuda::string::from_c($0)"}
  std::basic_string::operator+=:
    rust:
      call: "$this.append($own0)"
      cases:
        - {when: {params: '^const char \*'}, call: "$this.append(decuda::string::from_c($0))"}
  std::basic_string::append:
    rust:
      call: "$this.append($own0)"
      cases:
        - {when: *buffer, call: "$this.append(decuda::string::from_buffer($0, $1))"}
        - {when: *repeated, call: "$this.append(decuda::string::repeated($0, $1))"}
        - {when: *part, call: "$this.append($0.substr($1, $2))"}
        - {when: {args: 2}, call: "$this.append(decuda::string::String::from_iter(decuda::iterator::values($0, $1)))"}
        - {when: {params: '^const char \*'}, call: "$this.append(decuda::string::from_c($0))"}
  std::basic_string::insert:
    rust:
      call: "$this.insert($0, $own1)"
      cases:
        - {when: {params: "^unsigned long, unsigned long, char"}, call: "$this.insert($0, decuda::string::repeated($1, $2))"}
        - {when: {params: "^__gnu_cxx.*>, char$"}, call: "$this.insert_at($0, $1)"}
        - {when: {params: "^__gnu_cxx.*>, unsigned long, char$"}, call: "$this.insert_at($0, decuda::string::repeated($1, $2))"}
        - {when: {args: 3, params: ^__gnu_cxx}, call: "$this.insert_at($0, decuda::string::String::from_iter(decuda::iterator::values($1, $2)))"}
        - {when: {params: "^__gnu_cxx|^[^,]*, [^,]*, "}, <<: &overload {unsupported: This overload has no Rust form, hint: Pass positions and one whole string}}
        - {when: {params: '^unsigned long, const char \*'}, call: "$this.insert($0, decuda::string::from_c($1))"}
  std::basic_string::replace:
    rust:
      call: "$this.replace($0, $1, $own2)"
      cases:
        - {when: {params: "^__gnu_cxx|^[^,]*, [^,]*, [^,]*, "}, <<: *overload}
        - {when: {params: '^unsigned long, unsigned long, const char \*'}, call: "$this.replace($0, $1, decuda::string::from_c($2))"}
  std::basic_string::compare:
    rust:
      call: "$this.compare(&$0)"
      cases:
        - {when: {args: 3, params: 'char \*$'}, call: "$this.substr($0, $1).compare(decuda::string::from_c($2))"}
        - {when: {args: 3}, call: "$this.substr($0, $1).compare(&$2)"}
        - {when: {args: 4}, call: "$this.substr($0, $1).compare(decuda::string::from_buffer($2, $3))"}
        - {when: {args: 5}, call: "$this.substr($0, $1).compare($2.substr($3, $4))"}
        - {when: {params: '^const char \*'}, call: "$this.compare(decuda::string::from_c($0))"}
  std::basic_string::find: &find
    rust:
      call: "$this.find(&$0, $1)"
      cases:
        - {when: {params: "^std::basic_string_view"}, name: find}
        - {when: {params: "^char,"}, call: "$this.find($0, $1)"}
        - {when: {args: 3}, call: "$this.find(decuda::string::from_buffer($0, $2), $1)"}
        - {when: {params: '^const char \*'}, call: "$this.find(decuda::string::from_c($0), $1)"}
  std::basic_string::rfind: &rfind
    rust:
      call: "$this.rfind(&$0, $1)"
      cases:
        - {when: {params: "^std::basic_string_view"}, name: rfind}
        - {when: {params: "^char,"}, call: "$this.rfind($0, $1)"}
        - {when: {args: 3}, call: "$this.rfind(decuda::string::from_buffer($0, $2), $1)"}
        - {when: {params: '^const char \*'}, call: "$this.rfind(decuda::string::from_c($0), $1)"}
  std::basic_string::find_first_of: &find_first_of
    rust:
      call: "$this.find_first_of(&$0, $1)"
      cases:
        - {when: {params: "^std::basic_string_view"}, name: find_first_of}
        - {when: {params: "^char,"}, call: "$this.find_first_of($0, $1)"}
        - {when: {args: 3}, call: "$this.find_first_of(decuda::string::from_buffer($0, $2), $1)"}
        - {when: {params: '^const char \*'}, call: "$this.find_first_of(decuda::string::from_c($0), $1)"}
  std::basic_string::find_first_not_of: &find_first_not_of
    rust:
      call: "$this.find_first_not_of(&$0, $1)"
      cases:
        - {when: {params: "^std::basic_string_view"}, name: find_first_not_of}
        - {when: {params: "^char,"}, call: "$this.find_first_not_of($0, $1)"}
        - {when: {args: 3}, call: "$this.find_first_not_of(decuda::string::from_buffer($0, $2), $1)"}
        - {when: {params: '^const char \*'}, call: "$this.find_first_not_of(decuda::string::from_c($0), $1)"}
  std::basic_string::find_last_of: &find_last_of
    rust:
      call: "$this.find_last_of(&$0, $1)"
      cases:
        - {when: {params: "^std::basic_string_view"}, name: find_last_of}
        - {when: {params: "^char,"}, call: "$this.find_last_of($0, $1)"}
        - {when: {args: 3}, call: "$this.find_last_of(decuda::string::from_buffer($0, $2), $1)"}
        - {when: {params: '^const char \*'}, call: "$this.find_last_of(decuda::string::from_c($0), $1)"}
  std::basic_string::find_last_not_of: &find_last_not_of
    rust:
      call: "$this.find_last_not_of(&$0, $1)"
      cases:
        - {when: {params: "^std::basic_string_view"}, name: find_last_not_of}
        - {when: {params: "^char,"}, call: "$this.find_last_not_of($0, $1)"}
        - {when: {args: 3}, call: "$this.find_last_not_of(decuda::string::from_buffer($0, $2), $1)"}
        - {when: {params: '^const char \*'}, call: "$this.find_last_not_of(decuda::string::from_c($0), $1)"}
  std::basic_string::size: {rust: len}
  std::basic_string::length: {rust: len}
  std::basic_string::empty: {rust: is_empty}
  std::basic_string::capacity: {rust: capacity}
  std::basic_string::reserve: {rust: reserve}
  std::basic_string::clear: {rust: clear}
  std::basic_string::substr: {rust: substr}
  std::basic_string::c_str: {rust: c_str}
  std::basic_string::data: &begin {rust: {call: "$this.c_str() as $result"}}
  std::basic_string::begin: *begin
  std::basic_string::cbegin: {rust: c_str}
  std::basic_string::end: &end {rust: {call: "$this.end() as $result"}}
  std::basic_string::cend: *end
  std::basic_string::rbegin: {rust: {call: "<$result>::new($this.end() as _)"}}
  std::basic_string::rend: {rust: {call: "<$result>::new($this.c_str() as _)"}}
  std::basic_string::operator[]: {rust: {call: "$this[$0]"}}
  std::basic_string::front: {rust: {call: "$this[0]"}}
  std::basic_string::at: {rust: {call: "*decuda::string::at($ptrthis, $0)"}}
  std::basic_string::back: {rust: {call: "*decuda::string::back($ptrthis)"}}
  std::basic_string::push_back: {rust: push}
  std::basic_string::pop_back: {rust: pop}
  std::basic_string::swap: {rust: {call: "core::ptr::swap($ptrthis, $ptr0)"}}
  std::basic_string::resize: {rust: {name: resize, cases: [{when: {args: 1}, call: "$this.resize($0, 0)"}]}}
  std::basic_string::erase:
    rust:
      name: erase
      cases:
        - {when: {args: 1, params: ^__gnu_cxx}, name: erase_at}
        - {when: {params: ^__gnu_cxx}, name: erase_range}

  std::basic_string::operator auto: {rust: view}
  std::basic_string_view::npos: {rust: "decuda::string::NPOS"}
  std::basic_string_view::basic_string_view:
    rust:
      call: "decuda::string::View::new($0, $1)"
      cases:
        - {when: {args: 0}, call: "decuda::string::View::default()"}
        - {when: {args: 1}, call: "decuda::string::View::of_c($0)"}
  std::basic_string_view::size: {rust: len}
  std::basic_string_view::length: {rust: len}
  std::basic_string_view::empty: {rust: is_empty}
  std::basic_string_view::data: &start {rust: {call: "$this.at(0)"}}
  std::basic_string_view::begin: *start
  std::basic_string_view::end: {rust: end}
  std::basic_string_view::operator[]: {rust: {call: "*$this.at($0)"}}
  std::basic_string_view::front: {rust: {call: "*$this.at(0)"}}
  std::basic_string_view::back: {rust: {call: "*$this.last()"}}
  std::basic_string_view::substr: {rust: substr}
  std::basic_string_view::remove_prefix: {rust: remove_prefix}
  std::basic_string_view::remove_suffix: {rust: remove_suffix}
  std::basic_string_view::find: *find
  std::basic_string_view::rfind: *rfind
  std::basic_string_view::find_first_of: *find_first_of
  std::basic_string_view::find_first_not_of: *find_first_not_of
  std::basic_string_view::find_last_of: *find_last_of
  std::basic_string_view::find_last_not_of: *find_last_not_of

functions:
  std::to_string:
    rust:
      name: decuda::string::from_integer
      cases:
        - {when: {params: "float|double"}, name: "decuda::string::from_float"}
  std::stoi: {rust: {call: "decuda::string::stoi(&$0, $1, $2)"}}
  std::stol: {rust: {call: "decuda::string::stol(&$0, $1, $2)"}}
  std::stoll: {rust: {call: "decuda::string::stoll(&$0, $1, $2)"}}
  std::stoul: {rust: {call: "decuda::string::stoul(&$0, $1, $2)"}}
  std::stoull: {rust: {call: "decuda::string::stoull(&$0, $1, $2)"}}
  std::stof: {rust: {call: "decuda::string::stof(&$0, $1)"}}
  std::stod: {rust: {call: "decuda::string::stod(&$0, $1)"}}
  std::stold: {rust: {call: "decuda::string::stod(&$0, $1)"}}
