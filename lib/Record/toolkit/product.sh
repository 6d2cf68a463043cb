#!/bin/sh
# @MARK@
# This takes the place of an object, a library or a program.
#
# CMake reads these from what it has a compiler make:
# INFO:compiler[NVIDIA]
# INFO:compiler_version[@VERSION@]
# INFO:simulate[GNU]
# INFO:simulate_version[12.0]
# INFO:platform[Linux]
# INFO:arch[]
# INFO:standard_default[17]
# INFO:extensions_default[ON]
# INFO:sizeof_dptr[08]
# INFO:byte_order[LITTLE_ENDIAN]
# INFO:abi[ELF]
case $0 in
  # CMake asks for the GPU's architecture.
  *CMakeDetermineCompilerABI*) echo 80 ;;
  # Other probes fail, as they do without a GPU.
  */cmTC_* | */conftest) exit 1 ;;
  *)
    echo "$0" >>'@RUNS@'
    # A file that is generated from this output is a stand-in too.
    if [ -f /dev/stdout ]; then echo '@MARK@'; fi
    ;;
esac
