import js from "@eslint/js";

const SCRIPTS = "service/web/static/js";
// These are older than the checks. Every other script is linted, and has to ask for the type check.
const UNCHECKED = [
  "{api,clipboard,dom,main,notices,router,seats,words}.js",
  "board/{board,marks,playable,strike}.js",
  "game/{actions,bots,headline,hint,lobby,lookup,match,position,proposal,roster,view}.js",
  "home/{games,lineup,preview,seat-editor,setup}.js",
];

const asksForTypeCheck = {
  create: (context) => ({
    Program(node) {
      if (context.sourceCode.lines[0] !== "// @ts-check") context.report({ node, message: "Begin with // @ts-check." });
    },
  }),
};

export default [
  { ignores: UNCHECKED.map((files) => `${SCRIPTS}/${files}`) },
  {
    files: [`${SCRIPTS}/**/*.js`],
    plugins: { page: { rules: { "ts-check": asksForTypeCheck } } },
    rules: {
      ...js.configs.recommended.rules,
      "page/ts-check": "error",
      "no-undef": "off", // the type check knows the browser's globals
      eqeqeq: ["error", "smart"],
      "no-var": "error",
      "prefer-const": "error",
      // Names, marks and tags stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
];
