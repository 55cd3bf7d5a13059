import type { HTMLAttributes } from "preact";
import type { Race } from "../../net/protocol.ts";
import type { Game, Progress } from "../../races/standings.ts";
import { describeRacer, shareHome, shortResult } from "../../races/standings.ts";

type Props = HTMLAttributes<HTMLOListElement> & {
  racers: (Progress & { place?: number | null })[];
  game: Game;
  /** The person whose bar stands out. */
  marked?: string;
  start?: number;
};

/** One progress bar for each racer. The style sheet makes a row or a column of them. */
export const Standings = ({ racers, game, marked, ...attributes }: Props) => (
  <ol class="standings" {...attributes}>
    {racers.map((racer) => (
      <li
        key={racer.person}
        class="race-progress"
        data-racer={racer.status}
        aria-current={racer.person === marked || undefined}
        style={{ "--home": shareHome(racer, game) }}
      >
        <span class="visually-hidden">{describeRacer(racer, game)}</span>
        {racer.place && (
          <span class="place figures" aria-hidden="true">
            {racer.place}
          </span>
        )}
        <bdi class="emoji" aria-hidden="true">
          {racer.name}
        </bdi>
        <b class="figures" aria-hidden="true">
          {shortResult(racer, game)}
        </b>
      </li>
    ))}
  </ol>
);

const STEPS = 3;

/** The first three on their steps, and a list of the rest. */
export const Podium = ({ race, me }: { race: Race; me?: string }) => (
  <>
    <ol class="podium">
      {race.racers.slice(0, STEPS).map((racer) => (
        <li key={racer.person} data-place={racer.place}>
          <span class="visually-hidden">{describeRacer(racer, race)}</span>
          <bdi class="emoji" aria-hidden="true">
            {racer.name}
          </bdi>
          <span class="figures" aria-hidden="true">
            {shortResult(racer, race)}
          </span>
          <b aria-hidden="true">{racer.place}</b>
        </li>
      ))}
    </ol>
    <Standings start={STEPS + 1} racers={race.racers.slice(STEPS)} game={race} marked={me} />
  </>
);
