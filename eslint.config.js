import js from "@eslint/js";

const TOP_LEVEL = ":matches(Program, Program > ExportNamedDeclaration)";
const ON_IMPORT = ":not(:function *, PropertyDefinition[static=false] *)";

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
  {
    // Only main.js starts anything. Calls that make constants are left to tests/web/test_modules.py.
    ignores: ["**/main.js"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: `${TOP_LEVEL} > VariableDeclaration[kind!="const"]`,
          message: "A module keeps no state: put it in an object that is passed in.",
        },
        {
          selector: `:matches(NewExpression, AwaitExpression, StaticBlock)${ON_IMPORT}`,
          message: "A module makes nothing on import: do this in a function.",
        },
        {
          selector: "Program > :not(:declaration)",
          message: "A module only declares things: do this in a function that main.js calls.",
        },
      ],
    },
  },
];
