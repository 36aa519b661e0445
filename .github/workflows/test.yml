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
        os: [ubuntu-24.04, macos-15, macos-26]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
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
