name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # A newer clippy brings new warnings, which would fail a change that did not cause them.
  PINNED_RUST: 1.95.0

jobs:
  checks:
    name: Every check, on Linux
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Install the pinned Rust
        run: |
          rustup toolchain install "$PINNED_RUST" --profile minimal --component clippy,rustfmt
          rustup default "$PINNED_RUST"
      - run: .ci/run

  windows:
    name: Tests on Windows
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - run: cargo test --locked

  macos:
    name: Tests on macOS
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: cargo test --locked

  oldest-rust:
    name: Tests with the oldest supported Rust
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Install the version that Cargo.toml names
        run: |
          version=$(grep '^rust-version' Cargo.toml | cut -d'"' -f2)
          rustup toolchain install "$version" --profile minimal
          rustup default "$version"
      - run: cargo test --locked

  archives:
    name: Archives and packages for Linux and Windows
    if: startsWith(github.ref, 'refs/tags/')
    needs: [checks, windows, oldest-rust]
    runs-on: ubuntu-latest
    # The ARM program needs the glibc that it was built on, and Debian 12's is as old as a school's is likely to be.
    container: rust:1.95.0-bookworm
    steps:
      - uses: actions/checkout@v5
      - name: Link a glibc whose source can be had, and let git read the checkout
        run: |
          apt-get update -qq
          apt-get install -y -qq libc6-dev
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/release
      - run: .ci/try-deb
      - uses: actions/upload-artifact@v6
        with:
          name: linux-and-windows
          path: target/archives

  macos-archive:
    name: Archive for macOS
    if: startsWith(github.ref, 'refs/tags/')
    needs: macos
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - name: Install the pinned Rust
        run: |
          rustup toolchain install "$PINNED_RUST" --profile minimal
          rustup default "$PINNED_RUST"
      - run: .ci/release
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: target/archives

  publish:
    name: Publish the tag's release
    # It waits for macOS, and goes on without it if it fails.
    needs: [archives, macos-archive]
    if: ${{ !cancelled() && needs.archives.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      # Each by its name: a download of them all puts its files elsewhere when there is only one.
      - uses: actions/download-artifact@v7
        with:
          name: linux-and-windows
          path: built/linux-and-windows
      - uses: actions/download-artifact@v7
        if: needs.macos-archive.result == 'success'
        with:
          name: macos
          path: built/macos
      - name: Publish the archives, with one list of checksums
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          cat built/*/SHA256SUMS >SHA256SUMS
          rm built/*/SHA256SUMS
          .ci/release-notes "${GITHUB_REF_NAME#v}" >notes.md
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file notes.md built/*/* SHA256SUMS
