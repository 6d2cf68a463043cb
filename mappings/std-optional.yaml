# <optional> and <variant>. Their operators are in std-operators.yaml, and
# std::get is in std-utility.yaml.
schema: 1
family: standard-library

types:
  std::optional: {rust: "Option<$T0>"}
  std::nullopt_t: &empty {rust: "()"}
  std::variant: {rust: "decuda::variant::Variant<$T0>"}
  std::monostate: *empty

variables:
  std::nullopt: *empty

members:
  std::optional::optional:
    rust:
      call: "Some($held)"
      cases:
        - {when: {args: 0}, call: "<$Self>::None"}
        - {when: {params: "^std::nullopt_t$"}, call: "<$Self>::None"}
        - {when: {params: "^(const )?std::optional<"}, call: "decuda::optional::converted($own0) as $Self"}
        - {when: {params: "^std::in_place_t"}, unsupported: This overload has no Rust form, hint: Use std::make_optional}
  std::optional::operator=: &assign {rust: {call: "$this = $whole"}}
  std::optional::has_value: &is_some {rust: is_some}
  std::optional::operator bool: *is_some
  std::optional::value: &value {rust: {call: "*decuda::optional::value($ptrthis)"}}
  std::optional::operator*: *value
  std::optional::operator->: {rust: {call: "decuda::optional::value($ptrthis) as $result"}}
  std::optional::value_or: {rust: {call: "decuda::optional::value_or($ptrthis, $held)"}}
  std::optional::emplace: {rust: {call: "*decuda::optional::emplace($ptrthis, $held)"}}
  std::optional::reset: {rust: {call: "$this = None"}}
  std::optional::swap: &swap {rust: {call: "core::ptr::swap($ptrthis, $ptr0)"}}

  std::variant::variant:
    rust:
      call: "decuda::variant::holding::<$index, $Self>($held)"
      cases:
        - {when: {args: 0}, call: "<$Self>::First($held)"}
        - {when: {params: "^std::in_place"}, unsupported: This overload has no Rust form, hint: Use emplace}
  std::variant::operator=: *assign
  std::variant::index: {rust: index}
  std::variant::emplace: {rust: {call: "*decuda::variant::emplace::<$index, $Self>($ptrthis, $held)"}}
  std::variant::swap: *swap

functions:
  std::make_optional: {rust: {call: "Some($held)"}}
  std::holds_alternative: {rust: {call: "$0.index() == $index"}}
  std::get_if: {rust: {call: "decuda::variant::get_if::<$index, _>($0) as $result"}}
  std::visit:
    rust:
      unsupported: Rust visits one variant at a time
      hint: Nest the calls
      cases:
        - {when: {args: 2}, call: "decuda::variant::Visit::new($ptr0, $ptr1)$visits.result()"}
