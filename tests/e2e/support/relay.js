import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { userInfo } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import mqtt from "mqtt";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { mosquittoPath } from "./browsers.js";
import { DIST, ROOT } from "./server.js";

export const SERVER = join(ROOT, "target/server/pegs-and-pits-server");

const isListening = (port) =>
  new Promise((answer) => {
    const socket = connect(port, "127.0.0.1", () => answer(Boolean(socket.destroy())));
    socket.on("error", () => answer(false));
  });

/** A relay's process, on loopback. `output` gathers all that it prints. */
class Relay {
  output = "";
  #clients = [];

  static async start(folder, settings = {}) {
    mkdirSync(folder, { recursive: true });
    const relay = Object.assign(new this(), { folder, port: await findFreePort("127.0.0.1") }, settings);
    await relay.run();
    return relay;
  }

  get socketUrl() {
    return `ws://127.0.0.1:${this.port}/mqtt`;
  }

  /** Starts it, or starts it again on the same port and folder. */
  async run() {
    this.process = spawn(...this.command(), { cwd: this.folder });
    for (const stream of [this.process.stdout, this.process.stderr])
      stream.on("data", (text) => (this.output += text));
    while (!(await isListening(this.port))) {
      if (this.process.exitCode !== null) throw new Error(`The relay did not start: ${this.output}`);
      await sleep(50);
    }
  }

  async stop(signal = "SIGKILL") {
    this.#clients.splice(0).forEach((client) => client.end(true));
    if (this.process.kill(signal)) await once(this.process, "exit");
  }

  /** A client that has not subscribed. `heard` gathers its messages. */
  async connect(room, options) {
    const usual = { protocolVersion: 5, username: room, reconnectPeriod: 0 };
    const client = await mqtt.connectAsync(this.socketUrl, { ...usual, ...options }, false);
    client.heard = [];
    client.on("message", (topic, payload, { retain }) => client.heard.push({ topic, payload, retain }));
    client.on("error", () => {});
    this.#clients.push(client);
    return client;
  }

  /** A client in the room with this id. */
  async client(room, options) {
    const client = await this.connect(room, options);
    await client.subscribeAsync(`pegs-and-pits/${room}/+`);
    return client;
  }

  /** What is retained in a room, by speaker. */
  async retained(room) {
    const [client, topic] = [await this.client(room), `pegs-and-pits/${room}/probe`];
    client.publish(topic, "last");
    while (!client.heard.some((message) => message.topic === topic)) await sleep(10);
    await client.endAsync();
    const kept = client.heard.filter(({ retain }) => retain);
    return Object.fromEntries(kept.map(({ topic, payload }) => [topic.split("/")[2], `${payload}`]));
  }
}

export class Server extends Relay {
  program = SERVER;
  site = DIST;
  flags = [];

  get url() {
    return `http://127.0.0.1:${this.port}/`;
  }

  /** Its output, but for the remark that depends on the machine's limit on open files. */
  get printed() {
    return this.output.replace(/^The system allows \d+ open files.*\n/m, "");
  }

  get data() {
    return join(this.folder, "pegs-and-pits-data");
  }

  command() {
    return [this.program, ["--site", this.site, "--port", `${this.port}`, ...this.flags]];
  }
}

/** With a `login` of a user and a password it admits only them. */
export class Mosquitto extends Relay {
  command() {
    if (this.login)
      execFileSync("mosquitto_passwd", ["-b", "-c", "passwords", ...this.login], { cwd: this.folder });
    const settings = [
      `user ${userInfo().username}`,
      this.login ? "password_file passwords" : "allow_anonymous true\nacl_file rooms.acl",
      "set_tcp_nodelay true",
      "log_type error",
      // Version 2.0 does not start with a WebSocket listener alone.
      "listener 0 mosquitto.sock",
      `listener ${this.port} 127.0.0.1`,
      "protocol websockets",
      "socket_domain ipv4",
    ];
    writeFileSync(join(this.folder, "rooms.acl"), "pattern readwrite pegs-and-pits/%u/+\n");
    writeFileSync(join(this.folder, "mosquitto.conf"), `${settings.join("\n")}\n`);
    return [mosquittoPath, ["-c", "mosquitto.conf"]];
  }
}

/**
 * The network between the pages and a server. It troubles only the relay's connections:
 * `connections` counts them, `freeze` leaves those that are open dead but not closed, as a lost
 * network does, and `cut` closes them and lets no more through until `isCut` is unset.
 */
export async function wire(server) {
  const [all, toRelay] = [new Set(), new Set()];
  const net = { connections: 0, isCut: false };
  const listener = createServer({ noDelay: true }, (page) => {
    const far = connect({ port: server.port, host: "127.0.0.1", noDelay: true });
    page.once("data", (request) => {
      if (!request.includes("GET /mqtt")) return;
      net.connections++;
      toRelay.add(page).add(far);
      if (net.isCut) page.destroy();
    });
    for (const [from, to] of [
      [page, far],
      [far, page],
    ]) {
      all.add(from);
      from.on("data", (bytes) => from.isFrozen || to.write(bytes));
      from.on("error", () => {});
      from.on("close", () => from.isFrozen || to.destroySoon());
    }
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  net.url = `http://127.0.0.1:${listener.address().port}/`;
  net.freeze = () => toRelay.forEach((socket) => (socket.isFrozen = true));
  net.cut = () => {
    net.isCut = true;
    toRelay.forEach((socket) => socket.destroy());
  };
  net.stop = () => {
    all.forEach((socket) => socket.destroy());
    listener.close();
  };
  return net;
}
