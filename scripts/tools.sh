#!/bin/sh
# Gets whatever is missing for building the page. What it installs goes into .tools/, which the
# Makefile puts on PATH; only rustup's target goes where rustup keeps it.
set -eu
tools="$PWD/.tools"

has() { command -v "$1" >/dev/null 2>&1; }

if ! [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]; then
  if has micromamba; then
    micromamba create --yes --quiet --prefix "$tools/rust" --channel conda-forge \
      rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk binaryen
  elif has rustup; then
    rustup target add wasm32-unknown-unknown
  else
    echo "Building the page needs Rust with the wasm32 target." >&2
    echo "Install rustup (https://rustup.rs) or micromamba, then run this again." >&2
    exit 1
  fi
  hash -r
fi

has trunk || cargo install trunk --version '^0.21' --locked --root "$tools"

# The generator must be the very version of the library.
wanted=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $wanted" ]; then
  cargo install wasm-bindgen-cli --version "$wanted" --bin wasm-bindgen --no-default-features \
    --debug --force --root "$tools"
fi

# Without wasm-opt the site still builds, only larger.
if ! has wasm-opt && has npm; then
  npm install --silent --no-save --prefix "$tools" binaryen
fi
