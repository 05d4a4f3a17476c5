# `make` builds a complete install tree in build/. It needs cargo and a C compiler.
PREFIX ?= /usr/local
CARGO ?= cargo
PYTHON ?= python3
BUILD ?= build
DIST ?= target/dist
OBJCOPY ?= $(shell $(CC) -print-prog-name=objcopy)

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
TARGET := $(or $(CARGO_TARGET_DIR),target)
RELEASE := $(TARGET)/$(CARGO_BUILD_TARGET:%=%/)release
TOOLS := oshcc oshrun oshinfo oshprof
WRAPPERS := oshc++ oshcxx oshfort
# Builds that search a prefix look for these names too.
OTHER_NAMES := oshmem openshmem
SYSTEM_LIBS := -lpthread -ldl -lm
# What NVSHMEM's users call NVSHMEM_HOME.
NVSHMEM := lib/compat/nvshmem
NVSHMEM_LINKS := $(addprefix $(NVSHMEM)/lib/,libnvshmem.so libnvshmem_host.so libshmem.so.1)
OSHBENCH := $(wildcard bench/oshbench/*.[ch])
ARMCI := armci/build.sh $(wildcard armci/*/*.[ch])

TREE := $(wildcard include/*.* include/mpp/*.h include/oxshmem/*.*) $(addprefix bin/,$(TOOLS) $(WRAPPERS) oshbench) \
	$(OSHBENCH:bench/%=share/oxshmem/%) $(ARMCI:%=share/oxshmem/%) \
	$(foreach name,shmem $(OTHER_NAMES),lib/lib$(name).so lib/lib$(name).a lib/pkgconfig/$(name).pc) \
	$(foreach name,oxshmem openshmem shmem,$(addprefix lib/cmake/$(name)/$(name),-config.cmake -config-version.cmake)) \
	lib/compat/liboshmem.so.40 share/modulefiles/oxshmem/$(VERSION) share/doc/oxshmem/LICENSE \
	$(NVSHMEM_LINKS) $(addprefix $(NVSHMEM)/,include/nvshmem.h include/nvshmemx.h lib/libnvshmem.a lib/libnvshmem_device.a \
		lib/cmake/nvshmem/nvshmem-config.cmake lib/cmake/nvshmem/nvshmem-config-version.cmake) \
	share/man/man7/oxshmem.7 share/zsh/site-functions/_oxshmem \
	$(foreach name,$(TOOLS) $(WRAPPERS) oshbench,share/bash-completion/completions/$(name) share/fish/vendor_completions.d/$(name).fish)

.PHONY: all demo gpu-check pytest test test-all test-rdma install dist released clean FORCE
.DELETE_ON_ERROR:

all: $(TREE:%=$(BUILD)/%)

# Cargo decides what is stale; the rules below then follow its files' times.
$(RELEASE)/libshmem_capi.a: FORCE
	$(CARGO) build --release --locked

$(TOOLS:%=$(RELEASE)/%): $(RELEASE)/libshmem_capi.a ;

$(BUILD)/include/%: include/%
	install -D -m 644 $< $@

$(BUILD)/bin/%: $(RELEASE)/%
	install -D $< $@

$(WRAPPERS:%=$(BUILD)/bin/%): | $(BUILD)/bin/oshcc
	ln -sf oshcc $@

# One object, in which only the names of exports.map are global. Rust's own then cannot clash with
# another Rust library's, nor its maths routines replace the C library's.
$(BUILD)/lib/libshmem.a: $(RELEASE)/libshmem_capi.a shmem-capi/exports.map
	mkdir -p $(@D)
	sed '1,/global:/d; /local:/,$$d' shmem-capi/exports.map | tr -s '; ' '\n' >$(RELEASE)/exports.txt
	$(CC) -r -nostdlib -o $(RELEASE)/whole.o -Wl,--force-group-allocation,--strip-debug,--whole-archive $<
	$(OBJCOPY) --wildcard --keep-global-symbols=$(RELEASE)/exports.txt -R '.llvm*' $(RELEASE)/whole.o
	$(CC) -r -nostdlib -o $(RELEASE)/shmem.o -Wl,--gc-sections,--gc-keep-exported $(RELEASE)/whole.o
	rm -f $@
	$(AR) rcs $@ $(RELEASE)/shmem.o

# nodelete: exit and fork handlers point into the library. now: no lazy binding inside a signal handler.
# initfirst: globals move, and our fork handlers are registered, before any other constructor runs.
$(BUILD)/lib/libshmem.so.1: $(RELEASE)/libshmem_capi.a shmem-capi/exports.map
	mkdir -p $(@D)
	$(CC) -shared -o $@ -Wl,--whole-archive $< -Wl,--no-whole-archive $(LDFLAGS) \
		-Wl,-soname,$(@F),--version-script=shmem-capi/exports.map \
		-Wl,--gc-sections,--strip-debug,-z,nodelete,-z,now,-z,initfirst,-z,defs,-Bsymbolic-functions $(SYSTEM_LIBS)

$(patsubst %,$(BUILD)/lib/lib%.so,shmem $(OTHER_NAMES)): | $(BUILD)/lib/libshmem.so.1
	ln -sf libshmem.so.1 $@

$(OTHER_NAMES:%=$(BUILD)/lib/lib%.a): | $(BUILD)/lib/libshmem.a
	ln -sf libshmem.a $@

# It has Open MPI's soname, defines nothing, and loads libshmem. So a process holds one copy of the
# library, which comes after any profiling tool that the program links.
$(BUILD)/lib/compat/liboshmem.so.40: $(BUILD)/lib/libshmem.so.1
	mkdir -p $(@D)
	$(CC) -shared -nostdlib -o $@ $(LDFLAGS) -Wl,--no-as-needed $< \
		-Wl,-soname,$(@F),--disable-new-dtags,-rpath,'$$ORIGIN/..'

$(BUILD)/$(NVSHMEM)/include/%: include/nvshmem/%
	install -D -m 644 $< $@

$(BUILD)/$(NVSHMEM)/lib/cmake/nvshmem/nvshmem-config.cmake: packaging/nvshmem-config.cmake
	install -D -m 644 $< $@

$(BUILD)/$(NVSHMEM)/lib/cmake/%-version.cmake: VERSION = $(shell sed -n 's/^RELEASE = "\(.*\)"/\1/p' api/nvshmem.py)
$(BUILD)/$(NVSHMEM)/lib/cmake/nvshmem/nvshmem-config-version.cmake: api/nvshmem.py

# NVSHMEM's calls are all in its header, so its libraries are ours by other names, and a process holds one copy.
$(NVSHMEM_LINKS:%=$(BUILD)/%): | $(BUILD)/lib/libshmem.so.1
	mkdir -p $(@D) && ln -sf ../../../libshmem.so.1 $@

$(BUILD)/$(NVSHMEM)/lib/libnvshmem.a: | $(BUILD)/lib/libshmem.a
	mkdir -p $(@D) && ln -sf ../../../libshmem.a $@

# It holds an empty object, since nvlink warns of an archive with none.
$(BUILD)/$(NVSHMEM)/lib/libnvshmem_device.a:
	mkdir -p $(@D) && $(CC) -c -xc /dev/null -o $(@D)/empty.o
	$(AR) rcs $@ $(@D)/empty.o && rm $(@D)/empty.o

$(BUILD)/bin/oshbench: $(OSHBENCH) include/shmem.h | $(BUILD)/lib/libshmem.so
	mkdir -p $(@D)
	$(CC) -O2 -Wall -Wextra -pthread $(CFLAGS) -Iinclude $(filter %.c,$^) -o $@ $(LDFLAGS) \
		-L$(BUILD)/lib -lshmem -Wl,-rpath,'$$ORIGIN/../lib'

# Its source is installed too, for building on other libraries.
$(BUILD)/share/oxshmem/%: bench/%
	install -D -m 644 $< $@

# ARMCI is installed as source, since it must be built against the user's MPI.
$(BUILD)/share/oxshmem/armci/%: armci/%
	install -D -m $(if $(filter %.sh,$<),755,644) $< $@

FILL_IN = mkdir -p $(@D) && sed 's/@VERSION@/$(VERSION)/' $< >$@

$(BUILD)/lib/pkgconfig/%.pc: packaging/shmem.in.pc Cargo.toml
	$(FILL_IN)

$(BUILD)/%-config.cmake: packaging/config.in.cmake Cargo.toml
	$(FILL_IN)

$(BUILD)/%-config-version.cmake: packaging/version.in.cmake Cargo.toml
	$(FILL_IN)

$(BUILD)/share/modulefiles/oxshmem/$(VERSION): packaging/modulefile.in
	$(FILL_IN)

$(BUILD)/share/doc/oxshmem/%: %
	install -D -m 644 $< $@

# All the pages come at once. Their writer runs here, even when the library is built for another machine.
$(BUILD)/share/man/man7/oxshmem.7: $(wildcard docs/*.md docs/routines/*.md include/*.h manual/src/*.rs) Cargo.toml
	rm -rf $(BUILD)/share/man
	env -u CARGO_BUILD_TARGET $(CARGO) run --locked --package oxshmem-manual -- . $(BUILD)/share/man

# A shell loads a command's completions by its name, so each command gets the one file for all.
$(BUILD)/share/bash-completion/completions/%: packaging/completions.bash
	install -D -m 644 $< $@

$(BUILD)/share/fish/vendor_completions.d/%.fish: packaging/completions.fish
	install -D -m 644 $< $@

$(BUILD)/share/zsh/site-functions/_oxshmem: packaging/completions.zsh
	install -D -m 644 $< $@

demo: all
	mkdir -p target/examples
	$(BUILD)/bin/oshcc -O2 -Wall -Wextra -Werror examples/heat.c -o target/examples/heat -lm
	$(BUILD)/bin/oshrun -np 4 --timeout 120 target/examples/heat

# A folder to take to a machine with an NVIDIA GPU. Building it needs clang and Python too.
gpu-check: all
	$(MAKE) -C tests/gpu PREFIX=$(abspath $(BUILD)) OUT=$(abspath target/gpu-check) PYTHON=$(PYTHON) check
	@echo "Copy target/gpu-check to a machine with a GPU, and run its run.sh there."

# The tests get a Python environment of their own, unless PYTEST names a command.
# A file stays with one worker, which then builds its programs and starts its servers once.
ifndef PYTEST
PYTEST := $(TARGET)/python/bin/python -m pytest
WORKERS := --numprocesses=2 --dist=loadfile
pytest: $(TARGET)/python/ready
endif

$(TARGET)/python/ready: tests/support/requirements.txt
	$(PYTHON) tests/support/install_pytest.py $(@D)
	touch $@

# pytest comes before the build, so that a lack of it shows at once. It reads options from PYTEST_ADDOPTS.
test: SELECTION := -m "not thorough"
test test-all: pytest
	$(MAKE) --no-print-directory all
	$(CARGO) test --locked --workspace
	$(PYTEST) $(WORKERS) $(SELECTION)

# Real verbs, on Soft-RoCE in a QEMU guest. The test file lists what it needs.
test-rdma: pytest all
	$(PYTEST) tests/rdma/test_soft_roce.py -rP

# Files are replaced, not overwritten, so jobs that are running keep theirs.
install: all
	mkdir -p "$(DESTDIR)$(PREFIX)"
	cp -R -P --remove-destination $(BUILD)/. "$(DESTDIR)$(PREFIX)"

# The compiled part of the Python package, which python/backend.py asks for. It has Python's stable ABI, so
# building it needs no Python.
.PHONY: python-extension
python-extension: all
	PYO3_NO_PYTHON=1 PYO3_BUILD_EXTENSION_MODULE=1 \
		$(CARGO) build --release --locked --package oxshmem-python --features extension
	$(if $(EXTENSION),$(OBJCOPY) --strip-debug $(RELEASE)/liboxshmem_python.so "$(EXTENSION)")

dist: NAME = oxshmem-$(VERSION)-$(shell $(CC) -dumpmachine)
dist: all
	mkdir -p "$(DIST)"
	tar -C $(BUILD) --owner=0 --group=0 --mode=u=rwX,go=rX --sort=name --transform='s,^\.,$(NAME),S' \
		-czf "$(DIST)/$(NAME).tar.gz" .
	if command -v dpkg-deb >/dev/null; then packaging/deb.sh $(BUILD) $(VERSION) "$(DIST)"; \
	else echo "dpkg-deb is not installed, so there is no .deb"; fi

# Adds new symbols and constants to the list that the tests hold the library to.
released: all
	$(PYTHON) api/released.py $(BUILD)

clean:
	rm -rf $(BUILD)
	$(CARGO) clean
