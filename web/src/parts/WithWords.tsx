// A view whose words are fetched when it is opened, since the first view has no room for them.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../engine/library";
import { fetchTopic } from "../engine/modules";
import { speak, spoken, t } from "../language";
import { Button } from "./controls";

export function WithWords(props: { topic: string; children: ComponentChildren }): VNode {
  const { topic } = props;
  const words = spoken();
  const isReady = words.topics?.includes(topic);
  const [failure, setFailure] = useState<string>();
  const [, setWords] = useState(words);
  useEffect(() => {
    if (isReady || failure) return;
    fetchTopic(words, topic).then(
      (more) => {
        // The language may have changed meanwhile.
        if (spoken() === words) speak(more);
        setWords(spoken());
      },
      (error: unknown) => setFailure(messageOf(error)),
    );
  }, [words, topic, isReady, failure]);

  if (isReady) return <>{props.children}</>;
  if (!failure) return <div class="view" aria-busy="true" />;
  return (
    <div class="damage">
      <p class="say bad" role="alert">
        {failure}
      </p>
      <Button isMain onClick={() => setFailure(undefined)}>
        {t("try-again")}
      </Button>
    </div>
  );
}
