// The server by itself: its files, its relay's limits, and its life.

import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { codeFolder } from "./support/builds.js";
import { expect, test } from "./support/live.js";
import { SERVER, Server } from "./support/relay.js";
import { DIST } from "./support/server.js";

const topic = (room, speaker) => `pegs-and-pits/${room}/${speaker}`;
const keep = (client, topic, payload = "move") =>
  client.publishAsync(topic, payload, { qos: 1, retain: true });
const heardBy = (client) => client.heard.map(({ payload }) => `${payload}`);
const from = (address) => ({ wsOptions: { headers: { "x-forwarded-for": address } } });

/** Asks for a path as it is written, which `fetch` would tidy first. */
async function statusOf({ port }, path) {
  const [response] = await once(get({ host: "127.0.0.1", port, path, agent: false }), "response");
  await text(response);
  return response.statusCode;
}

test("files are compressed, and cached for good only if their names change with them", async ({ server }) => {
  const path = `${codeFolder()}/boot.js`;
  for (const encoding of ["br", "gzip"]) {
    const response = await fetch(server.url + path, { headers: { "accept-encoding": encoding } });
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "content-encoding": encoding,
      "cache-control": "public, max-age=31536000, immutable",
    });
    expect(await response.text()).toBe(readFileSync(join(DIST, path), "utf8"));
  }
  for (const path of ["", "index.html", "sw.js", "code-gone/boot.js"])
    expect((await fetch(server.url + path)).headers.get("cache-control") ?? "no-cache").toBe("no-cache");
  expect(await (await fetch(`${server.url}health`)).text()).toBe("ok\n");
});

test("nothing outside the site's folder is served, and nothing hidden in it", async ({ server }, info) => {
  const site = info.outputPath("site");
  cpSync(DIST, site, { recursive: true });
  for (const name of ["outside.txt", "site/.hidden", "site/plain.txt"])
    writeFileSync(info.outputPath(name), "x");
  symlinkSync(info.outputPath("outside.txt"), join(site, "link.txt"));
  await server.stop();
  server.site = site;
  await server.run();

  expect(await statusOf(server, "/plain.txt")).toBe(200);
  const ways = [
    "/../outside.txt",
    "/%2e%2e/outside.txt",
    "/..%2foutside.txt",
    "/link.txt",
    "/.hidden",
    "/%00",
  ];
  for (const path of [...ways, `/${info.outputPath("outside.txt")}`, `/${codeFolder()}/`])
    expect(await statusOf(server, encodeURI(path).replaceAll("%25", "%")), path).toBe(404);
});

test("a wrong start names its cause", async ({ server }) => {
  for (const [flags, cause] of [
    [["--site", "nowhere"], "cannot read nowhere"],
    [["--site", "."], "it has no index.html"],
    [["--site", DIST, "--port", `${server.port}`], `cannot listen on port ${server.port}`],
    [["--site", DIST, "--port", "0", "--data", join(DIST, "rooms")], "must be outside the site's"],
  ]) {
    const { status, stderr } = spawnSync(SERVER, flags, { cwd: server.folder, encoding: "utf8" });
    expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  }
});

test("a client reaches its own room alone", async ({ server }) => {
  const [ann, other] = [await server.client("a"), await server.client("b")];
  await keep(ann, topic("a", "ann"), "first");
  for (const filter of ["#", "$SYS/#", "pegs-and-pits/+/+", topic("a", "+"), topic("a", "ann")])
    await expect(other.subscribeAsync(filter), filter).rejects.toThrow(/Not authorized/);
  for (const name of [topic("a", "ann"), topic("b", ".."), topic("b", "../a/ann"), "elsewhere"])
    await expect(keep(other, name), name).rejects.toThrow(/Not authorized/);
  const will = { topic: topic("a", "hall"), payload: "gone" };
  await expect(server.connect("b", { will })).rejects.toThrow(/Not authorized/);
  for (const name of [undefined, "+", "../a"]) await expect(server.connect(name)).rejects.toThrow(/refused/);

  await keep(ann, topic("a", "ann"), "second");
  await expect.poll(() => heardBy(ann)).toEqual(["first", "second"]);
  expect(other.heard).toEqual([]);
  expect(await server.retained("b")).toEqual({});
});

test("a message that is too large, or one too many, ends its connection", async ({ server }) => {
  const [listener, long, hasty] = await Promise.all([1, 2, 3].map(() => server.client("a")));
  await keep(long, topic("a", "long"), "x".repeat(16_000));
  long.stream.write(Buffer.concat([Buffer.of(0x30, 0x81, 0x80, 0x01), Buffer.alloc(16_000)]));
  await expect.poll(() => long.connected).toBe(false);

  for (let count = 0; count < 1000; count++) hasty.publish(topic("a", "hall"), "hurry");
  await expect.poll(() => hasty.connected).toBe(false);
  await keep(listener, topic("a", "last"), "last");
  await expect.poll(() => heardBy(listener)).toContain("last");
  const hurried = heardBy(listener).filter((message) => message === "hurry").length;
  expect(hurried).toBeGreaterThanOrEqual(99);
  expect(hurried).toBeLessThan(300);
});

test("a room keeps 64 messages, and a school behind one address gets in", async ({ server }) => {
  const client = await server.client("a");
  for (let speaker = 0; speaker < 64; speaker++) await keep(client, topic("a", speaker));
  await expect(keep(client, topic("a", 64))).rejects.toThrow(/Quota exceeded/);
  await keep(client, topic("a", 0), "next");
  expect(Object.values(await server.retained("a")).sort()).toEqual([...Array(63).fill("move"), "next"]);

  const pupils = [];
  for (let pupil = 0; pupil < 300; pupil++) pupils.push(await server.connect(`r${pupil}`, from("192.0.2.1")));
  expect(pupils.filter((pupil) => pupil.connected)).toHaveLength(300);
});

test.describe("with low limits", () => {
  test.use({ flags: "--max-connections 3 --max-per-address 2 --max-kept 2" });

  test("connections are counted in all and by address, and a place is given back", async ({ server }) => {
    const first = await server.connect("a", from("2001:db8::1"));
    await server.connect("a", from("2001:db8::2"));
    await expect(server.connect("a", from("192.0.2.9, 2001:db8::3"))).rejects.toThrow(/Server busy/);
    await server.connect("a", from("192.0.2.1"));
    await expect(server.connect("a", from("192.0.2.2"))).rejects.toThrow(/Server busy/);
    await first.endAsync();
    await expect(() => server.connect("a", from("2001:db8::3"))).toPass();
  });

  test("messages outlive a crash, fill the store, and make room when they expire", async ({ server }) => {
    for (const room of ["old", "recent"]) await keep(await server.connect(room), topic(room, "ann"), room);
    await server.stop("SIGKILL");
    await server.run();
    expect(await server.retained("old")).toEqual({ ann: "old" });
    await expect(keep(await server.connect("new"), topic("new", "ann"))).rejects.toThrow(/Quota exceeded/);

    await server.stop();
    const age = (room, days) => {
      const then = new Date(Date.now() - days * 86_400_000);
      utimesSync(join(server.data, "rooms", room), then, then);
    };
    age("old", 14.1);
    age("recent", 13.9);
    await server.run();
    await expect.poll(() => existsSync(join(server.data, "rooms/old"))).toBe(false);
    await keep(await server.connect("new"), topic("new", "ann"));
    expect([await server.retained("old"), await server.retained("recent")]).toEqual([{}, { ann: "recent" }]);
  });
});

test("it stops cleanly with players connected, and prints its address alone", async ({ server }, info) => {
  const second = await Server.start(info.outputPath("second"));
  for (const [each, signal] of [
    [server, "SIGTERM"],
    [second, "SIGINT"],
  ]) {
    await keep(await each.client("a"), topic("a", "ann"));
    await expect(each.connect("+")).rejects.toThrow();
    each.process.kill(signal);
    expect(await once(each.process, "exit")).toEqual([0, null]);
    expect(each.printed).toBe(`Play at ${each.url}\n`);
    await each.stop();
  }
});
