# $(DECUDA_CC) stands where nvcc stood, and $(DECUDA_HOST) goes before a host
# compiler. Both run compile.sh, which adds what this file says. These may be set
# on make's command line or in the environment:
#
#   DECUDA_COMPILER       the compiler of the migrated sources
#   DECUDA_HOST_COMPILER  the one for the other sources that nvcc was given
#   DECUDA_PREFIX_PATH    folders with an include and a lib folder, apart by colons
#   DECUDA_VERBOSE=1      prints the commands that run

DECUDA_SCRIPT := $(abspath $(dir $(lastword $(MAKEFILE_LIST)))compile.sh)
DECUDA_ODD_BYTES := ' " ` $$ & ; | < > ( ) * ? [ { !
DECUDA_CC := $(if $(strip $(word 2,$(DECUDA_SCRIPT)) \
  $(foreach byte,$(DECUDA_ODD_BYTES),$(findstring $(byte),$(DECUDA_SCRIPT)))),'$(subst ','\'',$(DECUDA_SCRIPT))',$(DECUDA_SCRIPT))
DECUDA_HOST := $(DECUDA_CC) --host
$(shell bash $(DECUDA_CC) --prepare)
# A Makefile may find its own folder by the last of these.
MAKEFILE_LIST := $(filter-out %decuda/decuda.mk,$(MAKEFILE_LIST))

# The commands of the rules that make has built in.
$(foreach name,COMPILE.c COMPILE.cc LINK.c LINK.cc LINK.o, \
  $(if $(filter default,$(origin $(name))),$(eval $(name) = $$(DECUDA_HOST) $(value $(name)))))

# nvcc optimises kernels unless it is told not to.
export DECUDA_DEFAULT_FLAGS = -O3
# Another compiler and other headers bring other warnings.
export DECUDA_LAST_FLAGS = -Wno-error
