# shellcheck shell=bash
# What quickstart, lint and test/run share. Source it from the repository's root.

# Where toolchains that are not Debian packages go.
toolchains=${DECUDA_TOOLCHAINS:-${XDG_CACHE_HOME:-$HOME/.cache}/decuda-toolchains}

build_folder=build

say() { printf '== %s\n' "$*" >&2; }

have() { command -v "$1" >/dev/null; }

# install_packages NAME...: installs the Debian packages that are missing.
install_packages() {
  local name missing=() as_root=()
  for name in "$@"; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$name" 2>/dev/null) == installed ]] ||
      missing+=("$name")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  if ! have apt-get || ! have "${as_root[0]:-env}"; then
    say "Cannot install these Debian packages here: ${missing[*]}"
    return 1
  fi
  say "Installing ${missing[*]}"
  mkdir -p build
  # Linters install side by side, and apt takes one at a time.
  (
    flock 9
    if [[ -z $(find build -maxdepth 1 -name apt-updated -mmin -60) ]]; then
      "${as_root[@]}" apt-get update -qq || exit
      touch build/apt-updated
    fi
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
  ) 9>build/apt-lock
}

# use_suite FOLDER SUITE: prints apt's options for another suite of the system's own mirror.
# Its lists stay in FOLDER, so the system's packages are not touched.
use_suite() {
  local mirror options=(-o "Dir::Etc::SourceList=$1/sources.list" -o "Dir::Etc::SourceParts=$1/none"
    -o "Dir::State::Lists=$1/lists" -o "Dir::State::status=$1/status" -o "Dir::Cache=$1/cache")
  # shellcheck disable=SC2016 # apt expands it.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
  mkdir -p "$1"/{none,lists/partial,cache} && touch "$1/status"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $2 main" \
    >"$1/sources.list"
  apt-get update -qq -o APT::Sandbox::User=root "${options[@]}" >&2 && printf '%s\n' "${options[@]}"
}

# unpack_packages FOLDER NAME[/SUITE]...: unpacks Debian packages without what they depend on.
unpack_packages() {
  local folder=$1 file options=()
  shift
  [[ $(cat "$folder/.specs" 2>/dev/null) == "$*" ]] && return
  have apt-get || return
  say "Unpacking $* in $folder"
  rm -rf "$folder" && mkdir -p "$folder"
  [[ $1 != */* ]] || mapfile -t options < <(use_suite "$folder/apt" "${1#*/}")
  (cd "$folder" && apt-get download -qq -o APT::Sandbox::User=root "${options[@]}" "$@") || return
  rm -rf "$folder/apt"
  for file in "$folder"/*.deb; do
    dpkg-deb -x "$file" "$folder" && rm "$file" || return
  done
  echo "$*" >"$folder/.specs"
}

# install_conda PREFIX SPEC...: makes a conda-forge environment, unless it exists.
install_conda() {
  local prefix=$1 client
  shift
  [[ $(cat "$prefix/.specs" 2>/dev/null) == "$*" ]] && return
  for client in micromamba mamba conda; do
    have "$client" || continue
    say "Installing $* in $prefix"
    rm -rf "$prefix"
    "$client" create -q -y -p "$prefix" --override-channels -c conda-forge "$@" >&2 &&
      echo "$*" >"$prefix/.specs"
    return
  done
  say "Cannot install $* without micromamba, mamba or conda"
  return 1
}

# missing PROGRAM
missing() {
  if [[ ${CI:-} == true ]]; then
    say "$1 is missing, and CI skips nothing"
    exit 1
  fi
  say "$1 is missing; what needs it will be skipped"
}

# find_toolchain VARIABLE PROGRAM FOLDER SPEC...: exports the prefix that holds bin/PROGRAM.
find_toolchain() {
  local variable=$1 program=$2 prefix=$toolchains/$3
  shift 3
  if [[ -n ${!variable:-} ]]; then
    [[ -x ${!variable}/bin/$program ]] && return
    say "$variable is ${!variable}, which has no bin/$program"
    exit 1
  elif install_conda "$prefix" "$@"; then
    export "$variable=$prefix"
  else
    missing "$program"
  fi
}

find_dpcpp() {
  if [[ -n ${DECUDA_DPCPP_PATH:-} ]] || ! have icpx; then
    find_toolchain DECUDA_DPCPP_PATH icpx dpcpp-2025.3.2 \
      dpcpp_linux-64=2025.3.2 intel-opencl-rt=2025.3.2
  fi
}

# The cuda feature compiles Rust's core library for the GPU, from rust-src.
find_rust() {
  find_toolchain DECUDA_RUST_PATH cargo rust-1.95.0 rust=1.95.0 rust-src=1.95.0
}

# Installing hipSPARSE would bring rocSPARSE's 1.3 GB of kernels, which no test runs.
find_rocm_libraries() {
  local folder=$toolchains/rocm-libraries
  [[ -z ${DECUDA_ROCM_LIBRARIES:-} ]] || return 0
  if unpack_packages "$folder" libhiprand{1,-dev} librocrand{1,-dev} libhipsparse{0,-dev} \
    librocm-smi-dev; then
    export DECUDA_ROCM_LIBRARIES=$folder/usr
  else
    missing "hipRAND, hipSPARSE or ROCm SMI"
  fi
}

# Clang 22 compiles with these, since ROCm 7's hipcc needs a newer glibc.
find_newest_rocm() {
  local folder=$toolchains/rocm-7
  [[ -z ${DECUDA_NEWEST_ROCM:-} ]] || return 0
  if unpack_packages "$folder" {rocm-device-libs-22,libamdhip64-{7,dev}}/experimental \
    lib{hipblas{,-common},hipfft,hiprand,rocrand,rocthrust,hipcub,rocprim}-dev/experimental \
    lib{hipsolver,hipsparse,rccl}-dev/experimental; then
    export DECUDA_NEWEST_ROCM=$folder/usr
  else
    missing "ROCm 7"
  fi
}

# CLBlast for the system, and oneMKL and VkFFT in a prefix. conda-forge's oneMKL does not solve with DPC++.
find_tuned_libraries() {
  local folder=$toolchains/tuned wheels=({mkl,mkl-include,onemkl-sycl-{include,blas,dft}}'==2025.3.1')
  [[ -z ${DECUDA_TUNED_LIBRARIES:-} ]] || return 0
  if install_packages libclblast-dev python3-venv &&
    unpack_packages "$folder" libvkfft-dev/bookworm-backports && python3 -m venv "$folder/usr" &&
    "$folder/usr/bin/pip" install -q --no-deps --no-cache-dir "${wheels[@]}"; then
    export DECUDA_TUNED_LIBRARIES=$folder/usr
  else
    missing "oneMKL, CLBlast or VkFFT"
  fi
}

# configure [CMAKE OPTION]...: sets up build/, and keeps the choices of one that exists.
configure() {
  local first=()
  install_packages cmake ninja-build clang-22 lld-22 libclang-22-dev \
    libclang-cpp22-dev llvm-22-dev libyaml-cpp-dev nlohmann-json3-dev libzstd-dev ||
    say "Going on with the Clang 22, yaml-cpp and nlohmann/json that CMake finds"
  if [[ ! -e $build_folder/CMakeCache.txt ]]; then
    first+=(-DCMAKE_UNITY_BUILD=ON)
    ! have ninja || first+=(-G Ninja)
    ! have ld.lld-22 || first+=(-DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld-22)
    ! have clang++-22 ||
      first+=(-DCMAKE_C_COMPILER=clang-22 -DCMAKE_CXX_COMPILER=clang++-22)
  fi
  cmake -S . -B "$build_folder" --log-level=WARNING "${first[@]}" "$@"
}

job_count() { echo "${DECUDA_JOBS:-$(nproc)}"; }

# build TARGET...
build() {
  say "Building $*"
  cmake --build "$build_folder" -j "$(job_count)" --target "$@"
}
