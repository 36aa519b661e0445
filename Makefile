# docs/development.md explains each target. This must work with macOS's make 3.81.

PREFIX ?= /usr/local
RINGCHECK := .build/release/ringcheck
DEV := .build/release/ringcheck-dev

# macOS ships the Swift runtime. Elsewhere it is linked in, so that the binary needs no toolchain.
ifneq ($(shell uname -s),Darwin)
RELEASE_FLAGS := --static-swift-stdlib
endif

.PHONY: build demo install test test-ffmpeg test-asan lint format samples reports web-demo accuracy bench \
	dev-tool ffmpeg-libraries ffmpeg-program

build: ffmpeg-libraries
	swift build -c release $(RELEASE_FLAGS) --product ringcheck

demo: build
	@scripts/check-samples $(RINGCHECK)

install: build
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 $(RINGCHECK) "$(DESTDIR)$(PREFIX)/bin/ringcheck"

test: ffmpeg-program
	swift test $(ARGS)

test-ffmpeg: test
	scripts/test-with-ffmpeg 7 $(ARGS)
	scripts/test-with-ffmpeg 8 $(ARGS)

test-asan: ffmpeg-program
	LSAN_OPTIONS="suppressions=$(CURDIR)/scripts/leaks.supp" \
		swift test --sanitize=address --disable-xctest --scratch-path .build/asan $(ARGS)

lint: ffmpeg-libraries
	scripts/lint

format:
	swift format --in-place --recursive --parallel Package.swift Sources Tests

samples: dev-tool
	$(DEV) samples samples

reports: build
	scripts/make-reports $(RINGCHECK)

web-demo: build
	samples/web/run $(RINGCHECK)

accuracy: dev-tool
	$(DEV) accuracy $(ARGS)

bench: ffmpeg-program build dev-tool
	$(DEV) prepare-bench
	$(DEV) bench $(RINGCHECK) $(ARGS)

dev-tool: ffmpeg-libraries
	swift build -c release $(RELEASE_FLAGS) --product ringcheck-dev

ffmpeg-libraries:
	@scripts/install-ffmpeg

ffmpeg-program:
	@scripts/install-ffmpeg --with-program
