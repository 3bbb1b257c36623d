// node compile_test.mjs COMPILE_MJS: a language with three plural forms, and what a translator can get wrong.
import assert from "node:assert/strict";
import {spawnSync} from "node:child_process";
import {mkdtempSync, readFileSync, rmSync, writeFileSync} from "node:fs";
import {tmpdir} from "node:os";
import {join} from "node:path";
import {after, test} from "node:test";

const folder = mkdtempSync(join(tmpdir(), "annoseed-po-"));
after(() => rmSync(folder, {recursive: true}));
const header = 'msgid ""\nmsgstr ""\n';
const entry = 'msgctxt "page.map.islands n={1}"\nmsgid "{1} island in {2}"\nmsgid_plural "{1} islands in {2}"\n';
const polishRule = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);";
const polish = ["{1} wyspa w {2}", "{1} wyspy w {2}", "{1} wysp w {2}"];

function compile({forms = polish, rule = polishRule, translated = entry}) {
  writeFileSync(join(folder, "annoseed.pot"), `${header}\n${entry}msgstr[0] ""\nmsgstr[1] ""\n`);
  const lines = forms.map((form, i) => `msgstr[${i}] "${form}"\n`).join("");
  writeFileSync(join(folder, "pl.po"), `${header}"Plural-Forms: ${rule}\\n"\n\n${translated}${lines}`);
  return spawnSync(process.execPath, [process.argv[2], folder, folder], {encoding: "utf8"});
}

test("a language brings its own plural rule", () => {
  assert.equal(compile({}).status, 0);
  const [, rule] = /"pl": \{plural: \(n: number\) => (.*?), entries/.exec(readFileSync(join(folder, "catalogues.ts")));
  assert.deepEqual([0, 1, 2, 5, 12, 22].map(new Function("n", `return ${rule}`)), [2, 0, 1, 2, 2, 1]);
});

for (const [fault, file, cause] of [
  ["a plural form too few", {forms: polish.slice(1)}, /no finished translation/],
  ["a fuzzy entry", {translated: `#, fuzzy\n${entry}`}, /no finished translation/],
  ["a translation of an older text", {translated: entry.replace("island in", "isle in")}, /no finished translation/],
  ["a wrong placeholder", {forms: polish.map((form) => form.replace("{2}", "{3}"))}, /other placeholders/],
  ["a rule that is more than arithmetic", {rule: "nplurals=3; plural=exit(n);"}, /Plural-Forms/],
]) {
  test(`${fault} stops the build`, () => {
    const {status, stderr} = compile(file);
    assert.equal(status, 1);
    assert.match(stderr, cause);
  });
}
