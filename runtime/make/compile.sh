#!/usr/bin/env bash
# Runs one compiler command of a Makefile, and adds what each migrated source
# needs. decuda.mk says what that is, and is the file to edit.
#
#   compile.sh ARGUMENT...                  where nvcc stood
#   compile.sh --host COMPILER ARGUMENT...  before a host compiler
#
# A host command that has nothing to do with the GPU runs as it is written.

# The lists of decuda.mk are split at their spaces, and are never patterns.
# shellcheck disable=SC2086
set -ef
support=$(CDPATH='' cd -P -- "${0%/*}" && pwd)
root=${support%/*}

run() {
  [[ -z $DECUDA_VERBOSE ]] || echo "+ $*" >&2
  "$@"
}

# make does not know that an object holds its source's .cl file.
touch_sources_of_newer_kernels() {
  local source
  sed -n 's/^DECUDA_SOURCES += \(.*\): kernels .*/\1/p' "$support/decuda.mk" |
    while IFS= read -r source; do
      source=$root/${source//\$\$/\$}
      [[ ! ${source%.cu}.cl -nt $source ]] || touch -c -r "${source%.cu}.cl" "$source"
    done
}

# Sets arguments. After -Xcompiler, a variable may have held several flags as one word.
split_joined_flags() {
  local word parts
  for word; do
    if [[ $word == -[fmOWgp]*[,\ ]-* && $word != -W[alp],* ]]; then
      IFS=', ' read -ra parts <<<"$word"
      arguments+=("${parts[@]}")
    elif [[ $word ]]; then
      arguments+=("$word")
    fi
  done
}

# Sorts the arguments into sources, compile_flags and link_line. The last keeps
# the order of the command, and link_places has each source's index in it.
read_arguments() {
  local language=none
  while (($#)); do
    case $1 in
    -ccbin=* | -odir=* | --compiler-bindir=* | --output-*=* | --dependency-*=*)
      set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
    -ccbin | --compiler-bindir) host_compiler=("$2") && shift ;;
    -odir | --output-directory) output_folder=$2 && shift ;;
    -o | --output-file) output=$2 && shift ;;
    -o?*) output=${1#-o} ;;
    -x) language=$2 && shift ;;
    -x?*) language=${1#-x} ;;
    -c | -S | -E | -M | -MM | -fsyntax-only) stage+=("$1") ;;
    --compile) stage+=(-c) ;;
    --generate-dependencies) stage+=(-M) ;;
    --generate-nonsystem-dependencies) stage+=(-MM) ;;
    --dependency-output) compile_flags+=(-MF "$2") && shift ;;
    --dependency-target-name) compile_flags+=(-MT "$2") && shift ;;
    -lib | --lib | -dlink | --device-link | -cuda | --cuda | -run | --run) action=${1##*-} ;;
    "$DECUDA_LIBS") links_runtime=1 ;;
    -[DIU] | -M[FQT] | -include | -imacros | -isystem | -iquote | -idirafter | -Xclang)
      compile_flags+=("$1" "$2") && shift ;;
    -[DIUM]* | -std=*) compile_flags+=("$1") ;;
    --std=*) compile_flags+=("${1#-}") ;;
    -[lLuzT] | -Xlinker) link_line+=("$1" "$2") && shift ;;
    -[lL]* | -Wl,* | -shared | --shared | -static* | -rdynamic | -pie | -no-pie | -s) link_line+=("$1") ;;
    --param | --sysroot | -isysroot | -target | -arch | -B)
      compile_flags+=("$1" "$2") && link_line+=("$1" "$2") && shift ;;
    -?* | @*) compile_flags+=("$1") && link_line+=("$1") ;;
    *)
      has_input=1
      if [[ $language != none || $1 =~ \.(cu|CU|c|C|cc|cp|cpp|cxx|c\+\+)$ ]]; then
        sources+=("$1") && languages+=("$language") && link_places+=("${#link_line[@]}")
      fi
      link_line+=("$1") ;;
    esac
    shift
  done
}

# Prints the path of a file from the root.
name_in_project() {
  local folder=.
  [[ $1 != */* ]] || folder=${1%/*}/
  folder=$(CDPATH='' cd -P -- "$folder" 2>/dev/null && pwd)/ || true
  printf '%s\n' "${folder#"$root"/}${1##*/}"
}

# Prints what decuda.mk says of a source: its kind, and then its flags.
entry_of() {
  local name entry
  name=$(name_in_project "$1")
  name="DECUDA_SOURCES += ${name//\$/\$\$}: "
  entry=$(grep -aF -- "$name" "$support/decuda.mk" | tail -n 1)
  entry=${entry#"$name"}
  [[ $entry || $1 != *.cu ]] || entry=$(sed -n 's/^DECUDA_SOURCES += \*\.cu: //p' "$support/decuda.mk")
  printf '%s\n' "${entry%$'\r'}"
}

# Prints the flags of an entry, with the lists that they name.
expand_lists() {
  local word
  for word; do
    [[ ! $word =~ ^\$\(([A-Z_]+)\)$ ]] || word=${!BASH_REMATCH[1]}
    printf '%s ' "$word"
  done
}

# A C file's GPU code has become C++. If an option of the project has switched
# that code off, the file is still C.
is_still_c() {
  local flags=() skip='' flag
  for flag in "${compile_flags[@]}"; do
    case $skip$flag in
    -M[FQT]) skip=value ;;
    -M* | -Wp,-M* | value*) skip='' ;;
    *) flags+=("$flag") ;;
    esac
  done
  "${host_compiler[@]}" "${flags[@]}" -Werror=implicit-function-declaration -fsyntax-only -xc "$1" &>/dev/null
}

# Whether a host compiler's link has objects of migrated sources.
links_gpu_code() {
  [[ -z $links_runtime ]] || return 0
  local item
  for item in "${link_line[@]}"; do
    [[ $item != *.[oa] ]] || ! grep -qasE '_ZN6decuda|__hipRegisterFatBinary|_ZN4sycl' -- "$item" || return 0
  done
  return 1
}

# Prints the entry of a source, unless the command can compile it as it is.
choose_entry() {
  local entry
  entry=$(entry_of "$1")
  [[ -z $entry || $role == nvcc || $1 != *.c ]] || ! is_still_c "$1" || entry=''
  printf '%s\n' "$entry"
}

has_openmp() {
  printf '#include <omp.h>\nint main() { return omp_get_max_threads(); }\n' >"$scratch/openmp.cpp"
  "${gpu_compiler[@]}" -fopenmp "$scratch/openmp.cpp" -o "$scratch/openmp" &>/dev/null
}

# Sets adapted to the project's flags, as they suit the GPU's compiler.
adapt_flags() {
  adapted=()
  local flag
  for flag; do
    case $flag in
    # nvcc kept these from the kernels.
    -Ofast) adapted+=(-O3) ;;
    -ffast-math | -funsafe-math-optimizations | -ffinite-math-only) ;;
    # The source's own flags name a standard that the support code takes.
    -std=c[0-9]* | -std=gnu[0-9]* | -std=*++98 | -std=*++0[3x] | -std=*++1[14y] | -ansi) ;;
    -fopenmp)
      if has_openmp; then
        adapted+=("$flag")
      else
        echo "${gpu_compiler[*]} has no OpenMP: host loops in its sources run on one thread" >&2
        lacks_openmp=1
      fi ;;
    # The GPU's compiler links it, and may do so statically.
    -lstdc++) ;;
    *) adapted+=("$flag") ;;
    esac
  done
}

make_build_folder() {
  mkdir -p "$1"
  [[ -e $support/build/.gitignore ]] || echo '*' >"$support/build/.gitignore"
}

# Makes the source's .cl file a string, and adds the flag that finds it.
embed_kernels() {
  local kernels folder string
  kernels=$(name_in_project "${1%.cu}.cl")
  folder=$support/build/$kernels
  string=$folder/${kernels##*/}.inc
  make_build_folder "$folder"
  LC_ALL=C DECUDA_INPUT=$root/$kernels awk -f "$support/embed.awk" >"$string.$$"
  # Another object of the same source may depend on it.
  if cmp -s "$string.$$" "$string"; then rm "$string.$$"; else mv -f "$string.$$" "$string"; fi
  adapted+=("-I$folder")
}

# The compiler reads the C++ library after its -D flags, where nvcc read it
# before. So a macro such as `count` goes into a header.
delay_macros() {
  local kept=() text='' flag header
  for flag in "${adapted[@]}"; do
    if [[ $flag =~ ^-D([a-z][a-z0-9_]*|T)(=(.*))?$ ]]; then
      [[ ${BASH_REMATCH[2]} ]] && flag=${BASH_REMATCH[3]} || flag=1
      text+="#define ${BASH_REMATCH[1]} $flag"$'\n'
    else
      kept+=("$flag")
    fi
  done
  [[ $text ]] || return 0
  make_build_folder "$support/build"
  header=$support/build/macros-$(cksum <<<"$text" | tr ' ' -).h
  [[ -e $header ]] || { printf %s "$text" >"$header.$$" && mv -f "$header.$$" "$header"; }
  adapted=("--include=$header" "${kept[@]}")
}

# Compiles the source of this index. The other arguments name the stage and the output.
compile_source() {
  local source=${sources[$1]} language=${languages[$1]} kind own flag
  read -r kind own <<<"${entries[$1]}"
  own=$(expand_lists $own)
  shift
  if [[ $kind == gpu || $kind == kernels ]]; then
    adapt_flags "${compile_flags[@]}"
    [[ $kind != kernels ]] || embed_kernels "$source"
    [[ -z $DECUDA_DELAYS_MACROS ]] || delay_macros
    run "${gpu_compiler[@]}" $DECUDA_DEFAULT_FLAGS $DECUDA_COMPILE_FLAGS $DECUDA_CXX_FLAGS $own \
      "${adapted[@]}" $DECUDA_LAST_FLAGS "${found_flags[@]}" "-idirafter$support/serial" "$@" "$source"
    return
  fi
  local compiler=("${host_compiler[@]}") flags=("${compile_flags[@]}")
  if [[ $role == nvcc && $source == *.c && $language == none ]]; then
    language=c flags=()
    for flag in "${compile_flags[@]}"; do
      [[ $flag == -std=*++* ]] || flags+=("$flag")
    done
  fi
  [[ $language == none ]] || flags+=("-x$language")
  [[ -z $kind ]] || compiler+=("${found_flags[@]}")
  run "${compiler[@]}" ${kind:+$DECUDA_COMPILE_FLAGS} $own "${flags[@]}" "$@" "$source"
}

# find_file PREFIX... -- PATH...: prints the first path that is under a prefix.
find_file() {
  local prefixes prefix path
  IFS=: read -ra prefixes <<<"$DECUDA_PREFIX_PATH"
  while [[ $1 != -- ]]; do
    prefixes+=("$1") && shift
  done
  for prefix in "${prefixes[@]}" /usr/local /usr; do
    for path in "${@:2}"; do
      [[ -z $prefix || ! -e $prefix/$path ]] || { printf '%s\n' "$prefix/$path" && return; }
    done
  done
  return 1
}

# find_library PREFIX... -- FILE
find_library() {
  find_file "${@:1:$#-1}" {lib,lib64,"lib/$(uname -m)-linux-gnu"}"/${!#}"
}

# Links the support code's tuned_NAME.cpp, compiled with these flags. As an
# archive, it goes only into the programs that call it.
add_tuned_library() {
  local source=$support/tuned_$1.cpp archive
  found_flags+=("-DDECUDA_HAS_TUNED_${1^^}")
  ((${#stage[@]} == 0)) || return 0
  archive=$support/build/libtuned_$1-$(cksum <<<"${gpu_compiler[*]} $*" | tr ' ' -).a
  if [[ ! $archive -nt $source ]]; then
    make_build_folder "$support/build"
    run "${gpu_compiler[@]}" -std=c++17 -fPIC -w $DECUDA_COMPILE_FLAGS "${@:2}" -c "$source" -o "$scratch/tuned_$1.o"
    ar rcs "$archive.$$" "$scratch/tuned_$1.o"
    mv -f "$archive.$$" "$archive"
  fi
  found_libraries+=("$archive")
}

say_at_link() {
  ((${#stage[@]})) || echo "$*" >&2
}

archive_objects() {
  local objects=() item
  for item in "${link_line[@]}"; do
    [[ $item == -* || ! -f $item ]] || objects+=("$item")
  done
  rm -f "${output:=a.a}"
  run ar qcs "$output" "${objects[@]}"
}

link_product() {
  adapt_flags "${link_line[@]}"
  # Objects from the host's compiler may still need it.
  [[ -z $lacks_openmp ]] || adapted+=(-lgomp)
  [[ " ${link_line[*]} " == *-shared\ * ]] || DECUDA_LINK_FLAGS+=" $DECUDA_PROGRAM_FLAGS"
  # nvcc linked these by itself.
  run "${gpu_compiler[@]}" "${adapted[@]}" ${output:+-o "$output"} $DECUDA_LINK_FLAGS \
    "${found_libraries[@]}" -pthread -ldl
}

choose_gpu_compiler() {
  read -ra gpu_compiler <<<"$DECUDA_COMPILER"
  if [[ -z $DECUDA_COMPILER ]]; then
    [[ ${host_compiler[*]} == *++* ]] && gpu_compiler=("${host_compiler[@]}") || gpu_compiler=(c++)
  fi
  if ! compiler_prefix=$(command -v "${gpu_compiler[-1]}" || command -v "${gpu_compiler[0]}"); then
    echo "${gpu_compiler[0]} is not on the PATH. Install it, or run make with DECUDA_COMPILER=PATH." >&2
    exit 127
  fi
  compiler_prefix=${compiler_prefix%/*}/..
  # MPI's wrappers add their flags to the compiler that these name.
  [[ ${host_compiler[-1]##*/} != mpi* || ${gpu_compiler[-1]##*/} == mpi* ]] ||
    gpu_compiler=(env {OMPI,MPICH,I_MPI}_{CC,CXX}"=${gpu_compiler[*]}" "${host_compiler[@]}")
}

role=nvcc
read -ra host_compiler <<<"${DECUDA_HOST_COMPILER:-c++}"
case $1 in
--prepare)
  # A patch or an archive may have lost the mode.
  [[ -x $0 ]] || chmod +x "$0"
  touch_sources_of_newer_kernels
  exit ;;
-V | --version)
  # Makefiles choose their flags by it, so this says what it said when recorded.
  printf '%s\n' "This is not nvcc" "It stands where nvcc stood, for sources that were written for" "" \
    "Cuda compilation tools, release 13.0, V13.0.88" "Build cuda_13.0.r13.0/compiler.0_0"
  exit ;;
--host)
  role=host && shift
  [[ ! $1 -ef $0 ]] || exec "$@"
  written=("$@") host_compiler=()
  while [[ ${1##*/} =~ ^(s?ccache|distcc)$ ]]; do
    host_compiler+=("$1") && shift
  done
  host_compiler+=("$1") && shift ;;
esac

arguments=() sources=() languages=() link_places=() entries=() compile_flags=() link_line=() stage=()
found_flags=() found_libraries=()
output='' output_folder='' action='' has_input='' links_runtime='' lacks_openmp='' uses_gpu=''
split_joined_flags "$@"
read_arguments "${arguments[@]}"
[[ $has_input || $role == host ]] || exec "${host_compiler[@]}" "$@"
[[ $action != cuda ]] || stage=(-E)

for source in "${sources[@]}"; do
  entries+=("$(choose_entry "$source")")
  [[ -z ${entries[-1]} ]] || uses_gpu=1
done
[[ $role == nvcc || $uses_gpu ]] || { ((${#stage[@]} == 0)) && links_gpu_code; } || exec "${written[@]}"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
choose_gpu_compiler
# shellcheck source=/dev/null
source "$support/toolchain.sh"

if [[ $action == *link ]]; then
  # Device code is linked with the program, so nvcc's step for that has nothing to do.
  run "${host_compiler[@]}" -xc++ -c /dev/null -o "${output:-a_dlink.o}"
elif ((${#stage[@]})); then
  for index in "${!sources[@]}"; do
    name=${sources[index]##*/} written_to=$output
    [[ $output || $action != cuda ]] || written_to=${output_folder:-.}/$name.cpp.ii
    [[ $written_to || -z $output_folder || ${stage[*]} != -c ]] || written_to=$output_folder/${name%.*}.o
    compile_source "$index" "${stage[@]}" ${written_to:+-o "$written_to"}
  done
else
  for index in "${!sources[@]}"; do
    name=${sources[index]##*/}
    link_line[link_places[index]]=$scratch/$index-${name%.*}.o
    compile_source "$index" -c -o "${link_line[link_places[index]]}"
  done
  if [[ $action == lib ]]; then archive_objects; else link_product; fi
  [[ $action != run ]] || "$(realpath -- "${output:-a.out}")"
fi
