#!/bin/sh
# Splits the wasm that Trunk has just compiled into a main module and the parts that load when they
# are wanted. Trunk cannot do that itself, so this replaces its bindings with those of the split.
set -eu
PATH="$PWD/.tools/bin:$PWD/.tools/node_modules/.bin:$PWD/.tools/rust/bin:$PATH"
profile=$([ "$TRUNK_PROFILE" = release ] && echo web || echo debug)
whole="${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/$profile/pegs-and-pits.wasm"

# The parts and the words of one build fit no other, so their folder is named after it.
name="code-$(cat "$whole" src/words/languages/*.ftl "$0" | cksum | cut -d ' ' -f 1)"
code="$TRUNK_STAGING_DIR/$name"
rm -f "$TRUNK_STAGING_DIR"/pegs-and-pits-*.js "$TRUNK_STAGING_DIR"/pegs-and-pits-*.wasm
wasm-split-cli "$whole" "$code" --out-name main
wasm-bindgen "$code/main.wasm" --out-dir "$code" --target web --no-typescript --no-demangle --keep-lld-exports
rm "$code/main.wasm"

for catalogue in src/words/languages/*.ftl; do
  tr -d '\r' <"$catalogue" | sed '/^#/d; /^$/d' >"$code/${catalogue##*/}"
done

rewrite() {
  sed "$2" "$1" >"$1.new"
  mv "$1.new" "$1"
}
# Some hosts hide a file whose name starts with an underscore.
mv "$code/__wasm_split.js" "$code/parts.js"
rewrite "$code/main.js" '/^import /s/__wasm_split\.js/parts.js/'
rewrite "$TRUNK_STAGING_DIR/index.html" "s|\./code/|./$name/|g"

[ "$profile" = web ] || exit 0
if ! command -v wasm-opt >/dev/null; then
  echo "There is no wasm-opt, so the site is larger than it need be. It comes with Binaryen." >&2
  exit 0
fi
# These leave similar code unmerged and side by side, which is larger raw and smaller with brotli.
for module in "$code"/*.wasm; do
  wasm-opt "$module" -o "$module" --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int --low-memory-unused \
    --skip-pass=local-cse --skip-pass=memory-packing --skip-pass=merge-similar-functions \
    --skip-pass=inlining-optimizing --flatten --rereloop -Oz -Oz --reorder-functions-by-name --strip-debug
done
