// The standings as a grid of people by rounds. Names, totals and round numbers stay in view.

import { _ } from "../../language.ts";
import { type Round, roundPath } from "../../net/challenges.ts";
import { type ChallengeStore, rowsOnShow } from "../../state/challenges.ts";
import { Button } from "../common/buttons.tsx";
import { roundTitle } from "./words.ts";

export function Grid({ store }: { store: ChallengeStore }) {
  const { state: page, dispatch } = store;
  const { id, rounds, standings } = page.challenge;
  const rows = rowsOnShow(page);
  if (!rows.length) return <p class="empty">{_("Nobody has played yet.")}</p>;
  return (
    <div class="stack">
      <section class="standings-grid" tabIndex={0} aria-label={_("Points by round")}>
        <table class="figures" id="standings">
          <thead>
            <tr>
              <th scope="col" class="who">
                {_("Player")}
              </th>
              <th scope="col" class="total">
                {_("Points")}
              </th>
              {rounds.map((round) => (
                <th key={round.number} scope="col">
                  <a
                    href={roundPath(id, round.number)}
                    title={roundTitle(round)}
                    aria-label={roundTitle(round)}
                  >
                    {round.number}
                  </a>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ person, name, place, points, rounds: cells }) => (
              <tr key={person} aria-current={person === page.you.person || undefined}>
                <th scope="row" class="who" title={name}>
                  <span>
                    <span class="place">{place}</span> <bdi class="emoji">{name}</bdi>
                  </span>
                </th>
                <td class="total">{points}</td>
                {rounds.map((round, index) => cell(round, person, cells[index]))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {rows.length < standings.length && (
        <p>
          <Button id="more-rows" onPress={() => dispatch({ type: "more_rows_wanted" })}>
            {_("Show more")}
          </Button>
        </p>
      )}
      <p class="small muted">
        {_(
          "In each round you get a point for everyone who is placed below you, and one for winning the deal.",
        )}
      </p>
    </div>
  );
}

function cell({ number, playing, winners }: Round, person: string, points: number | null) {
  const mark = playing.includes(person)
    ? "playing"
    : winners.includes(person)
      ? "first"
      : undefined;
  const meaning = mark && (mark === "first" ? _("First place") : _("In play"));
  return (
    <td key={number} class={mark} title={meaning}>
      {points}
      {meaning && <span class="visually-hidden"> {meaning}</span>}
    </td>
  );
}
