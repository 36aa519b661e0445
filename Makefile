# docs/development.md explains each target. This must work with macOS's make 3.81.

PREFIX ?= /usr/local
RINGCHECK := .build/release/ringcheck
DEV := .build/release/ringcheck-dev
# Swift 6.4's default build system cannot link the runtime statically, and puts the binary elsewhere.
# JOBS limits how many compilers run at once.
SWIFT_FLAGS := --build-system native $(if $(JOBS),--jobs $(JOBS))

# macOS ships the Swift runtime. Elsewhere it is linked in, so that the binary needs no toolchain.
ifneq ($(shell uname -s),Darwin)
RELEASE_FLAGS := --static-swift-stdlib
endif

export SWIFT_FLAGS RELEASE_FLAGS JOBS

.PHONY: build demo install dist test test-ffmpeg test-asan test-action test-web lint format samples reports \
	web-demo accuracy accuracy-floor train measurements fit bench dev-tool ffmpeg-libraries ffmpeg-program

build: ffmpeg-libraries
	swift build $(SWIFT_FLAGS) -c release $(RELEASE_FLAGS) --product ringcheck

demo: build
	@scripts/check-samples $(RINGCHECK)

install: build
	scripts/install-files $(RINGCHECK) "$(DESTDIR)$(PREFIX)"

dist:
	scripts/make-dist

test: ffmpeg-program
	swift test $(SWIFT_FLAGS) $(ARGS)

test-ffmpeg: test
	scripts/test-with-ffmpeg 7 $(ARGS)
	scripts/test-with-ffmpeg 8 $(ARGS)
	scripts/test-with-ffmpeg 9 $(ARGS)

test-asan: ffmpeg-program
	LSAN_OPTIONS="suppressions=$(CURDIR)/scripts/leaks.supp" \
		swift test $(SWIFT_FLAGS) --sanitize=address --disable-xctest --scratch-path .build/asan $(ARGS)

test-action: build
	scripts/test-action $(RINGCHECK)

test-web: build
	RINGCHECK="$(CURDIR)/$(RINGCHECK)" scripts/with-playwright node --test $(ARGS) Tests/Browser/*.test.js

lint: ffmpeg-libraries
	scripts/lint

format:
	swift format --in-place --recursive --parallel Package.swift Sources Tests
	"$$(scripts/linters)/clang-format" -i Sources/CKernels/*.[ch] Sources/CKernels/include/*.h
	"$$(scripts/linters)/ruff" format training

samples: dev-tool
	$(DEV) samples samples

reports: build
	scripts/make-reports $(RINGCHECK)

web-demo: build
	scripts/with-playwright samples/web/run $(RINGCHECK)

accuracy: dev-tool
	$(DEV) accuracy $(ARGS)

accuracy-floor: dev-tool
	$(DEV) accuracy --floor Tests/accuracy-floor.json

train: dev-tool
	scripts/train $(DEV) $(ARGS)

measurements: dev-tool
	$(DEV) measure $(ARGS)

fit: dev-tool
	$(DEV) fit

bench: ffmpeg-program build dev-tool
	$(DEV) prepare-bench
	$(DEV) bench $(RINGCHECK) $(ARGS)

dev-tool: ffmpeg-libraries
	swift build $(SWIFT_FLAGS) -c release $(RELEASE_FLAGS) --product ringcheck-dev

ffmpeg-libraries:
	@scripts/install-ffmpeg

ffmpeg-program:
	@scripts/install-ffmpeg --with-program
