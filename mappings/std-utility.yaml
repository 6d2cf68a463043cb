# <utility>, <tuple>, <typeinfo>, and min and max. Kernels can use all of these.
schema: 1
family: standard-library

types:
  std::integral_constant: {rust: "()"}
  std::integer_sequence: {rust: "()"}
  std::pair: {rust: "($T0, $T1)"}
  std::tuple: {rust: "($T0,)"}
  std::type_info: {rust: "decuda::object::TypeInfo"}

members:
  std::type_info::name: {rust: {call: "$this.0.as_ptr()"}}
  std::type_info::operator==: {rust: {call: "$this == $0"}}
  std::type_info::operator!=: {rust: {call: "$this != $0"}}
  std::type_info::before: {rust: {call: "$this < $0"}}
  std::pair::first: {rust: "0"}
  std::pair::second: {rust: "1"}
  std::pair::pair:
    rust:
      call: "decuda::number::convert_parts::<$Self>(($own0, $own1))"
      cases:
        - {when: {args: 0}, call: "<$Self>::default()"}
        - {when: {args: 1}, call: "decuda::number::convert_parts::<$Self>($own0)"}
  std::pair::operator=: {rust: {call: "$this = decuda::number::convert_parts($own0)"}}
  std::pair::swap: {rust: {call: "core::ptr::swap($ptrthis, $ptr0)"}}
  std::tuple::tuple:
    rust:
      <<: &too_long {unsupported: A tuple has at most six parts in Rust, hint: Use a struct}
      cases:
        - {when: {args: 0}, call: "<$Self>::default()"}
        - {when: {args: 1, params: "^(const )?std::(tuple|pair)<"}, call: "decuda::number::convert_parts::<$Self>($own0)"}
        - {when: {args: 1}, call: "decuda::number::convert_parts::<$Self>(($own0,))"}
        - {when: {args: 2}, call: "decuda::number::convert_parts::<$Self>(($own0, $own1))"}
        - {when: {args: 3}, call: "decuda::number::convert_parts::<$Self>(($own0, $own1, $own2))"}
        - {when: {args: 4}, call: "decuda::number::convert_parts::<$Self>(($own0, $own1, $own2, $own3))"}
        - {when: {args: 5}, call: "decuda::number::convert_parts::<$Self>(($own0, $own1, $own2, $own3, $own4))"}
        - {when: {args: 6}, call: "decuda::number::convert_parts::<$Self>(($own0, $own1, $own2, $own3, $own4, $own5))"}
  std::tuple::operator=: {rust: {call: "decuda::tuple::assign($ptrthis, $own0)"}}

functions:
  std::make_tuple:
    rust:
      <<: *too_long
      cases:
        - {when: {args: 1}, call: "($own0,)"}
        - {when: {args: 2}, call: "($own0, $own1)"}
        - {when: {args: 3}, call: "($own0, $own1, $own2)"}
        - {when: {args: 4}, call: "($own0, $own1, $own2, $own3)"}
        - {when: {args: 5}, call: "($own0, $own1, $own2, $own3, $own4)"}
        - {when: {args: 6}, call: "($own0, $own1, $own2, $own3, $own4, $own5)"}
  std::tie:
    rust:
      <<: *too_long
      cases:
        - {when: {args: 2}, call: "($ptr0, $ptr1)"}
        - {when: {args: 3}, call: "($ptr0, $ptr1, $ptr2)"}
        - {when: {args: 4}, call: "($ptr0, $ptr1, $ptr2, $ptr3)"}
        - {when: {args: 5}, call: "($ptr0, $ptr1, $ptr2, $ptr3, $ptr4)"}
        - {when: {args: 6}, call: "($ptr0, $ptr1, $ptr2, $ptr3, $ptr4, $ptr5)"}
  std::get: {rust: {call: "*decuda::tuple::get::<$index, _>($ptr0)$through"}}
  std::make_pair: {rust: {call: "($own0, $own1)"}}
  std::swap: {rust: {call: "core::ptr::swap($ptr0, $ptr1)"}}
  std::exchange: {rust: {call: "$ptr0.replace(decuda::number::convert($own1))"}}
  std::min:
    rust:
      call: "decuda::compare::min($own0, $own1)"
      cases:
        - {when: {args: 1}, call: "decuda::compare::min_of($0)"}
        - {when: {args: 3}, call: "decuda::compare::min_by($own0, $own1, $fn2)"}
  std::max:
    rust:
      call: "decuda::compare::max($own0, $own1)"
      cases:
        - {when: {args: 1}, call: "decuda::compare::max_of($0)"}
        - {when: {args: 3}, call: "decuda::compare::max_by($own0, $own1, $fn2)"}
  std::minmax:
    rust:
      unsupported: This overload has no Rust form
      hint: Call std::min and std::max
      cases:
        - {when: {args: 2}, call: "decuda::compare::min_and_max($ptr0, $ptr1)"}
  std::clamp: {rust: {call: "decuda::compare::clamp($own0, $own1, $own2)"}}
