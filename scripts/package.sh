#!/bin/sh
# Writes the archive $1: the server, and the site in a folder beside it.
set -eu
contents=$(mktemp -d)
trap 'rm -r "$contents"' EXIT
cp -R dist "$contents/site"
cp target/server/pegs-and-pits-server LICENSE-APACHE LICENSE-MIT "$contents"
tar -czf "$1" -C "$contents" LICENSE-APACHE LICENSE-MIT pegs-and-pits-server site
