# <functional>. Of its operators, only those that order a container need a type
# of their own.
schema: 1
family: standard-library

types:
  std::less: {rust: "decuda::compare::Less"}
  std::greater: {rust: "decuda::compare::Greater"}
  std::less_equal: &empty {rust: "()"}
  std::greater_equal: *empty
  std::equal_to: *empty
  std::not_equal_to: *empty
  std::plus: *empty
  std::minus: *empty
  std::multiplies: *empty
  std::divides: *empty
  std::modulus: *empty
  std::negate: *empty
  std::logical_and: *empty
  std::logical_or: *empty
  std::bit_and: *empty
  std::bit_or: *empty
  std::bit_xor: *empty
  std::_Placeholder: *empty
  std::_Bind: {rust: "decuda::function::Bound<$T0>"}
  std::function: {rust: "decuda::function::Function<$T0>"}
  std::reference_wrapper: {rust: "*mut $T0"}

variables:
  std::placeholders::_1: *empty
  std::placeholders::_2: *empty
  std::placeholders::_3: *empty
  std::placeholders::_4: *empty
  std::placeholders::_5: *empty
  std::placeholders::_6: *empty
  std::placeholders::_7: *empty
  std::placeholders::_8: *empty
  std::placeholders::_9: *empty

functions:
  std::bind:
    rust:
      call: "decuda::function::Bound::new($own0, ($own1...,))"
      cases:
        - {when: {args: 1}, call: "decuda::function::Bound::new($own0, ())"}
  std::invoke: {rust: {call: "$invocation"}}
  std::ref: &wrap {rust: {call: "$ptr0 as $result"}}
  std::cref: *wrap

members:
  std::_Bind::operator(): {rust: {call: "$invocation"}}
  std::function::function:
    rust:
      call: "$function0"
      cases:
        - {when: {args: 0}, call: "<$Self>::default()"}
        - {when: &null {params: "^(const )?std::nullptr_t"}, call: "<$Self>::default()"}
  std::function::operator=:
    rust:
      call: "$this = $function0"
      cases:
        - {when: *null, call: "$this = Default::default()"}
  std::function::operator(): {rust: {call: "$this.call($tuple)"}}
  std::function::operator bool: {rust: {call: "!$this.get().is_null()"}}
  std::function::swap: {rust: {call: "core::ptr::swap($ptrthis, $ptr0)"}}
  std::reference_wrapper::reference_wrapper: {rust: {call: "$ptr0 as $Self"}}
  std::reference_wrapper::get: &referent {rust: {call: "*$this"}}
  std::reference_wrapper::operator auto: *referent

  std::less::operator(): {rust: {call: "$0 < $1"}}
  std::greater::operator(): {rust: {call: "$0 > $1"}}
  std::less_equal::operator(): {rust: {call: "$0 <= $1"}}
  std::greater_equal::operator(): {rust: {call: "$0 >= $1"}}
  std::equal_to::operator(): {rust: {call: "$0 == $1"}}
  std::not_equal_to::operator(): {rust: {call: "$0 != $1"}}
  std::plus::operator():
    rust:
      <<: &of_classes {unsupported: This function object takes only numbers in Rust, hint: Write a lambda}
      cases:
        - when: &numbers {params: '^((const|unsigned|signed|char|short|int|long|float|double) |&+(, |$))+$'}
          call: "decuda::number::add::<_, _, $result>($0, $1)"
  std::minus::operator():
    rust:
      <<: *of_classes
      cases:
        - {when: *numbers, call: "decuda::number::subtract::<_, _, $result>($0, $1)"}
  std::multiplies::operator():
    rust:
      <<: *of_classes
      cases:
        - {when: *numbers, call: "decuda::number::multiply::<_, _, $result>($0, $1)"}
  std::divides::operator():
    rust:
      <<: *of_classes
      cases:
        - {when: *numbers, call: "decuda::number::divide::<_, _, $result>($0, $1)"}
  std::modulus::operator():
    rust:
      <<: *of_classes
      cases:
        - {when: *numbers, call: "decuda::number::remainder::<_, _, $result>($0, $1)"}
  std::negate::operator():
    rust:
      <<: *of_classes
      cases:
        - {when: *numbers, call: "decuda::number::multiply::<_, _, $result>($0, -1)"}
  std::logical_and::operator():
    rust:
      <<: *of_classes
      cases:
        - {when: *numbers, call: "decuda::number::convert::<bool>($0) & decuda::number::convert::<bool>($1)"}
  std::logical_or::operator():
    rust:
      <<: *of_classes
      cases:
        - {when: *numbers, call: "decuda::number::convert::<bool>($0) | decuda::number::convert::<bool>($1)"}
  std::bit_and::operator():
    rust:
      <<: *of_classes
      cases:
        - {when: *numbers, call: "decuda::number::convert::<$result>($0) & decuda::number::convert::<$result>($1)"}
  std::bit_or::operator():
    rust:
      <<: *of_classes
      cases:
        - {when: *numbers, call: "decuda::number::convert::<$result>($0) | decuda::number::convert::<$result>($1)"}
  std::bit_xor::operator():
    rust:
      <<: *of_classes
      cases:
        - {when: *numbers, call: "decuda::number::convert::<$result>($0) ^ decuda::number::convert::<$result>($1)"}
