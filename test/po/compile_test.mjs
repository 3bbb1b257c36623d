// node compile_test.mjs COMPILE_MJS: a language with three plural forms, and what a translator can get wrong.
import assert from "node:assert/strict";
import {spawnSync} from "node:child_process";
import {mkdtempSync, readFileSync, rmSync, writeFileSync} from "node:fs";
import {tmpdir} from "node:os";
import {join} from "node:path";
import {after, test} from "node:test";
import {fileURLToPath} from "node:url";

const folder = mkdtempSync(join(tmpdir(), "annoseed-po-"));
after(() => rmSync(folder, {recursive: true}));
const header = 'msgid ""\nmsgstr ""\n';
const naming = (name) => `msgctxt "language.own_name"\nmsgid "English"\nmsgstr "${name}"\n\n`;
const entry = 'msgctxt "page.map.islands n={1}"\nmsgid "{1} island in {2}"\nmsgid_plural "{1} islands in {2}"\n';
const polishRule = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);";
const polish = ["{1} wyspa w {2}", "{1} wyspy w {2}", "{1} wysp w {2}"];

const compileFolder = (from) => spawnSync(process.execPath, [process.argv[2], from, folder], {encoding: "utf8"});

function compile({forms = polish, rule = polishRule, translated = entry, name = "Polski"}) {
  writeFileSync(join(folder, "annoseed.pot"), `${header}\n${naming("")}${entry}msgstr[0] ""\nmsgstr[1] ""\n`);
  const lines = forms.map((form, i) => `msgstr[${i}] "${form}"\n`).join("");
  writeFileSync(join(folder, "pl.po"), `${header}"Plural-Forms: ${rule}\\n"\n\n${naming(name)}${translated}${lines}`);
  return compileFolder(folder);
}

/** Gives the name, the plural rule and the texts that the page gets for Polish. */
function compiledPolish() {
  const written = readFileSync(join(folder, "catalogues.ts"), "utf8");
  return /"pl": \{name: "(?<name>.*)", plural: \(n: number\) => (?<rule>.*), texts: (?<texts>.*) as/.exec(written)
    .groups;
}

test("every language of po/ has every entry", () => {
  const {status, stderr} = compileFolder(fileURLToPath(new URL("../../po", import.meta.url)));
  assert.deepEqual({status, stderr}, {status: 0, stderr: ""});
});

test("a language brings its own name and plural rule", () => {
  assert.equal(compile({}).status, 0);
  const {name, rule} = compiledPolish();
  assert.equal(name, "Polski");
  assert.deepEqual([0, 1, 2, 5, 12, 22].map(new Function("n", `return ${rule}`)), [2, 0, 1, 2, 2, 1]);
});

for (const [fault, file] of [
  ["a plural form too few", {forms: polish.slice(1)}],
  ["a fuzzy entry", {translated: `#, fuzzy\n${entry}`}],
  ["a translation of an older text", {translated: entry.replace("island in", "isle in")}],
]) {
  test(`${fault} is reported, and gives the English with its own plural`, () => {
    const {status, stderr} = compile(file);
    assert.equal(status, 0);
    assert.match(stderr, /no finished translation/);
    assert.deepEqual(
      JSON.parse(compiledPolish().texts)[0].map(({when, count, pattern}) => [when, count, pattern]),
      [
        [["1"], 0, "{1} island in {2}"],
        [[], 0, "{1} islands in {2}"],
      ],
    );
  });
}

for (const [fault, file, cause] of [
  ["a language without its name", {name: ""}, /no finished translation of language.own_name/],
  ["a wrong placeholder", {forms: polish.map((form) => form.replace("{2}", "{3}"))}, /other placeholders/],
  ["a rule that is more than arithmetic", {rule: "nplurals=3; plural=exit(n);"}, /Plural-Forms/],
]) {
  test(`${fault} stops the build`, () => {
    const {status, stderr} = compile(file);
    assert.equal(status, 1);
    assert.match(stderr, cause);
  });
}
