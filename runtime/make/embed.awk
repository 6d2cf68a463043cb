# Prints an OpenCL C file as a string literal, with the files that it includes in
# quotes inlined, once each:
#
#   LC_ALL=C DECUDA_INPUT=/path/to/x.cl awk -f decuda/embed.awk > x.cl.inc

function print_line(text) {
  gsub(/[\\"?]/, "\\\\&", text)
  gsub(/\r/, "\\r", text)
  print "\"" text "\\n\""
}

function without_dots(path) {
  while (sub(/\/\.\//, "/", path) || sub(/\/[^\/]+\/\.\.\//, "/", path)) {
  }
  return path
}

function is_readable(path,    line, result) {
  result = (getline line < path) >= 0
  close(path)
  return result
}

# Name is what the OpenCL compiler's messages call the file.
function embed(path, name,    folder, line, number, parts, included) {
  seen[path] = 1
  folder = path
  sub(/[^\/]*$/, "", folder)
  print_line("#line 1 \"" name "\"")
  while ((getline line < path) > 0) {
    # A byte order mark is allowed only at the start of the whole.
    if (++number == 1)
      sub(/^\357\273\277/, "", line)
    if (line !~ /^[ \t]*#[ \t]*include[ \t]*"[^"]+"/) {
      print_line(line)
      continue
    }
    split(line, parts, "\"")
    included = without_dots(parts[2] ~ /^\// ? parts[2] : folder parts[2])
    if (included in seen) {
      print_line("")
    } else if (is_readable(included)) {
      embed(included, parts[2])
      # Its last line may end in a backslash.
      print_line("")
      print_line("#line " (number + 1) " \"" name "\"")
    } else {
      # It may lie in a branch that is not compiled.
      print_line(line)
    }
  }
  close(path)
}

BEGIN {
  input = name = ENVIRON["DECUDA_INPUT"]
  if (!is_readable(input)) {
    print "cannot read " input > "/dev/stderr"
    exit 1
  }
  sub(/.*\//, "", name)
  embed(input, name)
}
