import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["page/stackstone.js", "page/unpacker.js"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["page/*.js"], languageOptions: { globals: globals.browser } },
  // Tests run under Node.js, and send functions to the page.
  {
    ignores: ["page/*.js"],
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
  },
];
