import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

const FOLDER = join(ROOT, "src/words/languages");

/** The tags of the languages besides English. */
export const TRANSLATIONS = readdirSync(FOLDER)
  .map((name) => name.replace(".ftl", ""))
  .filter((tag) => tag !== "en");

/** A language's messages and attributes of one line, by `id` or `id.attribute`. */
export function messages(tag) {
  const found = {};
  let id;
  const text = readFileSync(join(FOLDER, `${tag}.ftl`), "utf8");
  for (const [, attribute, name, words] of text.matchAll(/^( +\.)?([\w-]+) = ?(.*)$/gm)) {
    if (!attribute) id = name;
    if (words) found[attribute ? `${id}.${name}` : id] = words;
  }
  return found;
}

const escaped = (words) => words.replace(/[?.()*+|]/g, "\\$&").replace(/\s/g, "\\s");

/** Lets a test name buttons in English, on a page that is in another language. */
export function translateButtons(app, tag) {
  const [english, other, button] = [messages("en"), messages(tag), app.button.bind(app)];
  app.button = (name) => {
    const filled = (words) => words?.replace(/\{ \$number \}/, name.match(/\d+/)?.[0]);
    const ids = Object.keys(other).filter((id) => filled(english[id]) === name);
    return button(RegExp(`^(${ids.map((id) => escaped(filled(other[id]))).join("|")})$`));
  };
}
