import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["publish/**", "process/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["web/page/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/worker.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
  { files: ["judge/**", "tests/**"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
];
