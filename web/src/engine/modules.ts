// Fetches what the page and its workers share: each WebAssembly module, compiled once, and a
// language's words. Failures are in the user's words.

import { cannotRun, didNotLoad } from "../failures";
import type { Words } from "../language";
import type { Language } from "../preference";
import type { Job, Modules } from "./jobs";
import { messageOf, start } from "./library";
import type { Setup } from "./types";

/** The jobs that call nothing in extras.ts unless they are given a chess position. */
const CORE_JOBS: Job[] = ["solve", "solveAndCount"];

let core: WebAssembly.Module;
const compiled = new Map<string, Promise<WebAssembly.Module>>();
const texts = new Map<string, Promise<string>>();

/** Loads a file once, unless that fails. */
function kept<T>(
  store: Map<string, Promise<T>>,
  file: string,
  load: (file: string) => Promise<T>,
): Promise<T> {
  const loading = store.get(file) ?? load(file);
  store.set(file, loading);
  loading.catch(() => store.delete(file));
  return loading;
}

async function fetchFile(file: string): Promise<ArrayBuffer> {
  const bytes = await fetch(new URL(file, import.meta.url))
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (!bytes) throw new Error(didNotLoad(file));
  return bytes;
}

async function fetchText(file: string): Promise<string> {
  return new TextDecoder().decode(await fetchFile(file));
}

export async function fetchWords(language: Language): Promise<Words> {
  return { language, source: await fetchText(`${language}.ftl`) };
}

/** The words, with those of a topic that has a download of its own. */
export async function fetchTopic(words: Words, topic: string): Promise<Words> {
  const { language, source, topics = [] } = words;
  const more = await fetchText(`${topic}-${language}.ftl`);
  return { language, source: `${source}\n${more}`, topics: [...topics, topic] };
}

async function compile(file: string): Promise<WebAssembly.Module> {
  // Streaming would need the host to know the file's type.
  const bytes = await fetchFile(file);
  try {
    return await WebAssembly.compile(bytes);
  } catch (error) {
    throw new Error(cannotRun(file, messageOf(error)));
  }
}

export async function loadCore(): Promise<void> {
  core = await compile("exchequer.wasm");
  await start(core).catch((error: unknown) => {
    throw new Error(cannotRun("exchequer.wasm", messageOf(error)));
  });
}

/** If the extras fail to load, the next job that needs them tries again. */
export async function suppliesFor(
  job: Job,
  input: unknown,
  words: Words,
): Promise<{ modules: Modules; words: Words }> {
  if (CORE_JOBS.includes(job) && !(input as Setup).men) return { modules: { core }, words };
  const { language, source } = words;
  const [extras, more] = await Promise.all([
    kept(compiled, "extras.wasm", compile),
    // The library's English is in its code.
    language === "en" ? "" : kept(texts, `extras-${language}.ftl`, fetchText),
  ]);
  return { modules: { core, extras }, words: { language, source: `${source}\n${more}` } };
}
