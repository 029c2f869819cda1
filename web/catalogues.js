// The Fluent files of each language: the page's own, and the library's.

import { existsSync, readdirSync, readFileSync } from "node:fs";

const PAGE = new URL("locales/", import.meta.url);
const LIBRARY = new URL("../crates/exchequer/locales/", import.meta.url);
const CORE = new URL("pkg/exchequer-core_bg.wasm", import.meta.url);

export const LANGUAGES = readdirSync(PAGE);
/** The files that are fetched only when their view is opened. */
const TOPICS = ["coins"];

/**
 * @param {URL} folder
 * @returns {Map<string, string>} Each file's text, by its name.
 */
function filesIn(folder) {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const files = names.filter((name) => name.endsWith(".ftl"));
  return new Map(files.map((name) => [name, readFileSync(new URL(name, folder), "utf8")]));
}

/** @param {string} language */
export function pageFiles(language) {
  return filesIn(new URL(`${language}/`, PAGE));
}

/**
 * English has none, since the library's English is in its code.
 * @param {string} language
 */
export function libraryFiles(language) {
  return filesIn(new URL(`${language}/`, LIBRARY));
}

/**
 * A module holds the id of each library message that it can give, as `Enum::Variant`.
 * @param {string} message
 * @param {string} core The first module's bytes.
 */
function isOfExtrasAlone(message, core) {
  const [, name] = /^([A-Z]\w*)-/.exec(message) ?? [];
  return name !== undefined && !core.includes(`${name}::`);
}

/**
 * What the page downloads for a language, without the comments.
 * @param {string} language
 * @returns {Map<string, string>} Each download's text, by its name.
 */
export function downloadsOf(language) {
  const core = readFileSync(CORE, "latin1");
  const downloads = new Map();
  const add = (name, text) => downloads.set(name, (downloads.get(name) ?? "") + text);
  for (const [file, text] of [...pageFiles(language), ...libraryFiles(language)]) {
    const topic = file.replace(".ftl", "");
    for (const message of `${text.replace(/^#.*\n/gm, "")}\n`.split(/^(?=[\w-]+ =)/m)) {
      if (TOPICS.includes(topic)) add(`${topic}-${language}.ftl`, message);
      else if (isOfExtrasAlone(message, core)) add(`extras-${language}.ftl`, message);
      else add(`${language}.ftl`, message);
    }
  }
  return downloads;
}

/**
 * All of them as one text.
 * @param {string} language
 * @returns {string}
 */
export function catalogueOf(language) {
  return [...downloadsOf(language).values()].join("");
}

/**
 * The messages that src/failures.ts must have before any download, by their ids. Each is one line.
 * @param {string} language
 * @returns {Record<string, string>}
 */
export function bootMessagesOf(language) {
  const messages = [...catalogueOf(language).matchAll(/^(boot-[\w-]+) = (.*)$/gm)];
  return Object.fromEntries(messages.map(([, id, text]) => [id, text]));
}
