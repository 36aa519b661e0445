name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # Debian, because Ubuntu ships Chromium only as a snap, which cannot run in a container.
    container: swift:6.3-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # Playwright's test runner comes from conda-forge.
      - run: apt-get update && apt-get install -y bzip2
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run

  macos:
    runs-on: macos-26
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: make test

  # A local action has no release, so this is the way from source. dist.yml tries the other.
  action:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, xcode: "" }
          # Its default Xcode has too old a Swift.
          - { os: macos-15, xcode: Xcode_26.3 }
          - { os: macos-26, xcode: Xcode }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      DEVELOPER_DIR: ${{ matrix.xcode && format('/Applications/{0}.app/Contents/Developer', matrix.xcode) }}
    steps:
      - uses: actions/checkout@v5
      - name: A real scale is green
        uses: ./
        with:
          recordings: samples/scale.mp4
          artifact-name: scale-${{ matrix.os }}
      - name: A fake is red
        id: fake
        uses: ./
        continue-on-error: true
        with:
          recordings: samples/slide-crossfade.mp4
          artifact-name: fake-${{ matrix.os }}
      - name: It was red for the right reason
        env:
          RESULT: ${{ steps.fake.outcome }} ${{ steps.fake.outputs.status }}
        run: test "$RESULT" = "failure fail"
