// The ladder's rungs with their stars: each lesson's levels, and then the challenges.

import type { VNode } from "preact";
import { lessons } from "../engine/library";
import type { Lesson } from "../engine/teaching";
import { challenges, type Medals, rungsOf } from "../ladder";
import { t } from "../language";
import { Medal } from "../parts/Medal";

const STARS_A_RUNG = 3;

interface Props {
  /** The id of the rung that is being played. */
  present?: string;
  won: Medals;
  onChoose: (id: string) => void;
}

function Levels({ lesson, present, won, onChoose }: Props & { lesson: Lesson }): VNode {
  const rungs = rungsOf(lesson);
  const stars = rungs.reduce((sum, { id }) => sum + (won[id] ?? 0), 0);
  const playing = rungs.find(({ id }) => id === present);
  return (
    <details open={playing !== undefined}>
      <summary>
        {lesson.title}
        <span class="note">{t("ladder-stars", { stars, most: STARS_A_RUNG * rungs.length })}</span>
      </summary>
      <p class="note">{playing?.task ?? lesson.rules[0]}</p>
      <ol class="tiles">
        {rungs.map(({ id }, at) => (
          <li key={id}>
            <button type="button" aria-current={id === present} onClick={() => onChoose(id)}>
              {t("ladder-level", { level: at + 1 })}
              <Medal stars={won[id] ?? 0} />
            </button>
          </li>
        ))}
      </ol>
    </details>
  );
}

export function Ladder(props: Props): VNode {
  const { present, won, onChoose } = props;
  return (
    <>
      <div class="course">
        <h3>{t("ladder-lessons")}</h3>
        {lessons().map((lesson) => (
          <Levels key={lesson.name} lesson={lesson} {...props} />
        ))}
      </div>
      <div>
        <h3>{t("ladder-challenges")}</h3>
        <ol class="ladder">
          {challenges().map(({ id, name }) => (
            <li key={id}>
              <button type="button" aria-current={id === present} onClick={() => onChoose(id)}>
                {name}
                <Medal stars={won[id] ?? 0} />
              </button>
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}
