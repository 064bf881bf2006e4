// A room's cipher and topics, written from docs/live.md alone.

import { hkdfSync, randomBytes } from "node:crypto";
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";

export function roomOf(invitation) {
  const secret = invitation.match(/room=(\w+)/)[1];
  const derive = (purpose, bytes) => Buffer.from(hkdfSync("sha256", secret, "pegs-and-pits", purpose, bytes));
  const id = derive("topic", 16).toString("hex");
  const cipher = (topic, nonce) => xchacha20poly1305(derive("key", 32), nonce, Buffer.from(topic));
  return {
    secret,
    id,
    topic: (seat) => `pegs-and-pits/${id}/${seat}`,
    seal(topic, message) {
      const [nonce, text] = [randomBytes(24), Buffer.from(JSON.stringify(message))];
      return Buffer.concat([nonce, cipher(topic, nonce).encrypt(text)]);
    },
    open: ({ topic, payload }) =>
      JSON.parse(Buffer.from(cipher(topic, payload.subarray(0, 24)).decrypt(payload.subarray(24)))),
  };
}
