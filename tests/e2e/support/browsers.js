import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

function onPath(names) {
  const folders = [
    ...process.env.PATH.split(delimiter),
    "/usr/sbin",
    "/usr/local/sbin",
    "/opt/homebrew/sbin",
  ];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Where macOS keeps a browser's program. */
const inApplications = (name, program = name) =>
  [`/Applications/${name}.app/Contents/MacOS/${program}`].find(existsSync);

export const mosquittoPath = onPath(["mosquitto"]);

export const firefoxPath =
  process.env.FIREFOX ?? onPath(["firefox-esr", "firefox"]) ?? inApplications("Firefox", "firefox");

/** This machine, under a name that the browser does not trust: as a phone sees a server in a classroom. */
export const PLAIN_HOST = "classroom.test";

export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ??
    onPath(["chromium-headless-shell", "chromium", "google-chrome", "chromium-browser"]) ??
    inApplications("Google Chrome") ??
    inApplications("Chromium"),
  args: [
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
  ],
};

/** WebKitGTK's driver and browser, if this machine has them and a display to give them. */
export function findWebKit() {
  const [driver, display] = [onPath(["WebKitWebDriver"]), onPath(["xvfb-run"])];
  if (!driver || !display) return undefined;
  const folders = readdirSync("/usr/lib")
    .map((name) => join("/usr/lib", name))
    .concat("/usr/libexec");
  const browser = folders
    .flatMap((folder) =>
      ["webkit2gtk-4.1", "webkit2gtk-4.0", "webkitgtk-6.0"].map((name) => join(folder, name, "MiniBrowser")),
    )
    .find(existsSync);
  return browser && { driver, display, browser };
}

/** Skips a test on a machine that lacks a program, except in CI, where that is a failure. */
export function needs(isInstalled, name, info) {
  if (!isInstalled && process.env.CI) throw new Error(`${name} is not installed`);
  info.skip(!isInstalled, `${name} is not installed`);
}
