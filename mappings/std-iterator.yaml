# <iterator>. The iterators of vectors and strings are raw pointers.
schema: 1
family: standard-library

types:
  __gnu_cxx::__normal_iterator: {rust: "$T0"}
  std::_Bit_iterator: {rust: "*mut bool"}
  std::_Bit_const_iterator: {rust: "*const bool"}
  std::_Bit_iterator_base: {rust: "*const bool"}
  std::reverse_iterator: {rust: "decuda::iterator::Reversed<$T0>"}
  std::back_insert_iterator: {rust: "decuda::vec::Appender<$T0>"}
  std::insert_iterator: {rust: "decuda::vec::Appender<$T0>"}
  std::ostream_iterator: &printer {rust: "decuda::io::Printer<$T0>"}
  std::ostreambuf_iterator: *printer
  std::istream_iterator: &reader {rust: "decuda::io::Reader<$T0>"}
  std::istreambuf_iterator: *reader
  std::initializer_list: {rust: "decuda::array::List<$T0>"}

members:
  std::initializer_list::begin: {rust: begin}
  std::initializer_list::end: {rust: end}
  std::initializer_list::size: {rust: {call: "$this.0.len()"}}

  std::ostream_iterator::ostream_iterator:
    rust:
      call: "decuda::io::Printer::<$number0>::new($ptr0, $1)"
      cases:
        - {when: {params: "^const std::ostream_iterator"}, call: "$0"}
        - {when: {args: 1}, call: "decuda::io::Printer::<$number0>::new($ptr0, core::ptr::null())"}
  std::ostream_iterator::operator=: &write {rust: {call: "decuda::iterator::write($ptrthis, $own0)"}}
  std::ostream_iterator::operator*: &itself {rust: {call: "*$ptrthis"}}
  std::ostream_iterator::operator++: *itself
  std::ostreambuf_iterator::ostreambuf_iterator:
    rust:
      call: "<$Self>::new($ptr0, core::ptr::null())"
      cases:
        - {when: {params: '\*$'}, call: "<$Self>::new($0, core::ptr::null())"}
  std::back_insert_iterator::operator=: *write
  std::back_insert_iterator::operator*: *itself
  std::back_insert_iterator::operator++: *itself

  __gnu_cxx::__normal_iterator::__normal_iterator: &pointer
    rust:
      call: "$0 as $Self"
      cases:
        - {when: {args: 0}, call: "<$Self>::default()"}
  __gnu_cxx::__normal_iterator::base: {rust: {call: "$this"}}
  __gnu_cxx::__normal_iterator::operator*: {rust: {call: "*$this"}}
  __gnu_cxx::__normal_iterator::operator->: {rust: {call: "$this"}}
  __gnu_cxx::__normal_iterator::operator[]: {rust: {call: "*$this.offset($0 as isize)"}}
  __gnu_cxx::__normal_iterator::operator+: {rust: {call: "$this.wrapping_offset($0 as isize)"}}
  __gnu_cxx::__normal_iterator::operator-: {rust: {call: "$this.wrapping_sub($0 as usize)"}}
  __gnu_cxx::__normal_iterator::operator+=: &forward
    rust: {call: "decuda::iterator::advance($ptrthis, $0)"}
  __gnu_cxx::__normal_iterator::operator-=: &backward
    rust: {call: "decuda::iterator::advance($ptrthis, -$0)"}
  __gnu_cxx::__normal_iterator::operator++: &increment
    rust:
      call: "decuda::iterator::advance($ptrthis, 1)"
      cases:
        - {when: {params: int}, call: "decuda::iterator::advance_after($ptrthis, 1)"}
  __gnu_cxx::__normal_iterator::operator--: &decrement
    rust:
      call: "decuda::iterator::advance($ptrthis, -1)"
      cases:
        - {when: {params: int}, call: "decuda::iterator::advance_after($ptrthis, -1)"}

  std::_Bit_const_iterator::_Bit_const_iterator: *pointer
  std::_Bit_iterator::operator*: &item {rust: {call: "*decuda::iterator::item($this)"}}
  std::_Bit_iterator::operator++: *increment
  std::_Bit_const_iterator::operator*: *item
  std::_Bit_const_iterator::operator++: *increment

  std::istream_iterator::istream_iterator:
    rust: {call: "<$Self>::of_values($ptr0)", cases: [&at_end {when: {args: 0}, call: "<$Self>::default()"}]}
  std::istream_iterator::operator*: *item
  std::istream_iterator::operator++: *increment
  std::istreambuf_iterator::istreambuf_iterator:
    rust:
      call: "<$Self>::of_characters($ptr0)"
      cases: [*at_end, {when: {params: '\*$'}, call: "<$Self>::of_characters($0)"}]
  std::istreambuf_iterator::operator*: *item
  std::istreambuf_iterator::operator++: *increment

  std::reverse_iterator::reverse_iterator:
    rust:
      call: "<$Self>::new($0)"
      cases:
        - {when: {args: 0}, call: "<$Self>::default()"}
        - {when: {params: "^const std::reverse_iterator"}, call: "<$Self>::new($0.0 as _)"}
  std::reverse_iterator::base: {rust: {call: "$this.0"}}
  std::reverse_iterator::operator*: *item
  std::reverse_iterator::operator->: {rust: {call: "decuda::iterator::item($this)$toconst"}}
  std::reverse_iterator::operator+: {rust: {call: "decuda::iterator::next($this, $0)"}}
  std::reverse_iterator::operator-: {rust: {call: "decuda::iterator::previous($this, $0)"}}
  std::reverse_iterator::operator+=: *forward
  std::reverse_iterator::operator-=: *backward
  std::reverse_iterator::operator++: *increment
  std::reverse_iterator::operator--: *decrement

functions:
  __gnu_cxx::operator-: {rust: {call: "$0.offset_from($1) as i64"}}
  __gnu_cxx::operator+: {rust: {call: "$1.wrapping_offset($0 as isize)"}}
  __gnu_cxx::operator==: {rust: {call: "$0.addr() == $1.addr()"}}
  __gnu_cxx::operator!=: {rust: {call: "$0.addr() != $1.addr()"}}
  __gnu_cxx::operator<: {rust: {call: "$0.addr() < $1.addr()"}}
  __gnu_cxx::operator<=: {rust: {call: "$0.addr() <= $1.addr()"}}
  __gnu_cxx::operator>: {rust: {call: "$0.addr() > $1.addr()"}}
  __gnu_cxx::operator>=: {rust: {call: "$0.addr() >= $1.addr()"}}
  std::distance: {rust: "decuda::iterator::distance"}
  std::next: {rust: "decuda::iterator::next"}
  std::prev: {rust: "decuda::iterator::previous"}
  std::advance: {rust: {call: "_ = decuda::iterator::advance($ptr0, $1 as i64)"}}
  std::back_inserter: {rust: {call: "decuda::vec::Appender($ptr0)"}}
  std::inserter:
    rust:
      unsupported: Rust has this only for sets and maps
      hint: Use std::back_inserter
      cases:
        - {when: {params: "^std::(unordered_)?(multi)?(map|set)<"}, call: "decuda::vec::Appender($ptr0)"}
  std::make_reverse_iterator: {rust: "decuda::iterator::Reversed::new"}
  std::empty: {rust: {call: "$0.is_empty()"}}
  std::begin: &begin
    rust:
      call: "$ptr0 as $result"
      cases:
        - {when: &vector {params: "^(const )?std::vector<.*> &$"}, call: "$0.as_ptr() as $result"}
        - {when: &string {params: "^(const )?std::basic_string<.*> &$"}, call: "$0.c_str() as $result"}
        - {when: &tree {params: "^(const )?std::((unordered_)?(multi)?(map|set)|list|deque)<.*> &$"}, call: "$0.begin()"}
  std::cbegin: *begin
  std::data: *begin
  std::end: &end
    rust:
      call: "$ptr0.add(1) as $result"
      cases:
        - {when: *vector, call: "decuda::vec::end(&$0)$toconst"}
        - {when: *string, call: "$0.end() as $result"}
        - {when: *tree, call: "$0.end()"}
  std::cend: *end
  std::size: {rust: {call: "$0.len()"}}
