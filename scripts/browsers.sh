#!/bin/sh
# Gets the browsers that the tests drive: those on PATH, else the system's packages.
set -eu

has() { command -v "$1" >/dev/null 2>&1; }

missing=""
[ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome || missing="chromium"
[ -n "${FIREFOX:-}" ] || has firefox-esr || has firefox || missing="$missing firefox-esr"
[ -n "$missing" ] || exit 0

if has apt-get; then
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq
  # shellcheck disable=SC2086 # a list of packages
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing
else
  echo "The browser tests need: $missing." >&2
  echo "Install them, or set CHROMIUM and FIREFOX to their paths." >&2
  exit 1
fi
