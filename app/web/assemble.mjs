// node assemble.mjs FOLDER FILE...: writes the site into FOLDER. Only index.html and offline.js keep their names.
import {createHash} from "node:crypto";
import {mkdirSync, readFileSync, rmSync, writeFileSync} from "node:fs";
import {basename, join, parse} from "node:path";
import {gzipSync} from "node:zlib";

const [folder, ...paths] = process.argv.slice(2);
const given = Object.fromEntries(paths.map((path) => [basename(path), readFileSync(path)]));
const {"index.html": template, "offline.js": serviceWorker, ...parts} = given;

rmSync(folder, {recursive: true, force: true});
mkdirSync(join(folder, "files"), {recursive: true});

/** What the browser loads by itself stays plain. The rest ends in .bin, since some hosts would unpack a .gz. */
function store(plainName, content, isPlain) {
  const bytes = isPlain ? content : gzipSync(content, {level: 9});
  const digest = createHash("sha256").update(bytes).digest();
  const {name, ext} = parse(plainName);
  const address = `files/${name}-${digest.toString("hex", 0, 6)}${ext}${isPlain ? "" : ".bin"}`;
  writeFileSync(join(folder, address), bytes);
  return {plainName, address, integrity: `sha256-${digest.toString("base64")}`};
}

const files = Object.entries(parts).map(([name, bytes]) => store(name, bytes, template.includes(`{{${name}}}`)));
const addresses = Object.fromEntries(files.map(({plainName, address}) => [plainName, address]));
const page = template.toString().replace(/\{\{(.+?)\}\}/g, (_, name) => addresses[name] ?? JSON.stringify(addresses));
const all = [...files, store("index.html", page, true)];
const version = {
  page: all.at(-1).address,
  needed: all.filter(({plainName}) => !plainName.endsWith(".baseline")).map((file) => [file.address, file.integrity]),
  all: all.map(({address}) => address),
};
writeFileSync(join(folder, "offline.js"), `const version = ${JSON.stringify(version)};\n${serviceWorker}`);
writeFileSync(join(folder, "index.html"), page);
