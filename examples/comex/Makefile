# `make` builds the COMEX backend alone, as OUT/libcomex.a, and OUT/benchmark. See docs/global-arrays.md.
# native, or portable for any OpenSHMEM 1.4 library.
BACKEND ?= native
OUT ?= build-$(BACKEND)
# COMEX needs both MPI and OpenSHMEM. OxSHMEM's oshcc runs the compiler that OSHMEM_CC names.
COMPILE ?= OSHMEM_CC=mpicc oshcc
CFLAGS ?= -O3 -g -Wall -Wextra

SOURCES := ../../armci/comex
vpath %.c $(SOURCES)
OBJECTS := $(patsubst %,$(OUT)/%.o,setup groups memory mutexes transfers barrier $(BACKEND))

.PHONY: all clean
all: $(OUT)/libcomex.a $(OUT)/benchmark

$(OUT)/%.o: %.c comex.h $(wildcard $(SOURCES)/*.h)
	mkdir -p $(@D)
	$(COMPILE) $(CFLAGS) -fPIC -I. -c $< -o $@

$(OUT)/libcomex.a: $(OBJECTS)
	rm -f $@
	$(AR) rcs $@ $^

$(OUT)/benchmark: $(OUT)/benchmark.o $(OUT)/libcomex.a
	$(COMPILE) $(CFLAGS) $^ -o $@

clean:
	rm -f $(OBJECTS) $(OUT)/benchmark.o $(OUT)/benchmark $(OUT)/libcomex.a
