# Writes an OpenCL C file as a string literal, with the files that it includes in
# quotes inlined, once each:
#
#   cmake -DINPUT=x.cl -DOUTPUT=x.cl.inc -P decuda/embed.cmake
#
# CMake's strings do not hold every byte, so all text is kept as \xNN escapes.
cmake_minimum_required(VERSION 3.18)

if(NOT INPUT OR NOT OUTPUT)
  message(FATAL_ERROR "Usage: cmake -DINPUT=x.cl -DOUTPUT=x.cl.inc -P embed.cmake")
endif()
get_filename_component(INPUT "${INPUT}" ABSOLUTE)
get_filename_component(input_folder "${INPUT}" DIRECTORY)

function(escape hex result)
  string(REGEX REPLACE ".." "\\\\x\\0" escaped "${hex}")
  set(${result} "${escaped}" PARENT_SCOPE)
endfunction()

function(unescape escaped result)
  string(REGEX MATCHALL "x.." bytes "${escaped}")
  set(text "")
  foreach(byte IN LISTS bytes)
    math(EXPR code "0${byte}")
    string(ASCII ${code} letter)
    string(APPEND text "${letter}")
  endforeach()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# In pieces, since a replacement's time grows faster than its text.
function(read_escaped path result)
  file(SIZE "${path}" size)
  set(text "")
  foreach(offset RANGE 0 ${size} 4096)
    file(READ "${path}" hex OFFSET ${offset} LIMIT 4096 HEX)
    escape("${hex}" piece)
    string(APPEND text "${piece}")
  endforeach()
  # A byte order mark is allowed only at the start of the whole.
  if(text MATCHES "^\\\\xef\\\\xbb\\\\xbf")
    string(SUBSTRING "${text}" 12 -1 text)
  endif()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(write escaped)
  string(REPLACE "\\x0a" "\\n\"\n\"" lines "${escaped}")
  file(APPEND "${OUTPUT}.part" "${lines}")
endfunction()

function(write_line_mark line path)
  file(RELATIVE_PATH name "${input_folder}" "${path}")
  string(HEX "\n#line ${line} \"${name}\"" hex)
  escape("${hex}" mark)
  write("${mark}")
endfunction()

string(HEX "include" word)
escape("${word}" word)
string(REPLACE "\\" "\\\\" word "${word}")
set(blanks "(\\\\x20|\\\\x09)*")
# Any byte but a quote and a line feed.
set(letter "\\\\x[^02].|\\\\x2[^2]")
set(directive "\\\\x0a${blanks}\\\\x23${blanks}${word}${blanks}\\\\x22((${letter})+)\\\\x22")

function(embed path)
  set_property(GLOBAL PROPERTY "seen ${path}" TRUE)
  get_filename_component(folder "${path}" DIRECTORY)
  read_escaped("${path}" text)
  # So that every line starts with a line feed.
  set(text "\\x0a${text}")
  set(line 0)
  write_line_mark(1 "${path}")
  while(text MATCHES "${directive}")
    set(whole "${CMAKE_MATCH_0}")
    unescape("${CMAKE_MATCH_4}" name)
    string(FIND "${text}" "${whole}" start)
    string(LENGTH "${whole}" length)
    math(EXPR end "${start} + ${length}")
    string(SUBSTRING "${text}" 0 ${start} before)
    string(SUBSTRING "${text}" ${end} -1 text)
    write("${before}")
    string(REPLACE "\\x0a" "" joined "${before}")
    string(LENGTH "${joined}" length)
    math(EXPR line "${line} + (${start} - ${length}) / 4 + 1")

    get_filename_component(included "${name}" ABSOLUTE BASE_DIR "${folder}")
    get_property(seen GLOBAL PROPERTY "seen ${included}")
    if(NOT EXISTS "${included}")
      # It may lie in a branch that is not compiled.
      write("${whole}")
    elseif(seen)
      write("\\x0a")
    else()
      embed("${included}")
      # The first line feed would not end a line that ends in a backslash.
      write("\\x0a")
      write_line_mark(${line} "${path}")
      write("\\x0a")
    endif()
  endwhile()
  write("${text}")
endfunction()

# A build that is interrupted must not find half a file that looks new.
file(WRITE "${OUTPUT}.part" "\"")
embed("${INPUT}")
file(APPEND "${OUTPUT}.part" "\\n\"\n")
file(RENAME "${OUTPUT}.part" "${OUTPUT}")
