# The smart pointers of <memory>.
schema: 1
family: standard-library

types:
  std::default_delete: {rust: "decuda::owner::DefaultDelete"}
  std::unique_ptr: {rust: "decuda::owner::Unique<$T0, $T1>"}
  std::shared_ptr: &shared {rust: "decuda::owner::Shared<$T0>"}
  std::__shared_ptr: *shared
  std::__shared_ptr_access: *shared
  std::weak_ptr: &weak {rust: "decuda::owner::Weak<$T0>"}
  std::__weak_ptr: *weak

members:
  std::unique_ptr::unique_ptr: &construct
    rust:
      call: "$owner"
      cases:
        - {when: {args: 0}, call: "<$Self>::default()"}
        - {when: &null {params: "^std::nullptr_t$"}, call: "<$Self>::default()"}
  std::unique_ptr::operator=: &assign
    rust: {call: "$this = $owner", cases: [{when: *null, call: "$this = Default::default()"}]}
  std::unique_ptr::reset:
    rust:
      call: "$this.reset_to($owner)"
      cases:
        - {when: {args: 0}, call: "$this.reset(core::ptr::null_mut::<()>())"}
        - {when: *null, call: "$this.reset(core::ptr::null_mut::<()>())"}
  std::unique_ptr::swap: &swap {rust: {call: "core::ptr::swap($ptrthis, $ptr0)"}}
  std::unique_ptr::get: &get {rust: {call: "$this.get() as $result"}}
  std::unique_ptr::operator->: *get
  std::unique_ptr::operator*: &object {rust: {call: "*decuda::owner::object($ptrthis)"}}
  std::unique_ptr::operator[]: {rust: {call: "*decuda::owner::element($ptrthis, $0)"}}
  std::unique_ptr::operator bool: &owns {rust: {call: "!$this.get().is_null()"}}
  std::unique_ptr::release: {rust: {call: "$this.release() as $result"}}

  std::shared_ptr::shared_ptr: *construct
  std::shared_ptr::operator=: *assign
  std::__shared_ptr::reset:
    rust: {call: "$this = $owner", cases: [{when: {args: 0}, call: "$this = Default::default()"}]}
  std::__shared_ptr::swap: *swap
  std::__shared_ptr::get: *get
  std::__shared_ptr::operator bool: *owns
  std::__shared_ptr::use_count: {rust: use_count}
  std::__shared_ptr_access::operator->: *get
  std::__shared_ptr_access::operator*: *object
  std::__shared_ptr_access::operator[]: {rust: {call: "*decuda::owner::element($ptrthis, $0 as usize)"}}

  std::weak_ptr::weak_ptr: *construct
  std::weak_ptr::operator=: *assign
  std::weak_ptr::lock: {rust: lock}
  std::__weak_ptr::expired: {rust: {call: "$this.use_count() == 0"}}
  std::__weak_ptr::use_count: {rust: use_count}
  std::__weak_ptr::reset: {rust: {call: "$this = Default::default()"}}

functions:
  std::static_pointer_cast: {rust: {call: "$owner"}}
  std::dynamic_pointer_cast: {rust: {call: "$owner"}}
  std::make_unique: &make
    rust:
      call: "<$result>::new($new0)"
      cases:
        - {when: {params: "^unsigned long$"}, call: "<$result>::array($0)"}
  std::make_shared: *make
