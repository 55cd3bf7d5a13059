// Asks for a game's review, shows its progress, and then walks through where the game turned.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { describeGameWithoutTurns, describeTurningPoint, type Review } from "../../game/review.ts";
import { VERDICT_WORDS } from "../../game/verdict-words.ts";
import { _, formatNumber, ngettext } from "../../language.ts";
import { gameEvents, request } from "../../net/api.ts";
import type { Verdict } from "../../rules/types.ts";
import type { Hidden } from "../../rules/words.ts";
import { isUnaided, type Replay } from "../../state/replay.ts";
import {
  findingsOf,
  pointAsked,
  type TryAnswer,
  tryOnShow,
  verdictHere,
} from "../../state/review.ts";
import { confirmDialog } from "../../ui/dialog.ts";
import { byId } from "../../ui/element.ts";
import { messageOf } from "../../ui/toast.ts";
import { Button, IconButton } from "../common/buttons.tsx";
import { useChange, useKeys, useLatest } from "../common/hooks.ts";
import type { ReplayProps } from "./timeline.tsx";

const POLL_MS = 600;
const TONES = { winnable: "badge good", lost: "badge bad", unknown: "badge" };

const TRY_SENTENCES: Record<Verdict, (move: string) => string> = {
  winnable: (move) => _("Yes: %(move)s keeps the win.", { move }),
  lost: (move) => _("No: %(move)s loses the game.", { move }),
  unknown: (move) => _("Unclear: the solver could not decide about %(move)s.", { move }),
};

/** The verdict on the position on show, if it is known. Its child says where the badge goes. */
export function VerdictBadge(props: {
  replay: Replay;
  children: (badge: { class: string; children: string }) => VNode;
}) {
  const verdict = verdictHere(props.replay);
  return verdict
    ? props.children({ class: TONES[verdict], children: VERDICT_WORDS[verdict] })
    : null;
}

type Props = ReplayProps & {
  hidden: Hidden;
  title: string;
  /** Whether the game is still on its way. */
  waiting?: boolean;
  startsAtOnce?: boolean;
  /** The winning line has begun to play. */
  onPlay: () => void;
};

export function ReviewPanel(props: Props) {
  const { replay, dispatch, hidden } = props;
  const { stepper, review } = replay;
  const { variant } = stepper.log;
  const start = useReview(props);
  const tried = useTry(props);
  const { points } = findingsOf(replay);
  const point = points.at(review.place);
  const asked = pointAsked(replay);

  /** The places wrap round. */
  function goToPoint(wanted: number) {
    const place = (wanted + points.length) % points.length;
    dispatch({ type: "point_chosen", place });
    dispatch({ type: "event_shown", event: points[place].candidates[0].event });
  }
  const goBefore = () => point && dispatch({ type: "event_shown", event: point.from.event });
  const startWin = (options: { playing?: boolean; index?: number }) =>
    point &&
    dispatch({ type: "line_started", event: point.from.event, moves: point.line, ...options });
  function playWin() {
    startWin({ playing: true });
    props.onPlay();
  }
  const nextPoint = () =>
    goToPoint(review.place + Number(point?.candidates.includes(stepper.node)));
  useKeys(
    _("Review"),
    point
      ? [
          { keys: ["n"], does: _("Next losing move"), run: nextPoint },
          { keys: ["w"], does: _("Play the winning line"), run: playWin },
        ]
      : [],
  );

  const result = point
    ? describeTurningPoint(variant, point, hidden)
    : review.answer?.done && describeGameWithoutTurns(review.answer);
  const words = tried && variant.describeMove(tried.point.from.event.board, tried.move);
  const verdict = tried?.answer?.verdict;
  const answer =
    words &&
    (verdict ? TRY_SENTENCES[verdict](words) : (tried.answer?.problem ?? _("Asking the solver…")));

  return (
    <section class="review" id="review" aria-labelledby="review-title" tabIndex={-1}>
      <header class="panel-head">
        <h2 id="review-title">{props.title}</h2>
        {points.length > 1 && (
          <div class="turn-pager" id="turn-pager">
            <IconButton
              id="turn-previous"
              look="quiet small"
              icon="back"
              label={_("Previous losing move")}
              onPress={() => goToPoint(review.place - 1)}
            />
            <span class="small figures" id="turn-count">
              {_("%(number)s of %(total)s", { number: review.place + 1, total: points.length })}
            </span>
            <IconButton
              id="turn-next"
              look="quiet small"
              icon="forward"
              label={_("Next losing move")}
              onPress={() => goToPoint(review.place + 1)}
            />
          </div>
        )}
      </header>
      {review.status === "idle" && (
        <div class="review-offer" id="review-offer">
          <p class="small muted">
            {_("The solver judges every position and names any move that lost the game.")}
          </p>
          <Button id="review-start" icon="bulb" disabled={props.waiting} onPress={start}>
            {_("Review this game")}
          </Button>
        </div>
      )}
      {review.status === "running" && <Progress answer={review.answer} />}
      <p class="error small" id="review-problem" role="alert">
        {review.problem || null}
      </p>
      <p class="review-result" id="review-result" role="status" hidden={!!asked}>
        {result || null}
      </p>
      <p class="review-result" id="try-result" role="status" data-verdict={verdict ?? ""}>
        {asked && (answer ?? _("The game can still be won here. Find the move."))}
      </p>
      {point && (
        <div class="row" id="turn-actions">
          {!asked && (
            <Button id="turn-show" look="small" onPress={() => goToPoint(review.place)}>
              {_("Show the move")}
            </Button>
          )}
          {!asked && (
            <Button id="turn-find" look="small" onPress={goBefore}>
              {_("Find the better move")}
            </Button>
          )}
          {tried && (
            <Button id="turn-again" look="small" onPress={goBefore}>
              {_("Try another")}
            </Button>
          )}
          {asked && !tried && asked.line.length > 0 && (
            <Button id="turn-answer" look="small" onPress={() => startWin({ index: 1 })}>
              {_("Show the answer")}
            </Button>
          )}
          <Button id="turn-win" look="primary small" icon="play" onPress={playWin}>
            {_("Play the win")}
          </Button>
        </div>
      )}
      {variant.faceDownCards && (
        <p class="small muted" id="review-caveat">
          {_("Verdicts are for a player who knew every card.")}
        </p>
      )}
    </section>
  );
}

const Progress = ({ answer }: { answer: Review | null }) => (
  <label class="review-progress small muted" id="review-progress">
    <span class="figures" id="review-count">
      {answer
        ? ngettext(
            "Judged %(judged)s of %(count)s position",
            "Judged %(judged)s of %(count)s positions",
            answer.total,
            { judged: formatNumber(answer.judged) },
          )
        : _("Starting the review…")}
    </span>
    <progress id="review-bar" key={!answer} max={answer?.total} value={answer?.judged} />
  </label>
);

/** Asks the server again for as long as the review runs. It returns the way to start it. */
function useReview(props: Props) {
  const latest = useLatest(props);
  const leaving = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => leaving.abort(), [leaving]);

  async function start() {
    const { replay, dispatch } = latest.current;
    const question = {
      title: _("Review a game in play?"),
      text: _(
        "The review shows whether you can still win, so this game will be marked as assisted.",
      ),
      action: _("Review it"),
      signal: leaving.signal,
    };
    if (isUnaided(replay.game) && !(await confirmDialog(question))) return;
    // A review that the room's host has started must not take the focus from the chat.
    if (!document.activeElement?.matches("input")) byId("review").focus();
    dispatch({ type: "review_started" });
  }

  async function poll() {
    const { replay, dispatch } = latest.current;
    const { id } = replay.game;
    try {
      for (let done = false; !done && !leaving.signal.aborted; ) {
        const answer: Review = await request("GET", `/api/games/${id}/review`);
        const { log } = latest.current.replay.stepper;
        // A game in play gains events as the review runs.
        if (answer.total > log.nodes.length)
          dispatch({ type: "log_grown", events: await gameEvents(id, log.seq) });
        dispatch({ type: "review_answered", answer });
        ({ done } = answer);
        if (!done) await new Promise((resume) => setTimeout(resume, POLL_MS));
      }
    } catch (error) {
      dispatch({ type: "review_failed", problem: messageOf(error) });
    }
  }

  const { status } = props.replay.review;
  const isDue = !!props.startsAtOnce && !props.waiting;
  // The game may be opened afresh while this panel stays, and then has no review yet.
  useChange([isDue, props.replay.game], () => isDue && status === "idle" && start());
  useChange([status], () => status === "running" && poll());
  return start;
}

/** Asks the solver about a move that is tried in place of a losing one. */
function useTry({ replay, dispatch }: ReplayProps) {
  const tried = tryOnShow(replay);
  useChange([tried?.key], async () => {
    if (!tried || tried.answer) return;
    const { point, move, key } = tried;
    const answer = await request<TryAnswer>("POST", `/api/games/${replay.game.id}/tries`, {
      node: point.from.id,
      move,
    }).catch((error) => ({ problem: messageOf(error) }));
    dispatch({ type: "try_answered", key, answer });
  });
  return tried;
}
