import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function onPath(names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const firefoxPath = process.env.FIREFOX ?? onPath(["firefox-esr", "firefox"]);

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath(["chromium", "chromium-browser", "google-chrome"]),
  args: ["--enable-unsafe-swiftshader", "--disable-quic"],
};
