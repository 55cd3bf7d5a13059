import type { ComponentChildren, HTMLAttributes } from "preact";
import { useRef } from "preact/hooks";
import type { Race } from "../../net/protocol.ts";
import type { Game, Progress } from "../../races/standings.ts";
import { describeRacer, shareHome, shortResult } from "../../races/standings.ts";
import { colourOf } from "../../state/people.ts";
import { useChange } from "../common/hooks.ts";

type Props = HTMLAttributes<HTMLOListElement> & {
  racers: (Progress & { place?: number | null; note?: string })[];
  game: Game;
  /** The person whose bar stands out. */
  marked?: string;
  start?: number;
  onChoose?: (person: string) => void;
  /** The person whose bar has the focus when the list appears. */
  focused?: string | null;
};

const STEPS = 3;
const LEAST_LETTERS = 8;

/** One progress bar for each racer. The style sheet makes a row or a column of them. */
export const Standings = ({ racers, game, marked, onChoose, focused, ...attributes }: Props) => (
  <ol class="standings" {...attributes}>
    {racers.map((racer) => (
      <li
        key={racer.person}
        class="race-progress"
        data-racer={racer.status}
        aria-current={racer.person === marked || undefined}
        style={{ "--home": shareHome(racer, game), "--colour": colourOf(racer) }}
      >
        <Bar
          onPress={onChoose && (() => onChoose(racer.person))}
          hasFocus={racer.person === focused}
        >
          <span class="visually-hidden">
            {[describeRacer(racer, game), racer.note].filter(Boolean).join(" ")}
          </span>
          {racer.place && (
            <span class="place figures" aria-hidden="true">
              {racer.place}
            </span>
          )}
          <bdi class="emoji" aria-hidden="true">
            {racer.name}
          </bdi>
          {racer.note && <small aria-hidden="true">{racer.note}</small>}
          <b class="figures" aria-hidden="true">
            {shortResult(racer, game)}
          </b>
        </Bar>
      </li>
    ))}
  </ol>
);

/** What a bar holds is a button if pressing it does anything. */
function Bar(props: { hasFocus: boolean; onPress?: () => void; children: ComponentChildren }) {
  const button = useRef<HTMLButtonElement>(null);
  useChange([], () => props.hasFocus && button.current?.focus());
  if (!props.onPress) return <>{props.children}</>;
  return (
    <button ref={button} type="button" onClick={props.onPress}>
      {props.children}
    </button>
  );
}

/** The width that a step needs for its name's longest word, in letters. */
const lettersOf = ({ name }: Progress) =>
  Math.max(LEAST_LETTERS, ...name.split(/[ -]/).map(({ length }) => length));

const lettersOfAll = (racers: Progress[]) => racers.reduce((sum, each) => sum + lettersOf(each), 0);

/** The first three on their steps, and a list of the rest. */
export const Podium = ({ race, me }: { race: Race; me?: string }) => (
  <>
    <ol class="podium" style={{ "--all-letters": lettersOfAll(race.racers.slice(0, STEPS)) }}>
      {race.racers.slice(0, STEPS).map((racer) => (
        <li key={racer.person} data-place={racer.place} style={{ "--letters": lettersOf(racer) }}>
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
