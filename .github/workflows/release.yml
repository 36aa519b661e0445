name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      matrix:
        include:
          - os: ubuntu-24.04
            platform: ubuntu-24.04-x86_64
            swift-flags: --static-swift-stdlib
          - os: macos-26
            platform: macos-arm64
            swift-flags: ""
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: scripts/install-ffmpeg
      - run: swift build -c release --product ringcheck ${{ matrix.swift-flags }}
      - name: The binary works, and is the version that was tagged
        run: |
          .build/release/ringcheck samples/scale.mp4
          test "$(.build/release/ringcheck --version)" = "ringcheck ${GITHUB_REF_NAME#v}"
      # FFmpeg is linked dynamically, so the name says which major version the binary needs.
      - name: Pack
        env:
          PLATFORM: ${{ matrix.platform }}
        run: |
          libav=$(pkg-config --modversion libavcodec)
          mkdir dist
          tar -czf "dist/ringcheck-$GITHUB_REF_NAME-$PLATFORM-libavcodec${libav%%.*}.tar.gz" -C .build/release ringcheck
      - uses: actions/upload-artifact@v4
        with:
          name: binary-${{ matrix.platform }}
          path: dist

  publish:
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: binary-*
          merge-multiple: true
      - run: sha256sum ./*.tar.gz > SHA256SUMS
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*.tar.gz SHA256SUMS
