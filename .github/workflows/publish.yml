# A push to main publishes the web game, and a tag such as v1.2.3 releases the desktop games.
# docs/desktop.md says what to set up first.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: publish-${{ github.ref }}

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: 1.96.0

jobs:
  web:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: cargo web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  site:
    needs: web
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  desktop:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        include:
          # A binary needs a C library as new as the one that it was built with.
          - runner: ubuntu-22.04
            target: x86_64-unknown-linux-gnu
          - runner: windows-2022
            target: x86_64-pc-windows-msvc
          - runner: macos-15
            target: aarch64-apple-darwin
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      # Windows does not come with the C runtime's DLL.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
      CARGO_PROFILE_RELEASE_STRIP: symbols
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      - name: Run a subcommand through a pipe
        run: |
          "target/$TARGET/release/vivarium" run glider -g 4 --json | grep '"population":5'
      - run: .github/packaging/pack "$TARGET" "target/$TARGET/release" target/packed
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: target/packed
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: desktop
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: packed
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packed/* --verify-tag --notes "CHANGELOG.md says what is new."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
