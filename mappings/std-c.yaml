# The C library. A function without an entry is declared `extern "C"` in the
# output, as are those whose types the libc crate spells otherwise.
schema: 1
family: standard-library

types:
  std::FILE: {rust: "libc::FILE"}
  std::_IO_FILE: {rust: "libc::FILE"}
  std::__va_list_tag: {rust: "decuda::variadic::List"}
  std::DIR: {rust: "libc::DIR"}
  std::__dirstream: {rust: "libc::DIR"}
  std::timeval: {rust: "decuda::posix::TimeVal", members: [tv_sec, tv_usec]}
  std::timespec: {rust: "decuda::posix::TimeSpec", members: [tv_sec, tv_nsec]}
  std::timezone: {rust: "decuda::posix::TimeZone", members: [tz_minuteswest, tz_dsttime]}
  std::tm:
    rust: decuda::posix::CalendarTime
    members: [tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst,
      tm_gmtoff, tm_zone]
  std::rusage: {rust: "decuda::posix::ResourceUsage", members: [ru_utime, ru_stime, ru_maxrss]}
  # A struct and a function.
  std::stat:
    rust: {name: "decuda::posix::FileStatus", call: "libc::stat($0, $1.cast())"}
    members: [st_dev, st_ino, st_nlink, st_mode, st_uid, st_gid, st_rdev, st_size, st_blksize,
      st_blocks, st_atim, st_mtim, st_ctim]
  std::option: {rust: "decuda::posix::LongOption", members: [name, has_arg, flag, val]}
  std::div_t: {rust: "decuda::posix::Quotient", members: [quot, rem]}
  std::ldiv_t: {rust: "decuda::posix::LongQuotient", members: [quot, rem]}

variables:
  std::stdin: {rust: "decuda::stdio::stdin()"}
  std::stdout: {rust: "decuda::stdio::stdout()"}
  std::stderr: {rust: "decuda::stdio::stderr()"}
  std::optarg: {rust: "decuda::posix::optarg()"}
  std::optind: {rust: "decuda::posix::optind()"}
  std::opterr: {rust: "decuda::posix::opterr()"}
  std::optopt: {rust: "decuda::posix::optopt()"}

constants:
  std::RAND_MAX: {rust: "i32::MAX"}
  std::INT_MAX: {rust: "i32::MAX"}
  std::INT_MIN: {rust: "i32::MIN"}
  std::UINT_MAX: {rust: "u32::MAX"}
  std::LONG_MAX: {rust: "i64::MAX"}
  std::LONG_MIN: {rust: "i64::MIN"}
  std::ULONG_MAX: {rust: "usize::MAX"}
  std::LLONG_MAX: {rust: "i64::MAX"}
  std::LLONG_MIN: {rust: "i64::MIN"}
  std::ULLONG_MAX: {rust: "u64::MAX"}
  std::SIZE_MAX: {rust: "usize::MAX"}
  std::FLT_MAX: {rust: "f32::MAX"}
  std::FLT_MIN: {rust: "f32::MIN_POSITIVE"}
  std::FLT_EPSILON: {rust: "f32::EPSILON"}
  std::DBL_MAX: {rust: "f64::MAX"}
  std::DBL_MIN: {rust: "f64::MIN_POSITIVE"}
  std::DBL_EPSILON: {rust: "f64::EPSILON"}
  std::EXIT_SUCCESS: {rust: "libc::EXIT_SUCCESS"}
  std::EXIT_FAILURE: {rust: "libc::EXIT_FAILURE"}
  std::SEEK_SET: {rust: "libc::SEEK_SET"}
  std::SEEK_CUR: {rust: "libc::SEEK_CUR"}
  std::SEEK_END: {rust: "libc::SEEK_END"}
  std::CLOCK_REALTIME: {rust: "libc::CLOCK_REALTIME"}
  std::CLOCK_MONOTONIC: {rust: "libc::CLOCK_MONOTONIC"}

functions:
  # What kernels have too.
  std::printf: {rust: {call: "decuda::print::printf!($0, $1...)"}}
  std::malloc: {rust: "decuda::heap::allocate"}
  std::free: {rust: {call: "decuda::heap::free($bytes0)"}}
  std::memcpy: {rust: {call: "decuda::heap::copy($bytes0, $bytes1, $2)"}}
  std::memmove: {rust: {call: "decuda::heap::copy($bytes0, $bytes1, $2)"}}
  std::memset: {rust: {call: "decuda::heap::fill($bytes0, $1, $2)"}}

  # Callbacks.
  std::qsort: {rust: "decuda::callback::qsort"}
  std::bsearch: {rust: "decuda::callback::bsearch"}
  std::pthread_create: {rust: "decuda::thread::create"}
  std::pthread_exit: {rust: "decuda::thread::exit"}
  std::atexit: {rust: "decuda::callback::atexit"}

  # <stdio.h>. The libc crate links the scanf functions by glibc's C99 names.
  std::fopen: {rust: "libc::fopen"}
  std::fclose: {rust: "libc::fclose"}
  std::fflush: {rust: "libc::fflush"}
  std::fprintf: {rust: "libc::fprintf"}
  std::sprintf: {rust: "libc::sprintf"}
  std::snprintf: {rust: "libc::snprintf"}
  std::scanf: {rust: "libc::scanf"}
  std::fscanf: {rust: "libc::fscanf"}
  std::sscanf: {rust: "libc::sscanf"}
  std::puts: {rust: "libc::puts"}
  std::fputs: {rust: "libc::fputs"}
  std::putchar: {rust: "libc::putchar"}
  std::fputc: {rust: "libc::fputc"}
  std::getchar: {rust: "libc::getchar"}
  std::fgetc: {rust: "libc::fgetc"}
  std::ungetc: {rust: "libc::ungetc"}
  std::fgets: {rust: "libc::fgets"}
  std::fread: {rust: "libc::fread"}
  std::fwrite: {rust: "libc::fwrite"}
  std::fseek: {rust: "libc::fseek"}
  std::ftell: {rust: "libc::ftell"}
  std::rewind: {rust: "libc::rewind"}
  std::feof: {rust: "libc::feof"}
  std::ferror: {rust: "libc::ferror"}
  std::perror: {rust: "libc::perror"}
  std::rename: {rust: "libc::rename"}
  std::setbuf: {rust: "libc::setbuf"}
  std::setvbuf: {rust: "libc::setvbuf"}
  std::tmpfile: {rust: "libc::tmpfile"}
  std::getc: {rust: "libc::fgetc"}
  std::putc: {rust: "libc::fputc"}

  # <stdlib.h>
  std::calloc: {rust: "libc::calloc"}
  std::realloc: {rust: "libc::realloc"}
  std::aligned_alloc: {rust: "libc::aligned_alloc"}
  std::posix_memalign: {rust: "libc::posix_memalign"}
  std::exit: {rust: "libc::exit"}
  std::abort: {rust: "libc::abort"}
  std::getenv: {rust: "libc::getenv"}
  std::system: {rust: "libc::system"}
  std::atoi: {rust: "libc::atoi"}
  std::atol: {rust: "libc::atol"}
  std::atoll: {rust: "libc::atoll"}
  std::atof: {rust: "libc::atof"}
  std::strtol: {rust: "libc::strtol"}
  std::strtoll: {rust: "libc::strtoll"}
  std::strtoull: {rust: "libc::strtoull"}
  std::strtof: {rust: "libc::strtof"}
  std::strtod: {rust: "libc::strtod"}
  std::rand: {rust: "libc::rand"}
  std::srand: {rust: "libc::srand"}
  std::drand48: {rust: "libc::drand48"}
  std::lrand48: {rust: "libc::lrand48"}
  std::srand48: {rust: "libc::srand48"}
  std::strtold: {rust: "libc::strtod"}
  std::strtoul: {rust: {call: "libc::strtoul($0, $1, $2) as usize"}}
  std::div:
    rust:
      call: "decuda::posix::divide_long($0, $1)"
      cases:
        - {when: {params: "^int"}, call: "decuda::posix::divide($0, $1)"}

  # <string.h>. C++ overloads the searches on const.
  std::memcmp: {rust: "libc::memcmp"}
  std::strlen: {rust: "libc::strlen"}
  std::strnlen: {rust: "libc::strnlen"}
  std::strcmp: {rust: "libc::strcmp"}
  std::strncmp: {rust: "libc::strncmp"}
  std::strcasecmp: {rust: "libc::strcasecmp"}
  std::strncasecmp: {rust: "libc::strncasecmp"}
  std::strcpy: {rust: "libc::strcpy"}
  std::strncpy: {rust: "libc::strncpy"}
  std::strcat: {rust: "libc::strcat"}
  std::strncat: {rust: "libc::strncat"}
  std::strdup: {rust: "libc::strdup"}
  std::strtok: {rust: "libc::strtok"}
  std::strspn: {rust: "libc::strspn"}
  std::strcspn: {rust: "libc::strcspn"}
  std::strerror: {rust: "libc::strerror"}
  std::strchr: {rust: {call: "libc::strchr($0, $1) as $result"}}
  std::strrchr: {rust: {call: "libc::strrchr($0, $1) as $result"}}
  std::strstr: {rust: {call: "libc::strstr($0, $1) as $result"}}
  std::strpbrk: {rust: {call: "libc::strpbrk($0, $1) as $result"}}
  std::memchr: {rust: {call: "libc::memchr($0, $1, $2) as $result"}}

  # <ctype.h>
  std::isalnum: {rust: "libc::isalnum"}
  std::isalpha: {rust: "libc::isalpha"}
  std::isblank: {rust: "libc::isblank"}
  std::iscntrl: {rust: "libc::iscntrl"}
  std::isdigit: {rust: "libc::isdigit"}
  std::isgraph: {rust: "libc::isgraph"}
  std::islower: {rust: "libc::islower"}
  std::isprint: {rust: "libc::isprint"}
  std::ispunct: {rust: "libc::ispunct"}
  std::isspace: {rust: "libc::isspace"}
  std::isupper: {rust: "libc::isupper"}
  std::isxdigit: {rust: "libc::isxdigit"}
  std::tolower: {rust: "libc::tolower"}
  std::toupper: {rust: "libc::toupper"}

  # <errno.h>, <time.h> and <unistd.h>
  std::__errno_location: {rust: "libc::__errno_location"}
  std::time: {rust: "libc::time"}
  std::difftime: {rust: "libc::difftime"}
  std::sleep: {rust: "libc::sleep"}
  std::usleep: {rust: "libc::usleep"}
  std::getopt: {rust: "libc::getopt"}
  std::getpid: {rust: "libc::getpid"}
  std::sysconf: {rust: "libc::sysconf"}
  std::gettimeofday: {rust: "decuda::posix::gettimeofday"}
  std::clock_gettime: {rust: "decuda::posix::clock_gettime"}

  # <omp.h>. Code that asks about its team runs on one thread.
  std::omp_get_wtime: {rust: "decuda::openmp::wall_time"}
  std::omp_get_num_procs: {rust: "decuda::openmp::processor_count"}
  std::omp_get_thread_num: {rust: "decuda::openmp::thread_index"}
  std::omp_get_num_threads: {rust: "decuda::openmp::thread_count"}
  std::omp_get_max_threads: {rust: "decuda::openmp::thread_count"}
  std::omp_set_num_threads: {rust: "decuda::openmp::request"}
  std::omp_set_dynamic: {rust: "decuda::openmp::allow_fewer"}
