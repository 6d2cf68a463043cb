# <bitset>. Its operators that are not members are in std-operators.yaml.
schema: 1
family: standard-library

types:
  std::bitset: {rust: "decuda::bitset::Bitset<$T0>"}
  std::bitset::reference: {rust: "*mut bool"}

members:
  std::bitset::bitset:
    rust:
      unsupported: This overload has no Rust form
      hint: Pass only the digits
      cases:
        - {when: {args: 0}, call: "<$Self>::default()"}
        - {when: {args: 1, params: "^unsigned long long"}, call: "<$Self>::new($0)"}
        - {when: {args: 1, params: '^const char \*'}, call: "<$Self>::parse(decuda::string::from_c($0))"}
        - {when: {args: 1}, call: "<$Self>::parse(&$0)"}
  std::bitset::size: {rust: size}
  std::bitset::count: {rust: count}
  std::bitset::any: {rust: any}
  std::bitset::all: {rust: all}
  std::bitset::none: {rust: {call: "!$this.any()"}}
  std::bitset::test: {rust: test}
  std::bitset::set: {rust: {name: set, cases: [{when: {args: 0}, call: "$this.fill(true)"}]}}
  std::bitset::reset: {rust: {call: "$this.set($0, false)", cases: [{when: {args: 0}, call: "$this.fill(false)"}]}}
  std::bitset::flip: {rust: {name: flip, cases: [{when: {args: 0}, name: flip_all}]}}
  std::bitset::to_ulong: {rust: {call: "$this.number() as usize"}}
  std::bitset::to_ullong: {rust: number}
  std::bitset::to_string:
    rust: {name: digits, cases: [{when: {args: 0}, call: "$this.digits(b'0' as i8, b'1' as i8)"}]}
  std::bitset::operator[]: {rust: {call: "decuda::bitset::bit::<$result, $T0>($ptrthis, $0)"}}
  std::bitset::operator~: {rust: {call: "!$this"}}
  std::bitset::operator==: {rust: {call: "$this == $0"}}
  std::bitset::operator!=: {rust: {call: "$this != $0"}}
  std::bitset::operator<<: {rust: {call: "$this << $0"}}
  std::bitset::operator>>: {rust: {call: "$this >> $0"}}
  std::bitset::operator&=: {rust: {call: "$this &= $0"}}
  std::bitset::operator|=: {rust: {call: "$this |= $0"}}
  std::bitset::operator^=: {rust: {call: "$this ^= $0"}}
  std::bitset::operator<<=: {rust: {call: "$this <<= $0"}}
  std::bitset::operator>>=: {rust: {call: "$this >>= $0"}}
  std::bitset::reference::operator bool: {rust: {call: "$this.read()"}}
  std::bitset::reference::operator~: {rust: {call: "!$this.read()"}}
  std::bitset::reference::operator=:
    rust:
      call: "decuda::bitset::assign($ptrthis, $0.read())"
      cases: [{when: {params: "^bool$"}, call: "decuda::bitset::assign($ptrthis, $0)"}]
