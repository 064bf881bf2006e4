#!/bin/sh
# Serves the site on ADDRESS and PORT, with a relay for live play on the next port if Mosquitto is
# installed. Its arguments go to Trunk.
set -eu
if [ -n "${RELAY_URL:-}" ]; then
  :
elif sh scripts/broker.sh --check; then
  sh scripts/broker.sh "$ADDRESS" $((PORT + 1)) "target/relay-$PORT" &
  broker=$!
  trap 'kill "$broker" 2>/dev/null' EXIT
  # On every address, the relay is at whichever of them the page came from.
  RELAY_URL="ws://$([ "$ADDRESS" = 0.0.0.0 ] && echo '*' || echo "$ADDRESS"):$((PORT + 1))"
  export RELAY_URL
else
  echo "Serving without live play. For that, install Mosquitto: apt-get install mosquitto, or brew install mosquitto."
fi

echo "Once it is built, play at http://$ADDRESS:$PORT/"
trunk serve --address "$ADDRESS" --port "$PORT" "$@" &
server=$!
trap 'kill "$server" 2>/dev/null' INT TERM HUP
wait "$server"
