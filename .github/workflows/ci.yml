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

  tests:
    name: Tests on ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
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
    name: Archives, built on ${{ matrix.system }}
    if: startsWith(github.ref, 'refs/tags/')
    needs: [checks, tests, oldest-rust]
    strategy:
      matrix:
        system: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - name: Install the pinned Rust
        run: |
          rustup toolchain install "$PINNED_RUST" --profile minimal
          rustup default "$PINNED_RUST"
      - name: Link a glibc whose source can be had, and let the binary be tried in an empty root
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq libc6-dev
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/release
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: target/archives

  publish:
    name: Publish the tag's release
    needs: archives
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          path: built
      - name: Publish the archives, with one list of checksums
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          cat built/*/SHA256SUMS >SHA256SUMS
          rm built/*/SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file CHANGELOG.md built/*/* SHA256SUMS
