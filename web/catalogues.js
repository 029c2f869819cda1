// The Fluent files of each language: the page's own, and the library's.

import { existsSync, readdirSync, readFileSync } from "node:fs";

const PAGE = new URL("locales/", import.meta.url);
const LIBRARY = new URL("../crates/exchequer/locales/", import.meta.url);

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
 * What the page downloads for a language, without the comments.
 * @param {string} language
 * @returns {Map<string, string>} Each download's text, by its name.
 */
export function downloadsOf(language) {
  const downloads = new Map();
  for (const [file, text] of [...pageFiles(language), ...libraryFiles(language)]) {
    const topic = file.replace(".ftl", "");
    const name = TOPICS.includes(topic) ? `${topic}-${language}.ftl` : `${language}.ftl`;
    downloads.set(name, `${downloads.get(name) ?? ""}${text.replace(/^#.*\n/gm, "")}\n`);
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
