// node compile.mjs PO_FOLDER OUT_FOLDER: checks the catalogues, and writes them as C++ and, for the page, as TypeScript.
// A language's Plural-Forms is an expression in both, so neither needs a library at run time.
import {readdirSync, readFileSync, writeFileSync} from "node:fs";
import {basename, join} from "node:path";
import PO from "pofile";

const [from, to] = process.argv.slice(2);
const read = (file) => PO.parse(readFileSync(join(from, file), "utf8"));
const english = (item) => (item.msgid_plural ? [item.msgid, item.msgid_plural] : [item.msgid]);
const keyOf = (item) => [item.msgctxt, ...english(item)].join(" | ");
const argumentsIn = (...texts) => [...new Set(texts.join().match(/(?<=\{)\d/g))].sort().join("");
const template = read("annoseed.pot").items;

function fail(file, cause) {
  console.error(`po/${file}: ${cause}`);
  process.exitCode = 1;
}

/** One entry for each plural form. `msgctxt` is an id, the conditions on its arguments, and the argument that counts. */
function entriesOf({msgctxt}, forms) {
  const when = [];
  for (const [, argument, word] of msgctxt.matchAll(/ \{(\d)\}=(\S+)/g)) when[argument - 1] = word;
  const count = Number(/ n=\{(\d)\}/.exec(msgctxt)?.[1] ?? 0);
  const id = msgctxt.split(" ")[0];
  return forms.map((pattern, form) => ({id, when: Array.from(when, (word) => word ?? ""), count, form, pattern}));
}

/** Sorted by id, and then so that the first entry that fits a message is the one with the most conditions. */
function catalogue(code, plural, formsOf) {
  const conditions = (entry) => entry.when.filter(Boolean).length;
  const entries = template.flatMap((item) => entriesOf(item, formsOf(item)));
  entries.sort((a, b) => (a.id === b.id ? conditions(b) - conditions(a) : a.id < b.id ? -1 : 1));
  const isForPage = (entry) => entry.id.startsWith("page.");
  return {code, plural, page: entries.filter(isForPage), core: entries.filter((entry) => !isForPage(entry))};
}

function translation(file) {
  const {headers, items} = read(file);
  const {nplurals, plural} =
    /nplurals=(?<nplurals>\d); *plural=(?<plural>[\dn !=<>%&|?:()]+);/.exec(headers["Plural-Forms"])?.groups ?? {};
  if (!plural) fail(file, "its Plural-Forms cannot be read");
  const done = new Map(items.filter((item) => !item.obsolete && !item.flags.fuzzy).map((item) => [keyOf(item), item]));
  return catalogue(basename(file, ".po"), plural, (item) => {
    const forms = done.get(keyOf(item))?.msgstr ?? [];
    if (forms.filter(Boolean).length !== (item.msgid_plural ? Number(nplurals) : 1)) {
      fail(file, `has no finished translation of ${keyOf(item)}`);
    } else if (argumentsIn(item.msgctxt, forms) !== argumentsIn(item.msgctxt, english(item))) {
      fail(file, `has other placeholders than ${keyOf(item)}`);
    }
    return forms;
  });
}

const text = JSON.stringify;

function asCpp({code, plural, core}) {
  const rows = core.map(
    (e) => `{${text(e.id)}, {${e.when.map((w) => text(w))}}, ${e.count}, ${e.form}, ${text(e.pattern)}}`,
  );
  return `[] { static constexpr Entry entries[]{\n${rows.join(",\n")}};
    return Catalogue{"${code}", []([[maybe_unused]] std::uint64_t n) -> std::size_t { return ${plural}; }, entries}; }()`;
}

/** `words("shell").quit` is a text, and `words("shell").left` a function where the entry has arguments. */
function typesOf(entries) {
  const sections = {};
  for (const {id, when, count, pattern} of entries) {
    const [, section, key] = id.split(".");
    (sections[section] ??= {})[key] = Math.max(
      sections[section][key] ?? 0,
      when.length,
      count,
      ...argumentsIn(pattern),
    );
  }
  const typeOf = (arity) => (arity ? `(...values: [${Array(arity).fill("string | number")}]) => string` : "string");
  const members = (object, type) => `{${Object.entries(object).map(([key, value]) => `${text(key)}: ${type(value)}`)}}`;
  return `export const arities = ${text(sections)};\nexport type Words = ${members(sections, (keys) => members(keys, typeOf))};`;
}

const translations = readdirSync(from).filter((file) => file.endsWith(".po"));
const all = [catalogue("en", "n != 1", english), ...translations.sort().map(translation)];
if (process.exitCode) process.exit();
writeFileSync(
  join(to, "embedded_catalogues.cpp"),
  `#include "io/languages.hpp"
namespace annoseed::io {
std::span<const Catalogue> catalogues() {
  static const Catalogue all[]{${all.map(asCpp)}};
  static_assert(std::size(all) == languages.size(), "each file in po/ needs a row in io/languages.hpp");
  return all;
}}\n`,
);
writeFileSync(
  join(to, "catalogues.ts"),
  `${typesOf(all[0].page)}
type Entry = {id: string; when: string[]; count: number; form: number; pattern: string};
export const catalogues = {${all.map((each) => `${text(each.code)}: {plural: (n: number) => Number(${each.plural}), entries: ${text(each.page)} as Entry[]}`)}};\n`,
);
