// A round's page: its results beside its live tables, or beside their replay.

import { useRef } from "preact/hooks";
import { _, ngettext } from "../../language.ts";
import { challengePath } from "../../net/challenges.ts";
import { describeRacer } from "../../races/standings.ts";
import {
  gamesToReplay,
  liveTables,
  type RoundAction,
  type RoundPage,
} from "../../state/challenges-round.ts";
import type { RaceReplayAction } from "../../state/race-replay.ts";
import { Board } from "../board/board.tsx";
import { Button, Segments } from "../common/buttons.tsx";
import { Name } from "../common/text.tsx";
import { RaceControls, RaceTables } from "../races/race-replay.tsx";
import { Standings } from "../races/standings.tsx";
import { TableGrid } from "../races/table-grid.tsx";
import { describeResult } from "./words.ts";

type Props = { page: RoundPage; dispatch: (action: RoundAction) => void };

const inReplay = (dispatch: Props["dispatch"]) => (action: RaceReplayAction) =>
  dispatch({ type: "in_replay", action });

/** For someone who may not see the games yet. */
export const HiddenRound = ({ page, challenge }: { page: RoundPage; challenge: string }) => (
  <div class="race-pending stack" tabIndex={0}>
    <h2>{_("You can see these games when you have played this round, or when it closes.")}</h2>
    <p>
      <a class="button primary" href={challengePath(challenge)}>
        {_("Go to the challenge")}
      </a>
    </p>
    <Standings
      aria-label={_("Results")}
      racers={page.round.results}
      game={page.round}
      marked={page.you}
    />
  </div>
);

export function RoundTables({ page, dispatch }: Props) {
  const toReplay = useRef(inReplay(dispatch)).current;
  return page.replay ? (
    <RaceTables replay={page.replay} dispatch={toReplay} />
  ) : (
    <LiveTables page={page} dispatch={dispatch} />
  );
}

function LiveTables({ page, dispatch }: Props) {
  const tables = liveTables(page);
  const one = tables.find(({ person }) => person === page.followed);
  /** The board stays in the page while the grid covers it, with the last table that it showed. */
  const last = useRef(one);
  last.current = one ?? last.current;
  if (!page.round.entrants) {
    return (
      <div class="race-pending">
        <h2>{_("Nobody has played yet.")}</h2>
      </div>
    );
  }
  return (
    <>
      {!one && (
        <TableGrid
          id="race-tables"
          aria-label={_("Tables")}
          tables={tables}
          game={page.round}
          focused={last.current?.person}
          onChoose={(person) => dispatch({ type: "table_followed", person })}
        />
      )}
      {last.current && (
        <Board
          id="table"
          class="replay-table"
          hidden={!one}
          position={last.current.position}
          spoken=""
        />
      )}
    </>
  );
}

export function RoundControls({ page, dispatch }: Props) {
  const toReplay = useRef(inReplay(dispatch)).current;
  if (page.replay) return <RaceControls replay={page.replay} dispatch={toReplay} />;
  const { round, followed, stale } = page;
  const one = round.results.find(({ person }) => person === followed);
  const playing = ngettext("%(count)s playing", "%(count)s playing", round.playing.length);
  return (
    <p class="row live-caption">
      {one && (
        <Button
          id="all-tables"
          look="small"
          onPress={() => dispatch({ type: "table_followed", person: null })}
        >
          {_("All tables")}
        </Button>
      )}
      <span id="caption" class="small emoji">
        {stale ? _("Reconnecting") : one ? describeRacer(one, round) : playing}
      </span>
    </p>
  );
}

export function RoundResults({ page, dispatch }: Props) {
  const { round, replay } = page;
  return (
    <>
      <div class="round-head">
        {gamesToReplay(page).length > 0 && (
          <Segments
            id="views"
            label={_("Tables")}
            choices={[
              { name: "live", label: _("Live") },
              { name: "replay", label: _("Replay") },
            ]}
            chosen={replay ? "replay" : "live"}
            onChoose={(view) => dispatch({ type: "view_chosen", view })}
          />
        )}
      </div>
      <ol class="race-results">
        {round.results.map((result) => (
          <li key={result.person}>
            <span class={result.victory ? "badge figures brass" : "badge figures"}>
              {result.place}
            </span>
            <p>
              <Name>{result.name}</Name>
              <span class="small muted figures">
                {describeResult(result)} ·{" "}
                {ngettext("%(count)s point", "%(count)s points", result.points)}
              </span>
            </p>
            {result.status === "racing" ? (
              <span class="badge brass">{_("In play")}</span>
            ) : result.game ? (
              <a
                class="button small"
                href={`/g/${result.game}/?review=1`}
                aria-label={_("Review the game of %(name)s", { name: result.name })}
              >
                {_("Review")}
              </a>
            ) : (
              <span class="small muted">{_("Game deleted")}</span>
            )}
          </li>
        ))}
      </ol>
      {round.note && (
        <p class="race-more note small emoji" dir="auto">
          {round.note}
        </p>
      )}
    </>
  );
}
