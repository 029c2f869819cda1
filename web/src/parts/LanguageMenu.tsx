// Choosing the page's language.

import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { fetchWords } from "../engine/modules";
import { speak, spoken, t } from "../language";
import { LANGUAGES, type Language, prefer } from "../preference";

interface Props {
  onChange: () => void;
  /** The page then stays in the language that it was in. */
  onFailure: (why: string) => void;
}

export function LanguageMenu({ onChange, onFailure }: Props): VNode {
  const id = useId();
  const [loading, setLoading] = useState<Language>();
  const latest = useRef<Language | undefined>(undefined);
  const choose = async (language: Language): Promise<void> => {
    latest.current = language;
    setLoading(language);
    const words = await fetchWords(language).catch(() => undefined);
    // Arrow keys choose each language on the way, and their files may come in any order.
    if (latest.current !== language) return;
    setLoading(undefined);
    if (!words) return onFailure(t("language-not-loaded", { language: LANGUAGES[language] }));
    speak(words);
    prefer(language);
    onChange();
  };
  return (
    <div class="field language">
      <label for={id}>{t("language")}</label>
      <select
        id={id}
        value={loading ?? spoken().language}
        onChange={(event) => choose(event.currentTarget.value as Language)}
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
