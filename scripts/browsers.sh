#!/bin/sh
# Gets the browsers that the tests drive: those that are installed, else Debian's packages, else
# their makers' own builds. Gets Mosquitto too, which stands for a static host's broker.
set -eu
tools="$PWD/.tools"

has() { command -v "$1" >/dev/null 2>&1; }
is_app() { [ -d "/Applications/$1.app" ]; }
is_debian() { grep -qs '^ID=debian' /etc/os-release; }

# Ubuntu's `chromium-browser` and `firefox` are snaps, which cannot read the tests' folders.
is_real() { has "$1" && ! grep -qsI snap "$(command -v "$1")" && [ "$(command -v "$1")" != "/snap/bin/$1" ]; }

apt_install() {
  has apt-get || return 1
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

# Downloads the browser $1, and puts it on the tests' PATH as $2.
download() {
  program=$(npx --prefix tests --no -- browsers install "$1@stable" --path "$tools/browsers" | tail -n 1 | cut -d ' ' -f 2-)
  [ -x "$program" ] || { echo "The tests need $1. Install it, or set $3 to its path." >&2; exit 1; }
  mkdir -p "$tools/bin"
  printf '#!/bin/sh\nexec "%s" "$@"\n' "$program" >"$tools/bin/$2"
  chmod +x "$tools/bin/$2"
}

if [ -n "${CHROMIUM:-}" ] || has chromium-headless-shell; then
  :
elif is_debian; then
  # It runs the tests in two thirds of the whole browser's time.
  apt_install chromium-headless-shell
elif ! { is_real chromium || has google-chrome || is_real chromium-browser || is_app "Google Chrome" || is_app Chromium; }; then
  download chrome chromium CHROMIUM
fi

if ! { [ -n "${FIREFOX:-}" ] || has firefox-esr || is_real firefox || is_app Firefox; }; then
  if is_debian; then apt_install firefox-esr; else download firefox firefox FIREFOX; fi
fi

if ! { has WebKitWebDriver && has xvfb-run; }; then
  apt_install webkit2gtk-driver xvfb xauth libgl1-mesa-dri libgles2 libegl1 dbus-x11 ||
    echo "WebKit's tests will be SKIPPED: they need Debian's or Ubuntu's webkit2gtk-driver." >&2
fi

if ! (PATH="$PATH:/usr/sbin:/usr/local/sbin:/opt/homebrew/sbin" && has mosquitto); then
  apt_install mosquitto || { has brew && brew install mosquitto; } ||
    echo "The tests of another broker will be SKIPPED: they need Mosquitto." >&2
fi
