//! `std::thread`, `std::async`, and the threads of POSIX.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::os::unix::thread::JoinHandleExt;
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};
use std::sync::{Condvar, Mutex};
use std::thread::{Builder, JoinHandle};

use crate::exception::{attempt, raise, Thrown};

/// More than C gives a thread, since an unoptimized Rust build copies large arrays.
const STACK_BYTES: usize = 64 << 20;

/// As in C++, the program synchronises its own accesses.
struct Sent<T>(T);

unsafe impl<T> Send for Sent<T> {}

impl<T> Sent<T> {
    fn open(self) -> T {
        self.0
    }
}

fn spawn<R: 'static>(work: impl FnOnce() -> R + 'static) -> JoinHandle<Sent<R>> {
    let work = Sent(work);
    // A panic is a fault of the whole program.
    let run = || {
        Sent(catch_unwind(AssertUnwindSafe(work.open())).unwrap_or_else(|_| std::process::abort()))
    };
    let thread = Builder::new().stack_size(STACK_BYTES).spawn(run);
    thread.unwrap_or_else(|error| raise("std::system_error", error.to_string()))
}

fn result_of<R>(thread: JoinHandle<Sent<R>>) -> R {
    thread
        .join()
        .unwrap_or_else(|panic| resume_unwind(panic))
        .open()
}

pub fn current_id() -> u64 {
    unsafe { libc::pthread_self() }
}

pub fn processor_count() -> u32 {
    std::thread::available_parallelism().map_or(1, |count| count.get() as u32)
}

#[derive(Default)]
pub struct Thread(Option<JoinHandle<Sent<()>>>);

impl Thread {
    pub unsafe fn new<F: 'static, A: 'static, R: 'static>(
        mut function: F,
        arguments: A,
        relay: unsafe fn(*mut F, A) -> R,
    ) -> Self {
        Self(Some(spawn(move || drop(relay(&mut function, arguments)))))
    }

    pub fn id(&self) -> u64 {
        self.0.as_ref().map_or(0, JoinHandle::as_pthread_t)
    }

    pub fn is_joinable(&self) -> bool {
        self.0.is_some()
    }

    pub fn join(&mut self) {
        result_of(self.take_handle());
    }

    pub fn detach(&mut self) {
        drop(self.take_handle());
    }

    fn take_handle(&mut self) -> JoinHandle<Sent<()>> {
        self.0
            .take()
            .unwrap_or_else(|| raise("std::system_error", "Invalid argument"))
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        if self.is_joinable() {
            eprintln!("terminate called without an active exception");
            std::process::abort();
        }
    }
}

/// What `std::async` returns.
pub struct Future<R> {
    thread: Option<JoinHandle<Sent<Result<R, Thrown>>>>,
}

impl<R: 'static> Future<R> {
    pub unsafe fn new<F: 'static, A: 'static>(
        mut function: F,
        arguments: A,
        relay: unsafe fn(*mut F, A) -> R,
    ) -> Self {
        let thread = Some(spawn(move || attempt(|| relay(&mut function, arguments))));
        Self { thread }
    }
}

impl<R> Future<R> {
    pub fn is_valid(&self) -> bool {
        self.thread.is_some()
    }

    pub fn wait(&self) {
        while self
            .thread
            .as_ref()
            .is_some_and(|thread| !thread.is_finished())
        {
            std::thread::sleep(std::time::Duration::from_micros(100));
        }
    }

    pub fn get(&mut self) -> R {
        match self.thread.take().map(result_of) {
            Some(outcome) => outcome.unwrap_or_else(|thrown| thrown.rethrow()),
            None => raise("std::logic_error", "std::future_error: No associated state"),
        }
    }
}

impl<R> Default for Future<R> {
    fn default() -> Self {
        Self { thread: None }
    }
}

impl<R> Drop for Future<R> {
    fn drop(&mut self) {
        self.thread.take().map(result_of);
    }
}

/// How many threads that `create` started still run, and the news that one has ended.
static RUNNING: (Mutex<usize>, Condvar) = (Mutex::new(0), Condvar::new());

fn count_threads(change: isize) {
    let mut count = RUNNING.0.lock().unwrap();
    *count = count.wrapping_add_signed(change);
    RUNNING.1.notify_all();
}

type Routine = unsafe fn(*mut c_void) -> *mut c_void;

/// `pthread_create`.
pub unsafe fn create<A>(
    thread: *mut usize,
    attributes: *const A,
    routine: Option<Routine>,
    argument: *mut c_void,
) -> i32 {
    extern "C" fn relay(start: *mut c_void) -> *mut c_void {
        let (routine, argument) = *unsafe { Box::from_raw(start.cast::<(Routine, _)>()) };
        let result = catch_unwind(|| unsafe { routine(argument) }).unwrap_or_else(|payload| {
            match payload.downcast::<Sent<*mut c_void>>() {
                Ok(result) => result.open(),
                Err(_) => std::process::abort(),
            }
        });
        count_threads(-1);
        result
    }
    let start = Box::into_raw(Box::new((
        routine.expect("a thread needs a routine"),
        argument,
    )));
    let mut roomy = MaybeUninit::uninit();
    libc::pthread_attr_init(roomy.as_mut_ptr());
    libc::pthread_attr_setstacksize(roomy.as_mut_ptr(), STACK_BYTES);
    let attributes = if attributes.is_null() {
        roomy.as_ptr()
    } else {
        attributes.cast()
    };
    count_threads(1);
    let error = libc::pthread_create(thread.cast(), attributes, relay, start.cast());
    libc::pthread_attr_destroy(roomy.as_mut_ptr());
    if error != 0 {
        count_threads(-1);
        drop(Box::from_raw(start));
    }
    error
}

/// `pthread_exit`. After `main`'s, the program goes on until the other threads have ended.
pub fn exit(result: *mut c_void) -> ! {
    if std::thread::current().name() != Some("main") {
        resume_unwind(Box::new(Sent(result)));
    }
    drop(
        RUNNING
            .1
            .wait_while(RUNNING.0.lock().unwrap(), |count| *count > 0),
    );
    std::process::exit(0)
}
