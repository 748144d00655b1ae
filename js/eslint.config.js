// .ci/lint runs this from the repository's root, so that it covers the examples and benchmarks too.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  ...typescript.configs.recommended,
  { languageOptions: { globals: globals.nodeBuiltin } },
  { files: ["examples/page/*.js"], languageOptions: { globals: globals.browser } },
];
