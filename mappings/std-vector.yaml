# <vector> and <array>.
schema: 1
family: standard-library

types:
  std::vector: {rust: "Vec<$T0>"}
  std::array: {rust: "[$T0; $T1]"}
  # std::vector<bool> holds whole bools here.
  std::_Bit_reference: {rust: bool}

members:
  std::vector::vector:
    rust:
      call: "$own0"
      cases:
        - {when: {args: 0}, call: "<$Self>::new()"}
        - {when: {args: 1, params: "^unsigned long"}, call: "decuda::vec::sized::<$T0>($0)"}
        - {when: {params: "^unsigned long"}, call: "vec![$own1; $0]"}
        - {when: &list {params: "^std::initializer_list"}, call: "<$Self>::from($0)"}
        - {when: {args: 2}, call: "<$Self>::from_iter(decuda::iterator::values($0, $1))"}
  std::vector::operator=:
    rust:
      call: "$this = $own0"
      cases:
        - {when: *list, call: "$this = Vec::from($0)"}
  std::vector::assign:
    rust:
      call: "$this = <$Self>::from_iter(decuda::iterator::values($0, $1))"
      cases:
        - {when: {params: "^unsigned long"}, call: "$this = vec![$own1; $0]"}
        - {when: *list, call: "$this = Vec::from($0)"}
  std::vector::size: &length {rust: len}
  std::vector::empty: &empty {rust: is_empty}
  std::vector::capacity: {rust: capacity}
  std::vector::clear: {rust: clear}
  std::vector::shrink_to_fit: {rust: shrink_to_fit}
  std::vector::reserve: {rust: {call: "decuda::vec::reserve($ptrthis, $0)"}}
  std::vector::resize:
    rust:
      call: "$this.resize($0, $own1)"
      cases:
        - {when: {args: 1}, call: "$this.resize_with($0, Default::default)"}
  std::vector::operator[]: &index {rust: {call: "$this[$0]"}}
  std::vector::at: {rust: {call: "*decuda::vec::at($ptrthis, $0)"}}
  std::vector::front: &front {rust: {call: "$this[0]"}}
  std::vector::back: {rust: {call: "*decuda::vec::back($ptrthis)"}}
  std::vector::data: &begin {rust: {call: "$elements"}}
  std::vector::begin: *begin
  std::vector::cbegin: {rust: as_ptr}
  std::vector::end: &end {rust: {call: "decuda::vec::end(&$this)$toconst"}}
  std::vector::cend: *end
  std::vector::rbegin: &reverse_begin
    rust: {call: "<$result>::new(decuda::vec::end(&$this) as _)"}
  std::vector::crbegin: *reverse_begin
  std::vector::rend: &reverse_end {rust: {call: "<$result>::new($this.as_ptr() as _)"}}
  std::vector::crend: *reverse_end
  std::vector::push_back: {rust: {call: "$this.push($own0)"}}
  std::vector::pop_back: {rust: {call: "_ = $this.pop()"}}
  std::vector::emplace_back: {rust: {call: "*decuda::vec::emplace_back($ptrthis, $new1)"}}
  std::vector::emplace:
    rust:
      call: "decuda::vec::insert($ptrthis, $0, [$held1])"
  std::vector::insert:
    rust:
      call: "decuda::vec::insert($ptrthis, $0, decuda::iterator::values($1, $2))"
      cases:
        - {when: {params: ", std::initializer_list"}, call: "decuda::vec::insert($ptrthis, $0, $1)"}
        - {when: {args: 2}, call: "decuda::vec::insert($ptrthis, $0, [$own1])"}
        - {when: {params: "(>|iterator), unsigned long, "}, call: "decuda::vec::insert($ptrthis, $0, vec![$own2; $1])"}
  std::vector::erase:
    rust:
      call: "decuda::vec::erase($ptrthis, $0)"
      cases:
        - {when: {args: 2}, call: "decuda::vec::erase_range($ptrthis, $0, $1)"}
  std::vector::swap: &swap {rust: {call: "core::ptr::swap($ptrthis, $ptr0)"}}

  std::_Bit_reference::operator bool: {rust: {call: "$this"}}
  std::_Bit_reference::operator=: {rust: {call: "$this = $0"}}
  std::_Bit_reference::operator==: {rust: {call: "$this == $0"}}

  std::array::array: {rust: {call: "core::array::from_fn::<_, $T1, _>(|_| $new0)"}}
  std::array::size: *length
  std::array::empty: *empty
  std::array::operator[]: *index
  std::array::at: {rust: {call: "*decuda::array::at::<$T0, $T1>($ptrthis.cast(), $0)"}}
  std::array::front: *front
  std::array::back: {rust: {call: "$this[$T1 - 1]"}}
  std::array::data: &array_begin {rust: {call: "$ptrthis as $result"}}
  std::array::begin: *array_begin
  std::array::cbegin: *array_begin
  std::array::end: &array_end {rust: {call: "$ptrthis.add(1) as $result"}}
  std::array::cend: *array_end
  std::array::rbegin: {rust: {call: "<$result>::new($ptrthis.add(1) as _)"}}
  std::array::rend: {rust: {call: "<$result>::new($ptrthis as _)"}}
  std::array::fill: {rust: {call: "$this.fill($own0)"}}
  std::array::swap: *swap
