import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import mqtt from "mqtt";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { ROOT } from "./server.js";

const script = (name) => join(ROOT, "scripts", name);

export const hasMosquitto = spawnSync("sh", [script("broker.sh"), "--check"]).status === 0;

const isListening = (port) =>
  new Promise((answer) => {
    const socket = connect(port, "127.0.0.1", () => answer(Boolean(socket.destroy())));
    socket.on("error", () => answer(false));
  });

/** Mosquitto on loopback, as `make serve` runs it. */
export class Broker {
  static async start(folder) {
    const broker = Object.assign(new Broker(), { folder, port: await findFreePort("127.0.0.1") });
    await broker.run();
    return broker;
  }

  /** Starts it again on the same port, knowing nothing. */
  async run() {
    this.process = spawn("sh", [script("broker.sh"), "127.0.0.1", `${this.port}`, this.folder], {
      stdio: "ignore",
    });
    while (!(await isListening(this.port))) {
      if (this.process.exitCode !== null) throw new Error("Mosquitto did not start");
      await sleep(50);
    }
  }

  async stop() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  /** A client of the room with this id. `heard` gathers every message of it. */
  async client(room) {
    const options = { protocolVersion: 5, username: room, reconnectPeriod: 0 };
    const client = await mqtt.connectAsync(`ws://127.0.0.1:${this.port}`, options);
    client.heard = [];
    client.on("message", (topic, payload, { retain }) => client.heard.push({ topic, payload, retain }));
    client.on("error", () => {});
    await client.subscribeAsync("#");
    return client;
  }

  /** The topics of a room on which something is retained. */
  async retained(room) {
    const client = await this.client(room);
    const topic = `pegs-and-pits/${room}/probe`;
    client.publish(topic, "last");
    while (!client.heard.some((message) => message.topic === topic)) await sleep(10);
    await client.endAsync();
    return client.heard.filter(({ retain }) => retain).map(({ topic }) => topic);
  }
}

/**
 * The network between the pages and a broker. `connections` counts attempts, and
 * `freeze` leaves the open connections open but dead, as a lost network does.
 */
export async function wire(broker) {
  const net = { connections: 0, sockets: new Set() };
  const server = createServer({ noDelay: true }, (page) => {
    net.connections++;
    const far = connect({ port: broker.port, host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [page, far],
      [far, page],
    ]) {
      net.sockets.add(from);
      from.on("data", (bytes) => from.isFrozen || to.write(bytes));
      from.on("error", () => {});
      from.on("close", () => from.isFrozen || to.destroy());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  net.url = `ws://127.0.0.1:${server.address().port}`;
  net.freeze = () => net.sockets.forEach((socket) => (socket.isFrozen = true));
  net.stop = () => {
    net.sockets.forEach((socket) => socket.destroy());
    server.close();
  };
  return net;
}
