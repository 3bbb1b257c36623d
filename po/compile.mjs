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
const idOf = (item) => item.msgctxt.split(" ")[0];
const conditions = (item) => item.msgctxt.split("}=").length;

/** Sorted by id, and then so that the first entry that fits a message is the one with the most conditions. */
const template = read("annoseed.pot").items.sort((a, b) =>
  idOf(a) === idOf(b) ? conditions(b) - conditions(a) : idOf(a) < idOf(b) ? -1 : 1,
);

function warn(file, cause) {
  console.error(`po/${file}: ${cause}`);
}

function fail(file, cause) {
  warn(file, cause);
  process.exitCode = 1;
}

/**
 * One entry for each plural form. `msgctxt` is an id, the conditions on its arguments, and the argument that counts.
 * Without `forms` they are the English texts, chosen by a condition, as the language's plural rule does not fit them.
 */
function entriesOf(item, forms) {
  const when = [];
  for (const [, argument, word] of item.msgctxt.matchAll(/ \{(\d)\}=(\S+)/g)) when[argument - 1] = word;
  const count = Number(/ n=\{(\d)\}/.exec(item.msgctxt)?.[1] ?? 0);
  return (forms ?? english(item)).map((pattern, form) => {
    const words = [...when];
    if (!forms && count && form === 0) words[count - 1] = "1";
    return {id: idOf(item), when: Array.from(words, (word) => word ?? ""), count: forms ? count : 0, form, pattern};
  });
}

function catalogue(code, plural, formsOf) {
  const entries = template.flatMap((item) => entriesOf(item, formsOf(item)));
  const facts = entries.filter(({id}) => id.startsWith("language."));
  const page = entries.filter(({id}) => id.startsWith("page."));
  const core = entries.filter(({id}) => !/^(language|page)\./.test(id));
  return {
    code,
    plural,
    page,
    core,
    facts: Object.fromEntries(facts.map(({id, pattern}) => [id.split(".")[1], pattern])),
  };
}

function translation(code) {
  const file = `${code}.po`;
  if (!/^[a-z]{2,3}(-[a-z\d]+)*$/.test(code))
    fail(file, "must be named by a language tag in small letters, as pt-br.po");
  const {headers, items} = read(file);
  const {nplurals, plural} =
    /nplurals=(?<nplurals>\d); *plural=(?<plural>[\dn !=<>%&|?:()]+);/.exec(headers["Plural-Forms"])?.groups ?? {};
  if (!plural) fail(file, "its Plural-Forms cannot be read");
  const done = new Map(items.filter((item) => !item.obsolete && !item.flags.fuzzy).map((item) => [keyOf(item), item]));
  return catalogue(code, plural, (item) => {
    const forms = done.get(keyOf(item))?.msgstr ?? [];
    if (forms.filter(Boolean).length !== (item.msgid_plural ? Number(nplurals) : 1)) {
      const report = idOf(item).startsWith("language.") ? fail : warn;
      report(file, `has no finished translation of ${keyOf(item)}`);
      return undefined;
    }
    if (argumentsIn(item.msgctxt, forms) !== argumentsIn(item.msgctxt, english(item))) {
      fail(file, `has other placeholders than ${keyOf(item)}`);
    }
    return forms;
  });
}

const text = JSON.stringify;

function asCpp({code, plural, core, facts}) {
  const view = (words) => `${text(words)}sv`;
  const rows = core.map((e) => `{${view(e.id)}, {${e.when.map(view)}}, ${e.count}, ${e.form}, ${view(e.pattern)}}`);
  const marks = [facts.decimal_mark, facts.thousands_mark, facts.list_mark];
  return `[] { static constexpr Entry entries[]{\n${rows.join(",\n")}};
    return Catalogue{${[code, facts.own_name, facts.game_name, ...marks].map((fact) => view(fact ?? ""))},
      []([[maybe_unused]] std::uint64_t n) -> std::size_t { return ${plural}; }, entries}; }()`;
}

/** The page loads every language, so the ids are there only once: `texts` has the order of the template's. */
function asTypeScript({code, plural, page, facts}) {
  const texts = [...new Set(page.map(({id}) => id))].map((id) => {
    const own = page.filter((entry) => entry.id === id);
    const isPlain = own.length === 1 && own[0].when.length === 0;
    return isPlain ? own[0].pattern : own.map(({when, count, form, pattern}) => ({when, count, form, pattern}));
  });
  return `${text(code)}: {name: ${text(facts.own_name)}, plural: (n: number) => Number(${plural}), texts: ${text(texts)} as Text[]}`;
}

/** `words("shell").quit` is a text, and `words("shell").left` a function where the entry has arguments. */
function typesOf(entries) {
  const sections = {};
  const ids = [...new Set(entries.map(({id}) => id))];
  for (const {id, when, count, pattern} of entries) {
    const [, section, key] = id.split(".");
    const arity = Math.max(sections[section]?.[key]?.[1] ?? 0, when.length, count, ...argumentsIn(pattern));
    (sections[section] ??= {})[key] = [ids.indexOf(id), arity];
  }
  const typeOf = ([, arity]) => (arity ? `(...values: [${Array(arity).fill("string | number")}]) => string` : "string");
  const members = (object, type) => `{${Object.entries(object).map(([key, value]) => `${text(key)}: ${type(value)}`)}}`;
  return `export type Words = ${members(sections, (keys) => members(keys, typeOf))};
export const sections: Record<keyof Words, Record<string, [place: number, arity: number]>> = ${text(sections)};`;
}

const codes = readdirSync(from).flatMap((file) => (file.endsWith(".po") ? basename(file, ".po") : []));
const all = [catalogue("en", "n != 1", english), ...codes.sort().map(translation)];
if (process.exitCode) process.exit();
writeFileSync(
  join(to, "embedded_catalogues.cpp"),
  `#include "io/languages.hpp"
namespace annoseed::io {
std::span<const Catalogue> catalogues() {
  using namespace std::string_view_literals;
  static const Catalogue all[]{${all.map(asCpp)}};
  return all;
}}\n`,
);
writeFileSync(
  join(to, "catalogues.ts"),
  `${typesOf(all[0].page)}
type Text = string | {when: string[]; count: number; form: number; pattern: string}[];
export const catalogues = {${all.map(asTypeScript)}};\n`,
);
