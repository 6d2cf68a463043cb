# <iostream>, <fstream>, <sstream> and <iomanip>. The operators << and >> that
# are not members are in std-operators.yaml.
schema: 1
family: standard-library

types:
  std::ios_base: &stream {rust: "decuda::io::Stream"}
  std::basic_ios: *stream
  std::basic_istream: *stream
  std::basic_ostream: *stream
  std::basic_iostream: *stream
  std::basic_ifstream: *stream
  std::basic_ofstream: *stream
  std::basic_fstream: *stream
  std::basic_istringstream: *stream
  std::basic_ostringstream: *stream
  std::basic_stringstream: *stream
  std::basic_streambuf: *stream
  std::basic_filebuf: *stream
  std::basic_stringbuf: *stream
  std::_Setw: &setting {rust: "decuda::io::Setting"}
  std::_Setprecision: *setting
  std::_Setfill: *setting
  std::_Setbase: *setting
  std::_Setiosflags: *setting
  std::_Resetiosflags: *setting
  std::_Ios_Fmtflags: {rust: i32}
  std::_Ios_Openmode: {rust: i32}
  std::_Ios_Iostate: {rust: i32}
  std::_Ios_Seekdir: {rust: i32}
  std::fpos: {rust: i64}

variables:
  std::cin: {rust: "decuda::io::cin()"}
  std::cout: {rust: "decuda::io::cout()"}
  std::cerr: {rust: "decuda::io::cerr()"}
  std::clog: {rust: "decuda::io::clog()"}

constants:
  std::ios_base::boolalpha: {rust: "decuda::io::BOOLALPHA"}
  std::ios_base::dec: {rust: "decuda::io::DEC"}
  std::ios_base::fixed: {rust: "decuda::io::FIXED"}
  std::ios_base::hex: {rust: "decuda::io::HEX"}
  std::ios_base::internal: {rust: "decuda::io::INTERNAL"}
  std::ios_base::left: {rust: "decuda::io::LEFT"}
  std::ios_base::oct: {rust: "decuda::io::OCT"}
  std::ios_base::right: {rust: "decuda::io::RIGHT"}
  std::ios_base::scientific: {rust: "decuda::io::SCIENTIFIC"}
  std::ios_base::showbase: {rust: "decuda::io::SHOWBASE"}
  std::ios_base::showpoint: {rust: "decuda::io::SHOWPOINT"}
  std::ios_base::showpos: {rust: "decuda::io::SHOWPOS"}
  std::ios_base::skipws: {rust: "decuda::io::SKIPWS"}
  std::ios_base::unitbuf: {rust: "decuda::io::UNITBUF"}
  std::ios_base::uppercase: {rust: "decuda::io::UPPERCASE"}
  std::ios_base::adjustfield: {rust: "decuda::io::ADJUSTFIELD"}
  std::ios_base::basefield: {rust: "decuda::io::BASEFIELD"}
  std::ios_base::floatfield: {rust: "decuda::io::FLOATFIELD"}
  std::ios_base::app: {rust: "decuda::io::APPEND"}
  std::ios_base::ate: {rust: "decuda::io::AT_END"}
  std::ios_base::binary: {rust: "decuda::io::BINARY"}
  std::ios_base::in: {rust: "decuda::io::IN"}
  std::ios_base::out: {rust: "decuda::io::OUT"}
  std::ios_base::trunc: {rust: "decuda::io::TRUNCATE"}
  std::ios_base::goodbit: {rust: "decuda::io::GOOD"}
  std::ios_base::badbit: {rust: "decuda::io::BAD"}
  std::ios_base::eofbit: {rust: "decuda::io::EOF"}
  std::ios_base::failbit: {rust: "decuda::io::FAIL"}
  std::ios_base::beg: {rust: "decuda::io::BEGIN"}
  std::ios_base::cur: {rust: "decuda::io::CURRENT"}
  std::ios_base::end: {rust: "decuda::io::END"}

members:
  std::basic_ifstream::basic_ifstream:
    rust:
      call: "decuda::io::Stream::file(decuda::io::IN, &$0, $1)"
      cases:
        - {when: {args: 0}, call: "decuda::io::Stream::closed(decuda::io::IN)"}
        - {when: {params: '^const char \*'}, call: "decuda::io::Stream::file(decuda::io::IN, decuda::string::from_c($0), $1)"}
        - {when: {params: "&&$"}, call: "$own0"}
  std::basic_ofstream::basic_ofstream:
    rust:
      call: "decuda::io::Stream::file(decuda::io::OUT, &$0, $1)"
      cases:
        - {when: {args: 0}, call: "decuda::io::Stream::closed(decuda::io::OUT)"}
        - {when: {params: '^const char \*'}, call: "decuda::io::Stream::file(decuda::io::OUT, decuda::string::from_c($0), $1)"}
        - {when: {params: "&&$"}, call: "$own0"}
  std::basic_fstream::basic_fstream:
    rust:
      call: "decuda::io::Stream::file(0, &$0, $1)"
      cases:
        - {when: {args: 0}, call: "decuda::io::Stream::closed(0)"}
        - {when: {params: '^const char \*'}, call: "decuda::io::Stream::file(0, decuda::string::from_c($0), $1)"}
        - {when: {params: "&&$"}, call: "$own0"}
  std::basic_ifstream::open: &open
    rust:
      call: "$this.open(&$0, $1)"
      cases:
        - {when: {params: '^const char \*'}, call: "$this.open(decuda::string::from_c($0), $1)"}
  std::basic_ofstream::open: *open
  std::basic_fstream::open: *open
  std::basic_ifstream::is_open: {rust: is_open}
  std::basic_ofstream::is_open: {rust: is_open}
  std::basic_fstream::is_open: {rust: is_open}
  std::basic_ifstream::close: {rust: close}
  std::basic_ofstream::close: {rust: close}
  std::basic_fstream::close: {rust: close}

  std::basic_istringstream::basic_istringstream:
    rust:
      call: "decuda::io::Stream::in_memory(&$0, $1 | decuda::io::IN)"
      cases:
        - {when: {args: 0}, call: "decuda::io::Stream::empty(decuda::io::IN)"}
        - {when: {args: 1, params: basic_string}, call: "decuda::io::Stream::in_memory(&$0, decuda::io::IN)"}
        - {when: {params: "^std::_Ios_Openmode"}, call: "decuda::io::Stream::empty($0 | decuda::io::IN)"}
        - {when: {params: "&&$"}, call: "$own0"}
  std::basic_ostringstream::basic_ostringstream:
    rust:
      call: "decuda::io::Stream::in_memory(&$0, $1 | decuda::io::OUT)"
      cases:
        - {when: {args: 0}, call: "decuda::io::Stream::empty(decuda::io::OUT)"}
        - {when: {args: 1, params: basic_string}, call: "decuda::io::Stream::in_memory(&$0, decuda::io::OUT)"}
        - {when: {params: "^std::_Ios_Openmode"}, call: "decuda::io::Stream::empty($0 | decuda::io::OUT)"}
        - {when: {params: "&&$"}, call: "$own0"}
  std::basic_stringstream::basic_stringstream:
    rust:
      call: "decuda::io::Stream::in_memory(&$0, $1)"
      cases:
        - {when: {args: 0}, call: "decuda::io::Stream::empty(decuda::io::IN | decuda::io::OUT)"}
        - {when: {params: "^std::_Ios_Openmode"}, call: "decuda::io::Stream::empty($0)"}
        - {when: {params: "&&$"}, call: "$own0"}
  std::basic_istringstream::str: &contents
    rust: {name: contents, cases: [{when: {args: 1}, call: "$this.set_contents(&$0)"}]}
  std::basic_ostringstream::str: *contents
  std::basic_stringstream::str: *contents

  std::basic_ios::rdbuf: &buffer
    rust:
      unsupported: A stream keeps its own buffer in Rust
      hint: Pass the other stream by reference instead
      cases:
        - {when: {args: 0}, call: "$ptrthis as $result"}
  std::basic_ifstream::rdbuf: *buffer
  std::basic_ofstream::rdbuf: *buffer
  std::basic_fstream::rdbuf: *buffer
  std::basic_istringstream::rdbuf: *buffer
  std::basic_ostringstream::rdbuf: *buffer
  std::basic_stringstream::rdbuf: *buffer
  std::basic_ios::good: {rust: good}
  std::basic_ios::eof: {rust: eof}
  std::basic_ios::fail: {rust: fail}
  std::basic_ios::bad: {rust: bad}
  std::basic_ios::operator!: {rust: fail}
  std::basic_ios::operator bool: {rust: ok}
  std::basic_ios::rdstate: {rust: state}
  std::basic_ios::setstate: {rust: set_state}
  std::basic_ios::clear: {rust: clear}
  std::basic_ios::exceptions: {rust: {name: exceptions, cases: [{when: {args: 1}, name: set_exceptions}]}}
  std::basic_ios::fill: {rust: {name: fill, cases: [{when: {args: 1}, name: set_fill}]}}
  std::ios_base::flags: {rust: {name: flags, cases: [{when: {args: 1}, name: set_flags}]}}
  std::ios_base::width: {rust: {name: width, cases: [{when: {args: 1}, name: set_width}]}}
  std::ios_base::precision: {rust: {name: precision, cases: [{when: {args: 1}, name: set_precision}]}}
  std::ios_base::setf: {rust: {name: add_flags, cases: [{when: {args: 2}, name: set_field}]}}
  std::ios_base::unsetf: {rust: remove_flags}
  # Streams always go through C's files.
  std::ios_base::sync_with_stdio: {rust: {call: "true"}}

  std::basic_ostream::operator<<:
    rust:
      name: put
      cases:
        - {when: &manipulator {params: '\(\*\)'}, call: "$this.put($name0)"}
        - {when: {params: streambuf}, name: write_rest_of}
  std::basic_ostream::put: {rust: write_char}
  std::basic_ostream::write: {rust: write}
  std::basic_ostream::flush: {rust: flush}
  std::basic_ostream::tellp: {rust: {call: "$this.tell(decuda::io::OUT)"}}
  std::basic_ostream::seekp:
    rust:
      call: "$this.seek(decuda::io::OUT, $0, $1)"
      cases:
        - {when: {args: 1}, call: "$this.seek(decuda::io::OUT, $0, decuda::io::BEGIN)"}

  std::basic_istream::operator>>:
    rust:
      call: "$this.scan(&mut $0)"
      cases:
        - {when: *manipulator, call: "$this.put($name0)"}
  std::basic_istream::read: {rust: read}
  std::basic_istream::gcount: {rust: last_read}
  std::basic_istream::peek: {rust: peek}
  std::basic_istream::putback: {rust: put_back}
  std::basic_istream::get:
    rust:
      unsupported: Only single characters are read this way in Rust
      hint: Use getline
      cases:
        - {when: {args: 0}, name: get}
        - {when: {params: "^char &$"}, call: "$this.get_into(&mut $0)"}
  std::basic_istream::getline:
    rust:
      name: read_until_into
      cases:
        - {when: {args: 2}, call: "$this.read_until_into($0, $1, b'\\n' as i8)"}
  std::basic_istream::ignore:
    rust:
      name: ignore
      cases:
        - {when: {args: 0}, call: "$this.ignore(1, libc::EOF)"}
        - {when: {args: 1}, call: "$this.ignore($0, libc::EOF)"}
  std::basic_istream::tellg: {rust: {call: "$this.tell(decuda::io::IN)"}}
  std::basic_istream::seekg:
    rust:
      call: "$this.seek(decuda::io::IN, $0, $1)"
      cases:
        - {when: {args: 1}, call: "$this.seek(decuda::io::IN, $0, decuda::io::BEGIN)"}

  std::fpos::fpos: {rust: {call: "$0", cases: [{when: {args: 0}, call: "0i64"}]}}
  std::fpos::operator long: {rust: {call: "$this"}}
  std::fpos::operator+: {rust: {call: "$this + $0"}}
  std::fpos::operator-: {rust: {call: "$this - $0"}}

functions:
  std::getline:
    rust:
      call: "$0.read_line(&mut $1)"
      cases:
        - {when: {params: '^char \*\*'}, call: "libc::getline($0, $1, $2) as i64"}
        - {when: {args: 3}, call: "$0.read_until(&mut $1, $2)"}
  std::setw: {rust: "decuda::io::Setting::Width"}
  std::setprecision: {rust: "decuda::io::Setting::Precision"}
  std::setfill: {rust: "decuda::io::Setting::Fill"}
  std::setbase: {rust: "decuda::io::Setting::Base"}
  std::setiosflags: {rust: "decuda::io::Setting::AddFlags"}
  std::resetiosflags: {rust: "decuda::io::Setting::RemoveFlags"}
  std::endl: {rust: {name: "decuda::io::ENDL", call: "$0.put(decuda::io::ENDL)"}}
  std::ends: {rust: {name: "decuda::io::ENDS", call: "$0.put(decuda::io::ENDS)"}}
  std::flush: {rust: {name: "decuda::io::FLUSH", call: "$0.put(decuda::io::FLUSH)"}}
  std::ws: {rust: {name: "decuda::io::SKIP_SPACE", call: "$0.put(decuda::io::SKIP_SPACE)"}}
  std::dec: {rust: "decuda::io::USE_DEC"}
  std::hex: {rust: "decuda::io::USE_HEX"}
  std::oct: {rust: "decuda::io::USE_OCT"}
  std::fixed: {rust: "decuda::io::USE_FIXED"}
  std::scientific: {rust: "decuda::io::USE_SCIENTIFIC"}
  std::hexfloat: {rust: "decuda::io::USE_HEXFLOAT"}
  std::defaultfloat: {rust: "decuda::io::USE_DEFAULTFLOAT"}
  std::left: {rust: "decuda::io::USE_LEFT"}
  std::right: {rust: "decuda::io::USE_RIGHT"}
  std::internal: {rust: "decuda::io::USE_INTERNAL"}
  std::boolalpha: {rust: "decuda::io::USE_BOOLALPHA"}
  std::noboolalpha: {rust: "decuda::io::NO_BOOLALPHA"}
  std::showbase: {rust: "decuda::io::USE_SHOWBASE"}
  std::noshowbase: {rust: "decuda::io::NO_SHOWBASE"}
  std::showpoint: {rust: "decuda::io::USE_SHOWPOINT"}
  std::noshowpoint: {rust: "decuda::io::NO_SHOWPOINT"}
  std::showpos: {rust: "decuda::io::USE_SHOWPOS"}
  std::noshowpos: {rust: "decuda::io::NO_SHOWPOS"}
  std::skipws: {rust: "decuda::io::USE_SKIPWS"}
  std::noskipws: {rust: "decuda::io::NO_SKIPWS"}
  std::unitbuf: {rust: "decuda::io::USE_UNITBUF"}
  std::nounitbuf: {rust: "decuda::io::NO_UNITBUF"}
  std::uppercase: {rust: "decuda::io::USE_UPPERCASE"}
  std::nouppercase: {rust: "decuda::io::NO_UPPERCASE"}
