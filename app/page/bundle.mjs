// node bundle.mjs ENTRY OUTPUT.js [NAME=FILE...]: bundles ENTRY with the libraries beside this file, and with each FILE
// as the module NAME. Style sheets go into OUTPUT.css.
import {build} from "esbuild";
import {fileURLToPath} from "node:url";

const [entry, outfile, ...modules] = process.argv.slice(2);
await build({
  entryPoints: [entry],
  outfile,
  nodePaths: [fileURLToPath(new URL("node_modules", import.meta.url))],
  alias: Object.fromEntries(modules.map((each) => each.split(/=(.*)/))),
  bundle: true,
  charset: "utf8",
  minify: true,
  jsx: "automatic",
  jsxImportSource: "preact",
  target: ["chrome111", "firefox115", "safari16.4"],
  logLevel: "warning",
});
