import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      // TypeScript knows the browser's globals, and reports unknown names.
      "no-undef": "off",
      eqeqeq: "error",
      "no-console": "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
      // Records and house rules are other people's text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
];
