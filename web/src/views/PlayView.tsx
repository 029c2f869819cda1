// Choosing what to play: a puzzle from a link, or a rung of the ladder.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Address, playFragment, useAddress } from "../address";
import { useJob } from "../engine/hooks";
import { describe } from "../engine/library";
import { award, freshSeed, LADDER, type Rung, storedMedals } from "../ladder";
import { Button } from "../parts/controls";
import { Round } from "./Round";

export function PlayView({ address }: { address: Address }): VNode {
  const [medals, setMedals] = useState(storedMedals);
  // What to generate, unless the link's puzzle is being played.
  const [order, setOrder] = useState(() => {
    const rung = LADDER.find(({ id }) => (medals[id] ?? 0) < 2) ?? LADDER[0];
    return address.opened ? undefined : { rung, seed: freshSeed() };
  });
  const made = useJob("generate", order && { wish: order.rung.wish, seed: order.seed, number: 1 });
  const rung = order?.rung ?? LADDER.find(({ id }) => id === address.rung);
  const setup = order ? made.output?.[0] : address.opened?.setup;
  const title = order ? "" : (address.opened?.title ?? "");
  const description = useMemo(() => setup && describe(setup, title), [setup, title]);
  useAddress(
    order && made.isDone && description ? playFragment(description.link, rung?.id) : undefined,
  );

  const climb = (to: Rung): void => setOrder({ rung: to, seed: freshSeed() });
  const next = rung && LADDER[LADDER.indexOf(rung) + 1];
  const earn = (medal: number): void => {
    if (rung && !made.isStale) setMedals(award(medals, rung.id, medal));
  };
  const onward = rung && (
    <>
      {next && (
        <Button isMain onClick={() => climb(next)}>
          Next: {next.name}
        </Button>
      )}
      <Button onClick={() => climb(rung)}>Another like it</Button>
    </>
  );
  return (
    <div class="view" aria-busy={!made.isDone}>
      {setup && description ? (
        <Round
          key={description.link}
          setup={setup}
          title={title || rung?.name || "Your puzzle"}
          rules={description.rules}
          onward={onward}
          onFinish={earn}
        />
      ) : (
        <section class="lead" role="status">
          {made.error ?? "Making a puzzle…"}
        </section>
      )}
      <section class="extra">
        <h3>The ladder</h3>
        <ol class="ladder">
          {LADDER.map((one) => {
            const medal = medals[one.id] ?? 0;
            return (
              <li key={one.id}>
                <button type="button" aria-current={one === rung} onClick={() => climb(one)}>
                  {one.name}
                  <span role="img" aria-label={`${medal} of 3 stars`} class="medal">
                    {[1, 2, 3].map((star) => (
                      <i key={star} class={star <= medal ? "won" : undefined} />
                    ))}
                  </span>
                </button>
              </li>
            );
          })}
        </ol>
      </section>
    </div>
  );
}
