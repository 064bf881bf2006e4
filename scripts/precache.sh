#!/bin/sh
# Writes the service worker into a finished site, headed by the digest of each file. The browser
# sees a new release because those bytes change, and the worker checks each download against them.
set -eu
worker="$(cd "$(dirname "$0")/.." && pwd)/public/sw.js"
cd "${1:-$TRUNK_STAGING_DIR}"

# Most chat apps want the preview image's whole address.
if [ -n "${SITE_URL:-}" ]; then
  sed "s|content=\"preview.jpg\"|content=\"${SITE_URL%/}/preview.jpg\"|" index.html >index.tmp
  mv index.tmp index.html
fi

digest() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1
}

# Only chat apps fetch the preview image. The page is asked for as the folder itself.
files=$(find . -type f ! -name sw.js ! -name preview.jpg | LC_ALL=C sort | while read -r file; do
  printf '  "%s": "%s",\n' "${file%index.html}" "$(digest <"$file")"
done)
release=$({ echo "$files"; cat "$worker"; } | digest | cut -c 1-16)
{
  printf 'const RELEASE = "%s";\nconst FILES = {\n%s\n};\n\n' "$release" "$files"
  cat "$worker"
} >sw.js
