// ./check runs this from the repository's root.
import js from "@eslint/js";
import {fileURLToPath} from "node:url";
import typescript from "typescript-eslint";

const markup = "Names from packs, saves and mods must stay text.";

export default typescript.config(
  {files: ["**/*.mjs"], rules: {...js.configs.recommended.rules, "no-undef": "off"}},
  {
    files: ["**/*.ts", "**/*.tsx"],
    extends: [js.configs.recommended, ...typescript.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: {project: ["tsconfig.json", "../web/tsconfig.json"], tsconfigRootDir: fileURLToPath(new URL(".", import.meta.url))},
    },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "no-restricted-syntax": [
        "error",
        {selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']", message: markup},
        {selector: "MemberExpression[property.name=/^(inner|outer|insertAdjacent)HTML$/]", message: markup},
      ],
    },
  },
);
