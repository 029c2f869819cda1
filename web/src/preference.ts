// Which language the user wants. Browsers of 2016 must be able to run this.

/** Each language of web/locales, by its own name for itself. */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  de: "Deutsch",
  fr: "Français",
  ru: "Русский",
};

export type Language = keyof typeof LANGUAGES;

const KEY = "exchequer.language.v1";

/** A choice that was made on this page, which holds even where the browser refuses storage. */
let chosen: Language | undefined;

function remembered(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** The menu's choice, or else the first of the browser's languages that the page has. */
export function preferredLanguage(): Language {
  const tags = [chosen, remembered(), ...navigator.languages];
  const codes = tags.map((tag) => tag?.toLowerCase().split("-")[0]);
  const isKnown = (code?: string): code is Language =>
    Object.keys(LANGUAGES).some((known) => known === code);
  return codes.find(isKnown) ?? "en";
}

export function prefer(language: Language): void {
  chosen = language;
  try {
    localStorage.setItem(KEY, language);
  } catch {
    // The session has told the user that storage is refused.
  }
}
