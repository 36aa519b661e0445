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
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: apt-get update && apt-get install -y --no-install-recommends make
      - run: .ci/run

  macos:
    runs-on: macos-26
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: make test

  action:
    strategy:
      matrix:
        os: [ubuntu-24.04, macos-26]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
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
