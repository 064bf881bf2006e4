// Many rooms on one relay. It reads the relay's use of the machine from Linux's /proc.

import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { compared, quantile, report } from "./common.js";

const [ROOMS, SECONDS] = [2000, 30];
/** Each player speaks this often, in seconds: a move, and then a heartbeat, which is not retained. */
const PACE = 5;
/** A statement of a game in progress, sealed. */
const STATEMENT_BYTES = 1320;
const TICKS_A_SECOND = 100;

function usage({ process: { pid } }) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13).map(Number);
  const [, peak] = readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/);
  return { megabytes: peak / 1024, seconds: (user + system) / TICKS_A_SECOND };
}

async function load(relay) {
  const [times, clients] = [[], []];
  const sit = async (number) => {
    const room = `room${Math.floor(number / 2)}`;
    const client = await relay.client(room, { keepalive: 90 });
    client.topic = `pegs-and-pits/${room}/${number % 2}`;
    client.removeAllListeners("message");
    client.on("message", (topic, payload) => {
      if (topic !== client.topic) times.push(performance.now() - payload.readDoubleBE());
    });
    return client;
  };
  while (clients.length < 2 * ROOMS)
    clients.push(
      ...(await Promise.all(Array.from({ length: 50 }, (_, index) => sit(clients.length + index)))),
    );

  const [before, start] = [usage(relay), performance.now()];
  const messages = (SECONDS / PACE) * clients.length;
  for (let sent = 0; sent < messages; sent++) {
    const early = start + (sent * SECONDS * 1000) / messages - performance.now();
    if (early > 1) await sleep(early);
    const [client, payload] = [clients[sent % clients.length], randomBytes(STATEMENT_BYTES)];
    const isMove = Math.floor(sent / clients.length) % 2 === 0;
    payload.writeDoubleBE(performance.now());
    client.publish(client.topic, payload, isMove ? { qos: 1, retain: true } : {});
  }
  await sleep(1000);
  const { megabytes, seconds } = usage(relay);
  await relay.stop();
  return { times, messages, megabytes, seconds: seconds - before.seconds };
}

/** Loads each relay in turn, and stops it. */
export async function crowd(server, peer) {
  const loads = [await load(server), await load(peer)];
  const both = (field) => loads.map((one) => [one[field]].flat());
  const [{ times, messages }] = loads;
  const rooms = `${ROOMS} rooms`;
  report(
    `${rooms}: delivered`,
    `${times.length} of ${messages}, 95% in ${quantile(times, 0.95).toFixed(1)} ms`,
    "all",
  );
  report(
    `${rooms}: peak memory, against Mosquitto`,
    compared(both("megabytes"), (it) => `${it.toFixed(0)} MB`),
    "300 MB",
  );
  report(
    `${rooms}: CPU time in ${SECONDS} s`,
    compared(both("seconds"), (it) => `${it.toFixed(1)} s`),
    "1.5×",
  );
}
