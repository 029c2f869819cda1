// The rules of a chess position that is being set: who moves, who answers, and to what end.

import type { VNode } from "preact";
import { FORCEABLE, withForced } from "../editing";
import type { Setup, Side } from "../engine/types";
import { Choice, Select, Toggle, Whole } from "../parts/controls";
import { castlingOnOffer, passedOnOffer } from "../rights";

const MAX_WITHIN = 50;

const GOALS: [string, string][] = [
  ["collect", "Take all"],
  ["check", "Give check"],
  ["mate", "Give mate"],
  ["stalemate", "Give stalemate"],
  ["capture", "Make a capture"],
  ["escape", "Escape check"],
];

const FORCED_GOALS = GOALS.filter(([goal]) => FORCEABLE.includes(goal)).map(
  ([goal, name]): [string, string] => [goal, goal === "collect" ? "Win a piece" : name],
);

const CASTLING: Record<string, string> = {
  K: "White may castle kingside",
  Q: "White may castle queenside",
  k: "Black may castle kingside",
  q: "Black may castle queenside",
};

/** By the side to move. */
const WORDS = {
  w: {
    answers: "Black answers",
    attacks: "Black may attack",
    alone: "Only White moves.",
    takeAll: "Only White moves. With no stars, every black piece is a target.",
    forced: "Black answers each move, and White must succeed against every defence.",
    winPiece: "Put the star on the black piece that White must win against every defence.",
  },
  b: {
    answers: "White answers",
    attacks: "White may attack",
    alone: "Only Black moves.",
    takeAll: "Only Black moves. With no stars, every white piece is a target.",
    forced: "White answers each move, and Black must succeed against every defence.",
    winPiece: "Put the star on the white piece that Black must win against every defence.",
  },
};

interface Props {
  setup: Setup;
  set: (part: Partial<Setup>, run?: string) => void;
}

function noteOn({ turn, forced, goal }: Setup): string {
  const words = WORDS[turn];
  if (goal === "collect") return forced ? words.winPiece : words.takeAll;
  return forced ? words.forced : words.alone;
}

export function ChessRules({ setup, set }: Props): VNode {
  const words = WORDS[setup.turn];
  return (
    <>
      <Choice
        label="Whose move it is"
        value={setup.turn}
        options={[
          ["w", "White to move"],
          ["b", "Black to move"],
        ]}
        onChange={(turn) => set({ turn: turn as Side })}
      />
      <Toggle
        label={words.answers}
        value={setup.forced}
        onChange={(forced) => set(withForced(setup, forced))}
      />
      <div class="fields">
        <Select
          label="Goal"
          value={setup.goal}
          options={setup.forced ? FORCED_GOALS : GOALS}
          onChange={(goal) => set({ goal })}
        />
        {setup.forced ? (
          <Whole
            label="Most moves"
            value={setup.within}
            most={MAX_WITHIN}
            onChange={(within) => set({ within }, "within")}
          />
        ) : (
          <Select
            label={words.attacks}
            value={setup.safety}
            options={[
              ["none", "Anything"],
              ["protected", "If protected"],
              ["strict", "Nothing"],
            ]}
            onChange={(safety) => set({ safety })}
          />
        )}
      </div>
      <p class="note">{noteOn(setup)}</p>
      <Rights setup={setup} set={set} />
    </>
  );
}

/** Only the rights that the men allow are offered. */
function Rights({ setup, set }: Props): VNode | null {
  const [letters, squares] = [castlingOnOffer(setup), passedOnOffer(setup)];
  if (letters.length + squares.length === 0) return null;
  const has = (letter: string): boolean => setup.castling.includes(letter);
  const allow = (letter: string, isOn: boolean): void =>
    set({ castling: letters.filter((one) => (one === letter ? isOn : has(one))).join("") });
  return (
    <div class="toggles">
      {letters.map((letter) => (
        <Toggle
          key={letter}
          label={CASTLING[letter] as string}
          value={has(letter)}
          onChange={(isOn) => allow(letter, isOn)}
        />
      ))}
      {squares.map((square) => (
        <Toggle
          key={square}
          label={`The first move may capture en passant on ${square}`}
          value={setup.passed === square}
          onChange={(isOn) => set({ passed: isOn ? square : "" })}
        />
      ))}
    </div>
  );
}
