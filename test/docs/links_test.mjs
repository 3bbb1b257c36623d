// Every link between the docs leads somewhere, and so does every page that the code names.
import assert from "node:assert/strict";
import {existsSync, readdirSync, readFileSync} from "node:fs";
import {dirname, join, relative} from "node:path";
import {test} from "node:test";
import {fileURLToPath} from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const read = (file) => readFileSync(file, "utf8");

/** Leaves out what a build or npm has made. */
function filesIn(folder) {
  if (existsSync(join(folder, "CMakeCache.txt"))) return [];
  const entries = readdirSync(folder, {withFileTypes: true}).filter(
    ({name}) => !/^(\.|node_modules$|build|dist$)/.test(name) || name.endsWith(".md"),
  );
  return entries.flatMap((entry) =>
    entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name),
  );
}

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

/** Gives the matches of `pattern` that lead nowhere from `folderOf(file)`. Its groups are a path and an anchor. */
function deadEnds(names, pattern, folderOf) {
  const links = filesIn(root)
    .filter((file) => names.test(file))
    .flatMap((file) => [...read(file).matchAll(pattern)].map((match) => [file, ...match]));
  assert.ok(links.length > 10);
  const isDead = ([file, , path, anchor]) => {
    const target = path ? join(folderOf(file), path) : file;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  };
  return links.filter(isDead).map(([file, link]) => `${relative(root, file)}: ${link}`);
}

test("links in the docs", () => {
  assert.deepEqual(deadEnds(/\.md$/, /\]\(([^:)#\s]*)(?:#([^)]+))?\)/g, dirname), []);
});

test("pages that the code names", () => {
  assert.deepEqual(
    deadEnds(
      /\.([ch]pp|inc|glsl|tsx?|mjs|sh|py|cmake|pot)$|CMakeLists\.txt$/,
      /\b(docs\/[\w/-]+\.md)(?:#([\w-]+))?/g,
      () => root,
    ),
    [],
  );
});
