// The overlay for streams: the room's board and race, drawn from the same state as its page.

import { type ServerTime, secondsUntil } from "../../game/clock.ts";
import { gameTitle } from "../../game/naming.ts";
import { VERDICT_WORDS } from "../../game/verdict-words.ts";
import { _, ngettext } from "../../language.ts";
import type { Race } from "../../net/protocol.ts";
import { describeOutcome, ranked } from "../../races/standings.ts";
import { variantOf, writeTime } from "../../rules/index.ts";
import { heldCardOf, markingsOf } from "../../state/board.ts";
import { liveTime } from "../../state/clock.ts";
import { voteOnShow } from "../../state/guesses.ts";
import { offersFrame } from "../../state/offers.ts";
import { overlayArrows, overlayOf } from "../../state/overlay.ts";
import type { Page } from "../../state/page.ts";
import { featuredTable, tablesOf } from "../../state/races.ts";
import { shownOf } from "../../state/shown.ts";
import { commentOnShow, meterOf } from "../../state/stakes.ts";
import { verdictOnShow } from "../../state/verdicts.ts";
import { Board } from "../board/board.tsx";
import { Guessers } from "../chat/guessers.tsx";
import { useTicks } from "../common/hooks.ts";
import { qrPath, useInvitation } from "../common/invitation.tsx";
import { Standings } from "../races/standings.tsx";
import { TableGrid } from "../races/table-grid.tsx";
import { CommentPlate, Meter } from "../verdicts/meter.tsx";

type Props = { page: Page; time: ServerTime; options: Set<string> };

const TICK_MS = 250;
const MOST_ROWS = 16;
const MOST_GUESSERS = 5;

export function Overlay(props: Props) {
  const { page, options } = props;
  const { race, state } = overlayOf(page, options);
  const position = state ?? shownOf(page).state;
  const hasSide = options.has("guessers") || options.has("join");
  const hasCaptions = ["deal", "verdict", "offer", "vote"].some((name) => options.has(name));
  return (
    <div class={race ? "overlay racing" : "overlay"}>
      {hasCaptions && state && !race && <Captions {...props} />}
      {options.has("stakes") && state && !race && <Stakes {...props} />}
      {hasSide && state && !race && <Side {...props} />}
      {race && <RaceParts {...props} race={race} />}
      <Board
        id="board"
        transparent
        hidden={!state}
        position={position}
        change={position.last}
        seeThrough={options.has("cards")}
        arrows={overlayArrows(page, options)}
        held={heldCardOf(page)}
        markings={markingsOf(page)}
      />
    </div>
  );
}

/** They describe the live game. Their row stays while it is empty, so that the board never moves. */
function Captions({ page, time, options }: Props) {
  const { state, inReview } = shownOf(page);
  const vote = options.has("vote") ? voteOnShow(page) : null;
  useTicks(options.has("deal") || vote ? TICK_MS : null);
  const verdict = options.has("verdict") && verdictOnShow(page)?.verdict;
  const hasWon = state.status === "won";
  const offer = options.has("offer") ? offersFrame(page)?.tally[0] : undefined;
  const move = offer ? variantOf(state).describeMove(state.board, offer.move) : "";
  return (
    <div id="captions">
      {options.has("deal") && !inReview && (
        <p id="deal-caption">
          <span>{gameTitle(state)}</span>{" "}
          <b class="figures">{writeTime(liveTime(page, time.now))}</b>
        </p>
      )}
      {verdict && (
        <p id="verdict-caption" data-verdict={hasWon ? "winnable" : verdict}>
          {hasWon ? _("Won") : VERDICT_WORDS[verdict]}
        </p>
      )}
      {vote && !hasWon && (
        <p id="vote-caption" class="figures">
          {vote.closesAt
            ? _("Next move in %(seconds)s s", { seconds: secondsUntil(vote.closesAt, time.now) })
            : _("The crowd plays.")}
        </p>
      )}
      {offer && (
        <p id="offer-caption">
          {ngettext("%(count)s vote for %(move)s", "%(count)s votes for %(move)s", offer.votes, {
            move,
          })}
        </p>
      )}
    </div>
  );
}

function Stakes({ page }: Props) {
  const meter = meterOf(page);
  return (
    <div id="stakes-caption">
      {meter && <Meter counts={meter.counts} />}
      <CommentPlate comment={commentOnShow(page)} />
    </div>
  );
}

/** It keeps its width while it is empty, so that the board never moves. */
function Side({ page, options }: Props) {
  const { guessers } = page.offers;
  return (
    <aside id="side" class="on-table">
      {options.has("join") && <Join code={page.room.info.code} />}
      {!!guessers?.length && (
        <section>
          <h2>{_("Best guessers")}</h2>
          <Guessers scores={guessers} most={MOST_GUESSERS} />
        </section>
      )}
    </aside>
  );
}

function Join({ code }: { code: string }) {
  const { origin } = useInvitation();
  return (
    <section id="join">
      <h2>{_("Scan to join in")}</h2>
      <img src={qrPath(code, origin)} alt={_("QR code of the link")} />
    </section>
  );
}

function RaceParts({ page, time, options, race }: Props & { race: Race }) {
  useTicks(TICK_MS);
  const rows = Math.min(race.racers.length, MOST_ROWS) || 1;
  const tables = tablesOf(page).map((table) =>
    options.has("verdict") ? table : { ...table, verdict: undefined },
  );
  const leader = !options.has("tables") && featuredTable(page)?.table.person;
  return (
    <section id="race" class="on-table">
      <p class="figures emoji">{describeStage(race, time.now)}</p>
      {options.has("standings") && (
        <Standings
          style={{ "--rows": rows }}
          racers={race.status === "running" ? ranked(race.racers) : race.racers}
          game={race}
          marked={leader || undefined}
        />
      )}
      {options.has("tables") && <TableGrid tables={tables} game={race} scrolls={false} />}
    </section>
  );
}

function describeStage(race: Race, now: number) {
  if (race.status === "open") return _("A race is about to start");
  if (race.status === "over") return describeOutcome(race);
  const seconds = secondsUntil(race.starts_at, now);
  if (seconds) return _("The race starts in %(seconds)s", { seconds });
  return _("Time left %(time)s", { time: writeTime(secondsUntil(race.ends_at, now) * 1000) });
}
