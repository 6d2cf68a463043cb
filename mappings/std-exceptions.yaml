# <exception> and <stdexcept>. An object knows its own class.
schema: 1
family: standard-library

types:
  std::exception: &exception {rust: "decuda::exception::Exception"}
  std::bad_alloc: *exception
  std::logic_error: *exception
  std::invalid_argument: *exception
  std::domain_error: *exception
  std::length_error: *exception
  std::out_of_range: *exception
  std::runtime_error: *exception
  std::range_error: *exception
  std::overflow_error: *exception
  std::underflow_error: *exception
  std::ios_base::failure: *exception
  std::bad_function_call: *exception
  std::bad_cast: *exception
  std::bad_optional_access: *exception
  std::bad_variant_access: *exception
  std::filesystem::filesystem_error: *exception

members:
  std::filesystem::filesystem_error::what: {rust: what}
  std::bad_function_call::what: {rust: what}
  std::bad_cast::what: {rust: what}
  std::bad_optional_access::what: {rust: what}
  std::bad_variant_access::what: {rust: what}
  std::exception::exception:
    rust: {call: "$own0", cases: [{when: {args: 0}, call: "<$Self>::default()"}]}
  std::bad_alloc::bad_alloc: {rust: {call: '<$Self>::new("std::bad_alloc", "std::bad_alloc")'}}
  std::logic_error::logic_error:
    rust:
      call: "$own0"
      cases:
        - {when: &c_string {params: "^const char"}, call: '<$Self>::from_c("std::logic_error", $0)'}
        - {when: &string {params: basic_string}, call: '<$Self>::new("std::logic_error", &$0)'}
  std::invalid_argument::invalid_argument:
    rust:
      call: "$own0"
      cases:
        - {when: *c_string, call: '<$Self>::from_c("std::invalid_argument", $0)'}
        - {when: *string, call: '<$Self>::new("std::invalid_argument", &$0)'}
  std::domain_error::domain_error:
    rust:
      call: "$own0"
      cases:
        - {when: *c_string, call: '<$Self>::from_c("std::domain_error", $0)'}
        - {when: *string, call: '<$Self>::new("std::domain_error", &$0)'}
  std::length_error::length_error:
    rust:
      call: "$own0"
      cases:
        - {when: *c_string, call: '<$Self>::from_c("std::length_error", $0)'}
        - {when: *string, call: '<$Self>::new("std::length_error", &$0)'}
  std::out_of_range::out_of_range:
    rust:
      call: "$own0"
      cases:
        - {when: *c_string, call: '<$Self>::from_c("std::out_of_range", $0)'}
        - {when: *string, call: '<$Self>::new("std::out_of_range", &$0)'}
  std::runtime_error::runtime_error:
    rust:
      call: "$own0"
      cases:
        - {when: *c_string, call: '<$Self>::from_c("std::runtime_error", $0)'}
        - {when: *string, call: '<$Self>::new("std::runtime_error", &$0)'}
  std::range_error::range_error:
    rust:
      call: "$own0"
      cases:
        - {when: *c_string, call: '<$Self>::from_c("std::range_error", $0)'}
        - {when: *string, call: '<$Self>::new("std::range_error", &$0)'}
  std::overflow_error::overflow_error:
    rust:
      call: "$own0"
      cases:
        - {when: *c_string, call: '<$Self>::from_c("std::overflow_error", $0)'}
        - {when: *string, call: '<$Self>::new("std::overflow_error", &$0)'}
  std::underflow_error::underflow_error:
    rust:
      call: "$own0"
      cases:
        - {when: *c_string, call: '<$Self>::from_c("std::underflow_error", $0)'}
        - {when: *string, call: '<$Self>::new("std::underflow_error", &$0)'}
  std::ios_base::failure::failure:
    rust:
      call: "$own0"
      cases:
        - {when: *c_string, call: '<$Self>::from_c("std::ios_base::failure", $0)'}
        - {when: *string, call: '<$Self>::new("std::ios_base::failure", &$0)'}
  std::exception::what: {rust: what}
  std::bad_alloc::what: {rust: what}
  std::logic_error::what: {rust: what}
  std::runtime_error::what: {rust: what}
  std::ios_base::failure::what: {rust: what}

functions:
  std::terminate: {rust: "libc::abort"}
