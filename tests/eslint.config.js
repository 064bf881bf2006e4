import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", ".tools", "tests/fuzz", "tests/test-results"] },
  js.configs.recommended,
  { files: ["public/{boot,offline,screens,shell}.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["public/parts.js"],
    languageOptions: { globals: { ...globals.browser, SMALL_MODULES: "readonly" } },
  },
  { files: ["public/worker.js"], languageOptions: { globals: globals.worker } },
  {
    files: ["public/sw.js"],
    languageOptions: { globals: { ...globals.serviceworker, RELEASE: "readonly", FILES: "readonly" } },
  },
  // These run in Node, and hand functions to the page.
  { ignores: ["public/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
