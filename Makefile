# `make` builds a complete install tree in build/. It needs cargo and a C compiler.
PREFIX ?= /usr/local
CARGO ?= cargo
PYTHON ?= python3

RELEASE := $(or $(CARGO_TARGET_DIR),target)/release
TOOLS := oshcc oshrun oshinfo
HEADERS := $(patsubst %,build/%,$(wildcard include/*.h include/mpp/*.h))
SYSTEM_LIBS := -lpthread -ldl -lm

.PHONY: all demo test test-all install clean FORCE

all: $(HEADERS) $(TOOLS:%=build/bin/%) build/bin/oshc++ build/lib/libshmem.so build/lib/libshmem.a

# Cargo decides what is stale; the rules below then follow its files' times.
$(RELEASE)/libshmem_capi.a: FORCE
	$(CARGO) build --release --locked

$(TOOLS:%=$(RELEASE)/%): $(RELEASE)/libshmem_capi.a ;

build/include/%: include/%
	install -D -m 644 $< $@

build/bin/%: $(RELEASE)/%
	install -D $< $@

build/bin/oshc++: | build/bin/oshcc
	ln -sf oshcc $@

build/lib/libshmem.a: $(RELEASE)/libshmem_capi.a
	install -D -m 644 $< $@

# nodelete: exit and fork handlers point into the library. now: no lazy binding inside a signal handler.
build/lib/libshmem.so.1: $(RELEASE)/libshmem_capi.a shmem-capi/exports.map
	mkdir -p $(@D)
	$(CC) -shared -o $@ -Wl,--whole-archive $< -Wl,--no-whole-archive $(LDFLAGS) \
		-Wl,-soname,$(@F),--version-script=shmem-capi/exports.map \
		-Wl,--gc-sections,--strip-debug,-z,nodelete,-z,now,-z,defs,-Bsymbolic-functions $(SYSTEM_LIBS)

build/lib/libshmem.so: | build/lib/libshmem.so.1
	ln -sf libshmem.so.1 $@

demo: all
	mkdir -p target/examples
	build/bin/oshcc -O2 -Wall -Wextra -Werror examples/heat.c -o target/examples/heat -lm
	build/bin/oshrun -np 4 --timeout 120 target/examples/heat

# pytest reads further options from PYTEST_ADDOPTS.
test: SELECTION := -m "not thorough"
test test-all: all
	$(CARGO) test --locked --workspace
	$(PYTHON) -m pytest $(SELECTION)

# Files are replaced, not overwritten, so jobs that are running keep theirs.
install: all
	mkdir -p "$(DESTDIR)$(PREFIX)"
	cp -R -P --remove-destination build/. "$(DESTDIR)$(PREFIX)"

clean:
	rm -rf build
	$(CARGO) clean
