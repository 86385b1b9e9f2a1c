name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    name: Every check, on Linux
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  tests:
    name: Tests on ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --locked

  oldest-rust:
    name: Tests with the oldest supported Rust
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Install the version that Cargo.toml names
        run: |
          version=$(grep '^rust-version' Cargo.toml | cut -d'"' -f2)
          rustup toolchain install "$version" --profile minimal
          rustup default "$version"
      - run: cargo test --locked

  archives:
    name: Archives for a tag
    if: startsWith(github.ref, 'refs/tags/')
    needs: [checks, tests, oldest-rust]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Let the static binary be tried in an empty root
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/release
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: target/archives
