# <atomic>, <thread>, <future>, <mutex> and <condition_variable>, and GCC's built-ins for
# atomic operations on the host.
schema: 1
family: standard-library

types:
  std::atomic: &bare {rust: "$T0"}
  std::__atomic_base: *bare
  std::atomic_flag: {rust: bool}
  std::thread: {rust: "decuda::thread::Thread"}
  std::thread::id: {rust: u64}
  std::future: &future {rust: "decuda::thread::Future<$T0>"}
  std::__basic_future: *future
  std::mutex: &mutex {rust: "decuda::lock::Mutex"}
  std::recursive_mutex: *mutex
  std::lock_guard: &guard {rust: "decuda::lock::Guard"}
  std::scoped_lock: *guard
  std::unique_lock: *guard
  std::once_flag: {rust: "decuda::lock::Once"}
  std::condition_variable: {rust: "decuda::lock::Condition"}

members:
  std::atomic::atomic: &start {rust: {call: "$0", cases: [&default {when: {args: 0}, call: "<$Self>::default()"}]}}
  std::atomic::load: &load {rust: {call: "decuda::host_atomic::load($ptrthis)"}}
  std::atomic::operator auto: *load
  std::atomic::store: {rust: {call: "_ = decuda::host_atomic::store($ptrthis, $0)"}}
  std::atomic::operator=: {rust: {call: "decuda::host_atomic::store($ptrthis, $0)"}}
  std::atomic::exchange: {rust: {call: "decuda::host_atomic::exchange($ptrthis, $0)"}}
  std::atomic::compare_exchange_strong: &swap_if {rust: {call: "decuda::host_atomic::try_exchange($ptrthis, $ptr0, $1)"}}
  std::atomic::compare_exchange_weak: *swap_if
  std::atomic::fetch_add: {rust: {call: "decuda::host_atomic::add($ptrthis, $0).0"}}
  std::atomic::operator+=: {rust: {call: "decuda::host_atomic::add($ptrthis, $0).1"}}
  std::atomic::operator++:
    rust: {call: "decuda::host_atomic::add($ptrthis, 1).1", cases: [{when: {params: int}, call: "decuda::host_atomic::add($ptrthis, 1).0"}]}
  std::atomic::fetch_sub: {rust: {call: "decuda::host_atomic::subtract($ptrthis, $0).0"}}
  std::atomic::operator-=: {rust: {call: "decuda::host_atomic::subtract($ptrthis, $0).1"}}
  std::atomic::operator--:
    rust: {call: "decuda::host_atomic::subtract($ptrthis, 1).1", cases: [{when: {params: int}, call: "decuda::host_atomic::subtract($ptrthis, 1).0"}]}
  std::atomic::fetch_and: {rust: {call: "decuda::host_atomic::update($ptrthis, $0, core::ops::BitAnd::bitand).0"}}
  std::atomic::operator&=: {rust: {call: "decuda::host_atomic::update($ptrthis, $0, core::ops::BitAnd::bitand).1"}}
  std::atomic::fetch_or: {rust: {call: "decuda::host_atomic::update($ptrthis, $0, core::ops::BitOr::bitor).0"}}
  std::atomic::operator|=: {rust: {call: "decuda::host_atomic::update($ptrthis, $0, core::ops::BitOr::bitor).1"}}
  std::atomic::fetch_xor: {rust: {call: "decuda::host_atomic::update($ptrthis, $0, core::ops::BitXor::bitxor).0"}}
  std::atomic::operator^=: {rust: {call: "decuda::host_atomic::update($ptrthis, $0, core::ops::BitXor::bitxor).1"}}
  std::__atomic_base::operator auto: *load
  std::atomic_flag::atomic_flag: *start
  std::atomic_flag::test_and_set: {rust: {call: "decuda::host_atomic::exchange($ptrthis, true)"}}
  std::atomic_flag::clear: {rust: {call: "_ = decuda::host_atomic::store($ptrthis, false)"}}

  std::thread::thread: {rust: {call: "<$Self>::new($task0)", cases: [*default]}}
  std::thread::operator=: &move {rust: {call: "$this = $own0"}}
  std::thread::join: {rust: join}
  std::thread::detach: {rust: detach}
  std::thread::joinable: {rust: is_joinable}
  std::thread::get_id: {rust: id}
  std::thread::hardware_concurrency: {rust: {call: "decuda::thread::processor_count()"}}
  std::thread::id::id: {rust: {call: "0_u64"}}
  std::future::future: {rust: {call: "<$Self>::default()"}}
  std::future::operator=: *move
  std::future::get: {rust: get}
  std::__basic_future::wait: {rust: wait}
  std::__basic_future::valid: {rust: is_valid}

  std::mutex::mutex: {rust: {call: "decuda::lock::MUTEX"}}
  std::mutex::lock: &lock {rust: {call: "decuda::lock::lock($ptrthis)"}}
  std::mutex::try_lock: &try_lock {rust: {call: "decuda::lock::try_lock($ptrthis)"}}
  std::mutex::unlock: &unlock {rust: {call: "decuda::lock::unlock($ptrthis)"}}
  std::recursive_mutex::recursive_mutex: {rust: {call: "decuda::lock::RECURSIVE_MUTEX"}}
  std::recursive_mutex::lock: *lock
  std::recursive_mutex::try_lock: *try_lock
  std::recursive_mutex::unlock: *unlock
  std::unique_lock::unique_lock: &take
    rust:
      unsupported: A guard holds one std::mutex or std::recursive_mutex in Rust
      hint: Give each mutex a guard of its own
      cases:
        - *default
        - {when: {params: "^std::(recursive_)?mutex &$"}, call: "<$Self>::new($ptr0)"}
        - {when: {params: "^std::(recursive_)?mutex &, std::adopt_lock_t$"}, call: "<$Self>::adopt($ptr0, true)"}
        - {when: {params: "^std::(recursive_)?mutex &, std::defer_lock_t$"}, call: "<$Self>::adopt($ptr0, false)"}
        - {when: {params: "^std::(recursive_)?mutex &, std::try_to_lock_t$"}, call: "<$Self>::attempt($ptr0)"}
  std::lock_guard::lock_guard: *take
  std::scoped_lock::scoped_lock: *take
  std::unique_lock::operator=: *move
  std::unique_lock::lock: {rust: lock}
  std::unique_lock::try_lock: {rust: try_lock}
  std::unique_lock::unlock: {rust: unlock}
  std::unique_lock::owns_lock: {rust: owns}
  std::unique_lock::operator bool: {rust: owns}
  std::once_flag::once_flag: {rust: {call: "<$Self>::default()"}}
  std::condition_variable::condition_variable: {rust: {call: "<$Self>::default()"}}
  std::condition_variable::notify_one: {rust: {call: "decuda::lock::notify_one($ptrthis)"}}
  std::condition_variable::notify_all: {rust: {call: "decuda::lock::notify_all($ptrthis)"}}
  std::condition_variable::wait:
    rust:
      call: "decuda::lock::wait($ptrthis, $ptr0)"
      cases: [{when: {args: 2}, call: "decuda::lock::wait_until_true($ptrthis, $ptr0, $fn1)"}]
  std::condition_variable::wait_for:
    rust:
      unsupported: This overload has no Rust form
      hint: Pass a predicate
      cases: [{when: {args: 3}, call: "decuda::lock::wait_for($ptrthis, $ptr0, $1, $fn2)"}]

functions:
  std::atomic_thread_fence: {rust: {call: "core::sync::atomic::fence(core::sync::atomic::Ordering::SeqCst)"}}
  std::this_thread::get_id: {rust: "decuda::thread::current_id"}
  std::this_thread::yield: {rust: "std::thread::yield_now"}
  std::call_once:
    rust:
      unsupported: This overload has no Rust form
      hint: Pass a lambda that takes no arguments
      cases: [{when: {args: 2}, call: "decuda::lock::call_once($ptr0, $fn1)"}]
  std::async:
    rust:
      call: "<$result>::new($task0)"
      cases:
        - {when: {params: "^std::launch,", arg0: "^async$"}, call: "<$result>::new($task1)"}
        - {when: {params: "^std::launch,"}, unsupported: A task always has a thread of its own in Rust, hint: "Pass std::launch::async"}

  std::__sync_fetch_and_add: {rust: {call: "decuda::host_atomic::update($0 as _, $1, <$type1>::wrapping_add).0"}}
  std::__sync_add_and_fetch: {rust: {call: "decuda::host_atomic::update($0 as _, $1, <$type1>::wrapping_add).1"}}
  std::__sync_fetch_and_sub: {rust: {call: "decuda::host_atomic::update($0 as _, $1, <$type1>::wrapping_sub).0"}}
  std::__sync_sub_and_fetch: {rust: {call: "decuda::host_atomic::update($0 as _, $1, <$type1>::wrapping_sub).1"}}
  std::__sync_fetch_and_and: {rust: {call: "decuda::host_atomic::update($0 as _, $1, core::ops::BitAnd::bitand).0"}}
  std::__sync_and_and_fetch: {rust: {call: "decuda::host_atomic::update($0 as _, $1, core::ops::BitAnd::bitand).1"}}
  std::__sync_fetch_and_or: {rust: {call: "decuda::host_atomic::update($0 as _, $1, core::ops::BitOr::bitor).0"}}
  std::__sync_or_and_fetch: {rust: {call: "decuda::host_atomic::update($0 as _, $1, core::ops::BitOr::bitor).1"}}
  std::__sync_fetch_and_xor: {rust: {call: "decuda::host_atomic::update($0 as _, $1, core::ops::BitXor::bitxor).0"}}
  std::__sync_xor_and_fetch: {rust: {call: "decuda::host_atomic::update($0 as _, $1, core::ops::BitXor::bitxor).1"}}
  std::__sync_lock_test_and_set: {rust: {call: "decuda::host_atomic::update($0 as _, $1, |_, new| new).0"}}
  std::__sync_val_compare_and_swap: {rust: {call: "decuda::host_atomic::compare_and_swap($0 as _, $1, $2).0"}}
  std::__sync_bool_compare_and_swap: {rust: {call: "decuda::host_atomic::compare_and_swap($0 as _, $1, $2).1"}}
  std::__sync_synchronize: {rust: {call: "core::sync::atomic::fence(core::sync::atomic::Ordering::SeqCst)"}}
