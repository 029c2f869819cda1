// The page's words, in the language in use. They are written in web/locales, in Fluent.

import { FluentBundle, FluentResource } from "@fluent/bundle";

/** A language's code, and its Fluent files as one text. */
export interface Words {
  language: string;
  source: string;
  /** Those of the files that are fetched apart, and have been. */
  topics?: string[];
}

/** A number chooses a plural, and is written in the language's way. */
export type Arguments = Record<string, string | number>;

let words: Words = { language: "en", source: "" };
let bundle = new FluentBundle(words.language);

/** Takes up a language. The page does so before it draws anything, and a worker before each job. */
export function speak(next: Words): void {
  if (next.source === words.source) return;
  words = next;
  // Every language here runs left to right, so an argument needs no marks to isolate it.
  bundle = new FluentBundle(next.language, { useIsolating: false });
  bundle.addResource(new FluentResource(next.source));
}

export function spoken(): Words {
  return words;
}

function format(id: string, given?: Arguments): string | undefined {
  const pattern = bundle.getMessage(id)?.value;
  // With a list to put its faults in, Fluent gives what it can, and does not throw.
  return pattern ? bundle.formatPattern(pattern, given, []) : undefined;
}

/**
 * A message of web/locales. Call it where the words are needed, never as a module loads, since the
 * language comes later and can change. `Id` keeps the literal type, for a test to look up.
 */
export function t<Id extends string>(id: Id, given?: Arguments): string {
  return format(id, given) ?? id;
}

/** What the WebAssembly modules ask for the library's messages. One that it lacks is in English. */
export const catalogue = {
  language: (): string => words.language,
  format: (id: string, json: string): string | undefined => format(id, JSON.parse(json)),
};
