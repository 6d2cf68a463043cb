# The operators in namespace std that are not members, for every class.
schema: 1
family: standard-library

functions:
  std::operator<<:
    rust:
      call: "$0.put($1)"
      cases:
        - {when: {params: ', const char \*$'}, call: "$0.text($1)"}
        - {when: {params: ', const (un)?signed char \*$'}, call: "$0.text($1.cast::<i8>())"}
        - {when: {params: ", const std::basic_string<.*> &$"}, call: "$0.put(&$1)"}
        - {when: {params: ", std::basic_string_view<"}, call: "$0.put(decuda::string::String::new($1))"}
        - {when: {params: ", const std::bitset<.*> &$"}, call: "$0.put(&$1)"}
        - {when: {params: ", const std::complex<"}, unsupported: Complex numbers are not printed in Rust, hint: Print real() and imag()}
  std::operator>>:
    rust:
      call: "$0.scan(&mut $1)"
      cases:
        - {when: {params: ', char \*$'}, call: "$0.scan_text($1)"}
        - {when: {params: ', char \(&\)'}, call: "$0.scan_text($ptr1.cast())"}
        - {when: {params: ", std::bitset<"}, unsupported: A bitset is not read in Rust, hint: Read a string and make the bitset of that}
        - {when: {params: ", std::_(Set|Reset)"}, call: "$0.put($1)"}
  std::operator+:
    rust:
      call: "$0 + $1"
      cases:
        - {when: &c_left {params: '^const char \*, '}, call: "decuda::string::concat(decuda::string::from_c($0), &$1)"}
        - {when: &c_right {params: ', const char \*$'}, call: "decuda::string::concat(&$0, decuda::string::from_c($1))"}
        - {when: {params: basic_string}, call: "decuda::string::concat(&$0, &$1)"}
        - {when: &bits {params: "^const std::_Bit_"}, call: "$0.wrapping_offset($1 as isize)"}
  std::operator-:
    rust:
      call: "$0 - $1"
      cases:
        - {when: {args: 1}, call: "-$0"}
        - {when: {params: "^const std::_Bit_.*, long$"}, call: "$0.wrapping_sub($1 as usize)"}
        - {when: {params: "^const std::(_Bit_|reverse_iterator)"}, call: "decuda::iterator::distance($1, $0)"}
  std::operator==:
    rust:
      call: "$0 == $1"
      cases:
        - {when: *c_left, call: "decuda::string::from_c($0) == $1"}
        - {when: *c_right, call: "$0 == decuda::string::from_c($1)"}
        - {when: *bits, call: "$0.addr() == $1.addr()"}
        - &tied {when: {params: "std::tuple<[^>]*&[,>]"}, unsupported: Tuples of references are not compared in Rust, hint: Use std::make_tuple}
        - {when: {params: ", std::nullptr_t$"}, call: "$0.get().is_null()"}
        - {when: {params: ", std::nullopt_t$"}, call: "$0.is_none()"}
        - {when: {params: "^std::nullopt_t, "}, call: "$1.is_none()"}
        - {when: &optionals {params: "^const std::optional<.*, const std::optional<"}, call: "$0 == $1"}
        - {when: &left {params: "^const std::optional<"}, call: "decuda::optional::holds(&$0, &$1)"}
        - {when: &right {params: ", const std::optional<"}, call: "decuda::optional::holds(&$1, &$0)"}
  std::operator!=:
    rust:
      call: "$0 != $1"
      cases:
        - {when: *c_left, call: "decuda::string::from_c($0) != $1"}
        - {when: *c_right, call: "$0 != decuda::string::from_c($1)"}
        - {when: *bits, call: "$0.addr() != $1.addr()"}
        - *tied
        - {when: {params: ", std::nullptr_t$"}, call: "!$0.get().is_null()"}
        - {when: {params: ", std::nullopt_t$"}, call: "$0.is_some()"}
        - {when: {params: "^std::nullopt_t, "}, call: "$1.is_some()"}
        - {when: *optionals, call: "$0 != $1"}
        - {when: *left, call: "!decuda::optional::holds(&$0, &$1)"}
        - {when: *right, call: "!decuda::optional::holds(&$1, &$0)"}
  std::operator<:
    rust:
      call: "$0 < $1"
      cases:
        - {when: *c_left, call: "decuda::string::from_c($0) < $1"}
        - {when: *c_right, call: "$0 < decuda::string::from_c($1)"}
        - {when: *bits, call: "$0.addr() < $1.addr()"}
        - {when: *optionals, call: "$0 < $1"}
        - &with_value {when: {params: "const std::optional<"}, unsupported: An optional is ordered only with another in Rust, hint: Compare its value}
        - *tied
  std::operator<=:
    rust:
      call: "$0 <= $1"
      cases:
        - {when: *c_left, call: "decuda::string::from_c($0) <= $1"}
        - {when: *c_right, call: "$0 <= decuda::string::from_c($1)"}
        - {when: *bits, call: "$0.addr() <= $1.addr()"}
        - {when: *optionals, call: "$0 <= $1"}
        - *with_value
        - *tied
  std::operator>:
    rust:
      call: "$0 > $1"
      cases:
        - {when: *c_left, call: "decuda::string::from_c($0) > $1"}
        - {when: *c_right, call: "$0 > decuda::string::from_c($1)"}
        - {when: *bits, call: "$0.addr() > $1.addr()"}
        - {when: *optionals, call: "$0 > $1"}
        - *with_value
        - *tied
  std::operator>=:
    rust:
      call: "$0 >= $1"
      cases:
        - {when: *c_left, call: "decuda::string::from_c($0) >= $1"}
        - {when: *c_right, call: "$0 >= decuda::string::from_c($1)"}
        - {when: *bits, call: "$0.addr() >= $1.addr()"}
        - {when: *optionals, call: "$0 >= $1"}
        - *with_value
        - *tied
  std::operator*: {rust: {call: "$0 * $1"}}
  std::operator/: {rust: {call: "$0 / $1"}}
  std::operator|: {rust: {call: "$0 | $1"}}
  std::operator&: {rust: {call: "$0 & $1"}}
  std::operator^: {rust: {call: "$0 ^ $1"}}
  std::operator|=: {rust: {call: "$0 |= $1"}}
  std::operator&=: {rust: {call: "$0 &= $1"}}
  std::operator^=: {rust: {call: "$0 ^= $1"}}
  std::operator~: {rust: {call: "!$0"}}
