#!/bin/sh
# Runs Mosquitto as a relay on ADDRESS and PORT, with its files in FOLDER. It keeps nothing.
# Usage: broker.sh ADDRESS PORT FOLDER, or broker.sh --check
set -eu
PATH="$PATH:/usr/sbin:/usr/local/sbin:/opt/homebrew/sbin"
command -v mosquitto >/dev/null || exit 1
[ "$1" != --check ] || exit 0

mkdir -p "$3"
cd "$3"
echo 'pattern readwrite pegs-and-pits/%u/+' >rooms.acl
# Mosquitto 2.0 will not start with a WebSocket listener alone, so it gets a socket file too.
cat >mosquitto.conf <<END
user $(id -un)
allow_anonymous true
acl_file rooms.acl
max_packet_size 8192
set_tcp_nodelay true
log_type error
listener 0 mosquitto.sock
listener $2 $1
protocol websockets
socket_domain ipv4
END
exec mosquitto -c mosquitto.conf
