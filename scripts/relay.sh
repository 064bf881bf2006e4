#!/bin/sh
# Names RELAY_URL in a finished site's page, and lets its content security policy admit that alone.
set -eu
[ -n "${RELAY_URL:-}" ] || exit 0
cd "${1:-$TRUNK_STAGING_DIR}"

if ! printf '%s\n' "$RELAY_URL" | grep -Eqx 'wss?://([A-Za-z0-9.-]+|\*)(:[0-9]+)?(/[A-Za-z0-9._~/-]*)?'; then
  echo "RELAY_URL must be like wss://relay.example.org/mqtt, not $RELAY_URL" >&2
  exit 1
fi
origin=$(printf '%s\n' "$RELAY_URL" | cut -d / -f 1-3)
sed -e "s|connect-src 'self'|& $origin|" \
  -e "s|<meta name=\"referrer\"|<meta name=\"relay\" content=\"$RELAY_URL\" />&|" index.html >index.tmp
mv index.tmp index.html
