//! The C library's structs and variables, where the `libc` crate's lack `Default`, have other
//! integer types than the translated code, or are missing.

macro_rules! structs {
    ($($name:ident { $($field:ident: $type:ty),* })*) => {$(
        #[repr(C)]
        #[derive(Clone, Copy, Default)]
        pub struct $name { $(pub $field: $type),* }
    )*};
}

structs! {
    TimeVal { tv_sec: i64, tv_usec: i64 }
    TimeSpec { tv_sec: i64, tv_nsec: i64 }
    TimeZone { tz_minuteswest: i32, tz_dsttime: i32 }
    CalendarTime {
        tm_sec: i32, tm_min: i32, tm_hour: i32, tm_mday: i32, tm_mon: i32, tm_year: i32,
        tm_wday: i32, tm_yday: i32, tm_isdst: i32, tm_gmtoff: i64, tm_zone: *const i8
    }
    ResourceUsage {
        ru_utime: TimeVal, ru_stime: TimeVal, ru_maxrss: i64, ru_ixrss: i64, ru_idrss: i64,
        ru_isrss: i64, ru_minflt: i64, ru_majflt: i64, ru_nswap: i64, ru_inblock: i64,
        ru_oublock: i64, ru_msgsnd: i64, ru_msgrcv: i64, ru_nsignals: i64, ru_nvcsw: i64,
        ru_nivcsw: i64
    }
    FileStatus {
        st_dev: usize, st_ino: usize, st_nlink: usize, st_mode: u32, st_uid: u32, st_gid: u32,
        padding: i32, st_rdev: usize, st_size: i64, st_blksize: i64, st_blocks: i64,
        st_atim: TimeSpec, st_mtim: TimeSpec, st_ctim: TimeSpec, reserved: [i64; 3]
    }
    LongOption { name: *const i8, has_arg: i32, flag: *mut i32, val: i32 }
    Quotient { quot: i32, rem: i32 }
    LongQuotient { quot: i64, rem: i64 }
}

macro_rules! variables {
    ($($name:ident: $type:ty),*) => {
        mod system {
            extern "C" { $(pub static mut $name: $type;)* }
        }
        $(pub fn $name() -> &'static mut $type {
            unsafe { (&raw mut system::$name).as_mut_unchecked() }
        })*
    };
}

variables!(optarg: *mut i8, optind: i32, opterr: i32, optopt: i32);

pub unsafe fn gettimeofday(time: *mut TimeVal, zone: *mut core::ffi::c_void) -> i32 {
    libc::gettimeofday(time.cast(), zone.cast())
}

pub unsafe fn clock_gettime(clock: i32, time: *mut TimeSpec) -> i32 {
    libc::clock_gettime(clock, time.cast())
}

pub fn divide(a: i32, b: i32) -> Quotient {
    let (quot, rem) = (a / b, a % b);
    Quotient { quot, rem }
}

pub fn divide_long(a: i64, b: i64) -> LongQuotient {
    let (quot, rem) = (a / b, a % b);
    LongQuotient { quot, rem }
}
