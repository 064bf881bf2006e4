// A room's cipher, topics and signatures, written from docs/live.md alone.

import { generateKeyPairSync, hkdfSync, randomBytes, sign } from "node:crypto";
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";

const derive = (input, info, bytes) => Buffer.from(hkdfSync("sha256", input, "pegs-and-pits", info, bytes));

export function roomOf(invitation) {
  const secret = invitation.match(/room=(\w+)/)[1];
  const [view, pass] = [secret.slice(0, 32), secret.slice(32)];
  const id = derive(view, "topic", 16).toString("hex");
  const cipher = (topic, nonce) => xchacha20poly1305(derive(view, "key", 32), nonce, Buffer.from(topic));
  return {
    secret,
    view,
    id,
    seal(topic, message) {
      const [nonce, text] = [randomBytes(24), Buffer.from(JSON.stringify(message))];
      return Buffer.concat([nonce, cipher(topic, nonce).encrypt(text)]);
    },
    open: ({ topic, payload }) =>
      JSON.parse(Buffer.from(cipher(topic, payload.subarray(0, 24)).decrypt(payload.subarray(24)))),

    /** Someone with the invitation and a new key. */
    speaker() {
      const { publicKey, privateKey } = generateKeyPairSync("ed25519");
      const bytes = Buffer.from(publicKey.export({ format: "jwk" }).x, "base64url");
      const key = bytes.toString("hex");
      const proof = derive(pass, `proof ${key}`, 16).toString("hex");
      let serial = 0;
      return {
        topic: `pegs-and-pits/${id}/${derive(bytes, view, 8).toString("hex")}`,
        state(report) {
          const text = JSON.stringify({ statement: { serial: serial++, report } });
          const signature = sign(null, Buffer.from(text), privateKey).toString("hex");
          return { signed: { key, proof, text, signature } };
        },
      };
    },
  };
}
