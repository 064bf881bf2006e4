#!/bin/sh
# Fuzzes each reader, starting from the test data. Copy what it leaves in tests/fuzz/artifacts/NAME/
# to tests/data/fuzz/NAME/, and the native tests will keep it fixed.
set -eu
command -v cargo-fuzz >/dev/null || cargo install cargo-fuzz --locked --debug --root "$PWD/.tools"

# A second Cargo.toml in the repository would make `cargo install --git` ask which package is meant.
cp tests/fuzz/manifest.toml tests/fuzz/Cargo.toml
mkdir -p tests/fuzz/corpus/link tests/fuzz/corpus/backup tests/fuzz/corpus/record
sed -En 's/.*"(link|text)": "([^"]*)".*/\2/p' tests/data/*.jsonl | (cd tests/fuzz/corpus/link && split -l 1 -a 4)
cp tests/data/backup-v1*.json tests/fuzz/corpus/backup/
cp tests/data/fuzz/record/* tests/fuzz/corpus/record/

for reader in link backup record; do
  cargo fuzz run --fuzz-dir tests/fuzz --sanitizer none "$reader" -- -max_total_time="${FUZZ_SECONDS:-600}" -timeout=10 -print_final_stats=1
done
