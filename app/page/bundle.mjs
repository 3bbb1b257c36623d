// node bundle.mjs ENTRY CATALOGUES FOLDER: writes page.js and page.css into FOLDER, with the libraries beside this file.
import {build} from "esbuild";
import {fileURLToPath} from "node:url";

const [entry, catalogues, outdir] = process.argv.slice(2);
await build({
  entryPoints: {page: entry},
  outdir,
  nodePaths: [fileURLToPath(new URL("node_modules", import.meta.url))],
  alias: {catalogues},
  bundle: true,
  charset: "utf8",
  minify: true,
  jsx: "automatic",
  jsxImportSource: "preact",
  target: ["chrome111", "firefox115", "safari16.4"],
  logLevel: "warning",
});
