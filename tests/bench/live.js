import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import mqtt from "mqtt";
import { siteWithRelay } from "../e2e/support/builds.js";
import { Broker, hasMosquitto } from "../e2e/support/relay.js";
import { serve } from "../e2e/support/server.js";
import { PHONE, quantile, report } from "./common.js";

const [TAPS, ROOMS, LOAD_SECONDS] = [60, 1000, 20];
/** A statement of a game in progress, sealed. */
const STATEMENT_BYTES = 296;

/** Runs in the page: the time of each release, and of the frame after each change to the board. */
function stamp() {
  const now = () => performance.timeOrigin + performance.now();
  addEventListener(
    "pointerup",
    ({ timeStamp }) => (window.tapped = performance.timeOrigin + timeStamp),
    true,
  );
  new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => window.onShown?.(now())))).observe(
    document,
    {
      subtree: true,
      attributeFilter: ["data-stones"],
    },
  );
}

/** The milliseconds from a tap to the friend's board, over whole games. */
async function taps(browser, site) {
  const contexts = [await browser.newContext(PHONE), await browser.newContext(PHONE)];
  await Promise.all(contexts.map((context) => context.addInitScript(stamp)));
  const times = [];
  while (times.length < TAPS) {
    const pages = await Promise.all(contexts.map((context) => context.newPage()));
    await pages[0].goto(`${site.url}#/mancala?with=link&live=1`);
    await pages[1].goto(await pages[0].locator("[data-invite]").inputValue());
    await pages[0].getByText("is here").waitFor();
    for (const pit = "button.cell:not([aria-disabled])"; times.length < TAPS;) {
      await sleep(1500);
      const counts = await Promise.all(pages.map((page) => page.locator(pit).count()));
      const mover = counts.findIndex((count) => count > 0);
      if (mover < 0) break;
      const shown = pages[1 - mover].evaluate(() => new Promise((show) => (window.onShown = show)));
      await pages[mover].locator(pit).first().tap();
      times.push((await shown) - (await pages[mover].evaluate(() => window.tapped)));
    }
    await Promise.all(pages.map((page) => page.close()));
  }
  await Promise.all(contexts.map((context) => context.close()));
  return times;
}

/** Mosquitto's resident megabytes, and its CPU seconds so far. */
function usage({ process: { pid } }) {
  const [kilobytes, time] = execFileSync("ps", ["-o", "rss=,time=", "-p", `${pid}`], { encoding: "utf8" })
    .trim()
    .split(/\s+/);
  return {
    megabytes: kilobytes / 1024,
    seconds: time.split(":").reduce((sum, part) => sum * 60 + Number(part), 0),
  };
}

/** Fills rooms with two players each, who between them say something every 2.5 s. */
async function crowd(broker) {
  const [times, clients] = [[], []];
  for (let room = 0; room < ROOMS; room += 25) {
    const seats = Array.from({ length: 50 }, async (_, index) => {
      const [username, seat] = [`room${room + (index >> 1)}`, index % 2];
      const client = await mqtt.connectAsync(`ws://127.0.0.1:${broker.port}`, {
        protocolVersion: 5,
        username,
        reconnectPeriod: 0,
      });
      client.topic = `pegs-and-pits/${username}/${seat}`;
      client.on(
        "message",
        (topic, payload) => topic !== client.topic && times.push(performance.now() - payload.readDoubleBE()),
      );
      await client.subscribeAsync(`pegs-and-pits/${username}/+`);
      return client;
    });
    clients.push(...(await Promise.all(seats)));
  }
  const [before, start] = [usage(broker), performance.now()];
  const messages = (LOAD_SECONDS / 5) * clients.length;
  for (let sent = 0; sent < messages; sent++) {
    const early = start + (sent * LOAD_SECONDS * 1000) / messages - performance.now();
    if (early > 1) await sleep(early);
    const [client, payload] = [clients[sent % clients.length], randomBytes(STATEMENT_BYTES)];
    payload.writeDoubleBE(performance.now());
    client.publish(client.topic, payload, { retain: true });
  }
  await sleep(1000);
  const after = usage(broker);
  clients.forEach((client) => client.end(true));
  return { times, messages, megabytes: after.megabytes, seconds: after.seconds - before.seconds };
}

/** @param {import("./common.js").Rig} rig */
export async function live({ browser }) {
  if (!hasMosquitto) return console.log("  Live play was SKIPPED: it needs Mosquitto.");
  const folder = mkdtempSync(join(tmpdir(), "pegs-live-"));
  const broker = await Broker.start(join(folder, "broker"));
  const site = await serve({ root: siteWithRelay(`ws://127.0.0.1:${broker.port}`, join(folder, "site")) });
  const spread = (times, digits) =>
    `${quantile(times).toFixed(digits)} ms (95%: ${quantile(times, 0.95).toFixed(digits)} ms)`;
  try {
    const idle = usage(broker).megabytes;
    report("From a tap to the friend's board", spread(await taps(browser, site), 0), "150 ms");
    const { times, messages, megabytes, seconds } = await crowd(broker);
    report(
      "1,000 rooms: Mosquitto's memory",
      `${megabytes.toFixed(0)} MB (${idle.toFixed(0)} MB when empty)`,
      "",
    );
    report("1,000 rooms: its CPU time", `${seconds} s in ${LOAD_SECONDS} s`, "");
    report("1,000 rooms: delivery", `${times.length} of ${messages}, in ${spread(times, 1)}`, "");
  } finally {
    await Promise.all([site.stop(), broker.stop()]);
    rmSync(folder, { recursive: true });
  }
}
