name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  dist:
    uses: ./.github/workflows/dist.yml

  publish:
    needs: [test, dist]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - name: The version is the one that was tagged
        run: test "v$(scripts/version)" = "$GITHUB_REF_NAME"
      - uses: actions/download-artifact@v7
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - run: scripts/write-checksums dist
      - run: scripts/make-formula "$GITHUB_REPOSITORY" dist >dist/ringcheck.rb
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*
