import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["assets/page/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "AwaitExpression:not(:function AwaitExpression), MetaProperty[meta.name='import']",
          message: "The bundler makes a classic script, which has no top-level await or import.meta.",
        },
      ],
    },
  },
];
