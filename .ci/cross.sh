# shellcheck shell=bash
# For .ci/release and .ci/wine to source. Each build leaves its program in target/TARGET/dist.

# cross_build TARGET
cross_build() {
  local target=$1 source=$PWD/target/rust-src
  if [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ] || ! command -v micromamba >/dev/null; then
    rustup target add "$target"
    cargo build --quiet --locked --profile dist --target "$target"
    return
  fi
  # Where rustup cannot add the target, the standard library is built from its source, which takes unstable switches.
  [ -d "$source" ] || micromamba create -qy -p "$source" -c conda-forge --override-channels --no-deps \
    "rust-src=$(rustc --version | cut -d' ' -f2)"
  RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$source/lib/rustlib/src/rust/library \
    cargo build --quiet --locked --profile dist --target "$target" -Zbuild-std=std,panic_abort
}

build_for_windows() {
  install_packages gcc-mingw-w64-x86-64-win32
  cross_build x86_64-pc-windows-gnu
}

build_for_arm() {
  install_packages gcc-aarch64-linux-gnu libc6-dev-arm64-cross
  CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc cross_build aarch64-unknown-linux-gnu
}
