# For .ci/release and .ci/wine to source. Builds target/x86_64-pc-windows-gnu/dist/jogos.exe.
build_for_windows() {
  local target=x86_64-pc-windows-gnu source=$PWD/target/rust-src
  install_packages gcc-mingw-w64-x86-64-win32
  if [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ] || ! command -v micromamba >/dev/null; then
    rustup target add $target
    cargo build --quiet --locked --profile dist --target $target
    return
  fi
  # Where rustup cannot add the target, the standard library is built from its source, which takes unstable switches.
  [ -d "$source" ] || micromamba create -qy -p "$source" -c conda-forge --override-channels --no-deps \
    "rust-src=$(rustc --version | cut -d' ' -f2)"
  RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$source/lib/rustlib/src/rust/library \
    cargo build --quiet --locked --profile dist --target $target -Zbuild-std=std,panic_abort
}
