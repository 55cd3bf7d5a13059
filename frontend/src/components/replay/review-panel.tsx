// A game's review: its progress, its summary and key moments, and what to do at each moment.

import type { ComponentChildren, VNode } from "preact";
import { type Moment, openingOf, type Review } from "../../game/review.ts";
import {
  describeGame,
  describeMoment,
  describeQuietGame,
  nameOfMoment,
} from "../../game/review-words.ts";
import { describeStakes } from "../../game/stakes.ts";
import { VERDICT_WORDS } from "../../game/verdict-words.ts";
import { _, formatNumber, ngettext } from "../../language.ts";
import type { Replay } from "../../state/replay.ts";
import {
  countsBefore,
  findingsOf,
  hasMoveToFind,
  judgedAt,
  knownLine,
  lossAsked,
  momentHere,
  momentTold,
  tryOnShow,
} from "../../state/review.ts";
import { byId } from "../../ui/element.ts";
import { Button } from "../common/buttons.tsx";
import { useKeys } from "../common/hooks.ts";
import { useReview } from "./solver.ts";
import type { ReplayProps } from "./timeline.tsx";

const TONES = { winnable: "badge good", lost: "badge bad", unknown: "badge" };

const TRY_SENTENCES = {
  winnable: (move: string) => _("Yes: %(move)s keeps the win.", { move }),
  lost: (move: string) => _("No: %(move)s loses the game.", { move }),
  unknown: (move: string) => _("Unclear: the solver could not decide about %(move)s.", { move }),
  idle: (move: string) => _("Not that: %(move)s gets you no further.", { move }),
};

/** The verdict on the position on show, if it is known. Its child says where the badge goes. */
export function VerdictBadge(props: {
  replay: Replay;
  children: (badge: { class: string; children: string }) => VNode;
}) {
  const { verdict } = judgedAt(props.replay);
  return verdict
    ? props.children({ class: TONES[verdict], children: VERDICT_WORDS[verdict] })
    : null;
}

type Props = ReplayProps & {
  title: string;
  /** Whether the game is still on its way. */
  waiting?: boolean;
  startsAtOnce?: boolean;
  /** One of the review's lines has begun to play. */
  onPlay: () => void;
  /** Further buttons for a better move that has been found. */
  children?: ComponentChildren;
};

export function ReviewPanel(props: Props) {
  const { replay, dispatch } = props;
  const { stepper, review } = replay;
  const { log, position } = stepper;
  const start = useReview(props);
  const { key, inOrder } = findingsOf(replay);
  const [here, told] = [momentHere(replay), momentTold(replay)];
  const best = review.answer?.best;

  function open(moment: Moment) {
    dispatch({ type: "moment_opened", id: moment.id });
    dispatch({ type: "event_shown", event: openingOf(moment).event });
  }
  function playBest() {
    dispatch({ type: "line_started", event: log.events[0], moves: best ?? [], playing: true });
    props.onPlay();
  }
  function openNext() {
    const isAhead = (moment: Moment) => openingOf(moment).event.seq >= position.event.seq;
    const next = here ? inOrder[inOrder.indexOf(here) + 1] : inOrder.find(isAhead);
    open(next ?? inOrder[0]);
  }
  const playInstead = () => told && playBetterWay(props, told);
  useKeys(
    _("Review"),
    inOrder.length
      ? [
          { keys: ["n"], does: _("Next moment"), run: openNext },
          { keys: ["w"], does: _("Play the better way"), run: playInstead },
        ]
      : [],
  );

  const asked = lossAsked(replay);
  const isInMoment = asked || (here && (position.moves > 0 || here.id === review.opened));
  const sentence = told
    ? describeMoment(log, told, countsBefore(replay, told))
    : review.answer?.done && !inOrder.length && describeQuietGame(review.answer);
  return (
    <section
      class="review"
      id="review"
      aria-labelledby="review-title"
      tabIndex={-1}
      data-at={isInMoment ? "moment" : key.length ? "summary" : undefined}
    >
      <header class="panel-head">
        <h2 id="review-title">{props.title}</h2>
        {!!best?.length && (
          <Button id="play-best" look="small" icon="play" onPress={playBest}>
            {_("Best line")}
          </Button>
        )}
      </header>
      {review.status === "idle" && (
        <div class="review-offer" id="review-offer">
          <p class="small muted">
            {_("See where the game turned, which moves were wasted, and the best line we know.")}
          </p>
          <Button id="review-start" icon="bulb" disabled={props.waiting} onPress={start}>
            {_("Review this game")}
          </Button>
        </div>
      )}
      <p class="error small" id="review-problem" role="alert">
        {review.problem || null}
      </p>
      {review.status === "running" && <Progress answer={review.answer} />}
      {review.answer?.done && <p id="review-summary">{describeGame(log, review.answer)}</p>}
      {key.length > 0 && (
        <div class="moments" role="group" aria-label={_("Key moments")}>
          {key.map((moment) => (
            <Button
              key={moment.id}
              look="small"
              data-kind={moment.kind}
              aria-current={moment === here}
              onPress={() => open(moment)}
            >
              {nameOfMoment(moment)}{" "}
              <span class="muted figures">{moment.played[0].event.moves}</span>
            </Button>
          ))}
        </div>
      )}
      <p
        class="review-result"
        id="review-result"
        role="status"
        aria-live={stepper.playing ? "off" : "polite"}
        hidden={!!asked}
      >
        {sentence || null}
      </p>
      <TryResult replay={replay} />
      {told && <MomentButtons {...props} moment={told} />}
      {log.variant.faceDownCards && (
        <p class="small muted" id="review-caveat">
          {_("Verdicts are for a player who knew every card.")}
        </p>
      )}
    </section>
  );
}

/** A detour that went round in a circle has no way through, and is skipped. */
export function playBetterWay(
  { dispatch, onPlay }: Pick<Props, "dispatch"> & { onPlay?: () => void },
  { id, kind, from, played, line }: Moment,
) {
  dispatch({ type: "moment_opened", id });
  if (line.length) {
    dispatch({ type: "line_started", event: from.event, moves: line, playing: true });
    onPlay?.();
  } else if (kind === "detour") {
    dispatch({ type: "event_shown", event: played[played.length - 1].event });
  }
}

function TryResult({ replay }: { replay: Replay }) {
  const [asked, tried] = [lossAsked(replay), tryOnShow(replay)];
  const counts = asked && countsBefore(replay, asked);
  function words() {
    if (!tried) return counts && _("%(odds)s. Find one.", { odds: describeStakes(counts) });
    if (!tried.answer) return replay.review.refusal || _("Asking the solver…");
    const move = replay.stepper.log.variant.describeMove(tried.board, tried.move);
    return TRY_SENTENCES[tried.answer](move);
  }
  return (
    <p class="review-result" id="try-result" role="status" data-verdict={tried?.answer ?? ""}>
      {words()}
    </p>
  );
}

function MomentButtons(props: Props & { moment: Moment }) {
  const { replay, dispatch, moment } = props;
  const { id, kind, from, line } = moment;
  const [asked, tried] = [lossAsked(replay), tryOnShow(replay)];
  const play = () => playBetterWay(props, moment);
  /** The button that was pressed goes, and must not take the focus with it. */
  function goBefore() {
    dispatch({ type: "moment_opened", id });
    dispatch({ type: "event_shown", event: from.event });
    byId("review").focus({ preventScroll: true });
  }
  function showAnswer() {
    dispatch({ type: "line_started", event: from.event, moves: line, index: 1 });
    byId("review").focus({ preventScroll: true });
  }
  if (kind !== "loss" && kind !== "detour") return null;
  return (
    <div class="row" id="turn-actions">
      {!asked && hasMoveToFind(replay, moment) && (
        <Button id="turn-find" look="small" shifts onPress={goBefore}>
          {_("Find the better move")}
        </Button>
      )}
      {tried?.answer === "winnable" && props.children}
      {tried && (
        <Button id="turn-again" look="small" shifts onPress={goBefore}>
          {_("Try another")}
        </Button>
      )}
      {asked && !tried && line.length > 0 && (
        <Button id="turn-answer" look="small" shifts onPress={showAnswer}>
          {_("Show the answer")}
        </Button>
      )}
      <Button id="turn-win" look="primary small" icon="play" onPress={play}>
        {kind === "loss"
          ? _("Play the win")
          : line.length
            ? _("Play the shorter way")
            : _("Skip it")}
      </Button>
    </div>
  );
}

/** What the line on show is, if it is not the game's. */
export function nameOfLine(replay: Replay) {
  const { inVariation, endsInAWin } = replay.stepper;
  const kind = knownLine(replay)?.kind;
  if (!inVariation) return _("An abandoned line");
  if (kind === "best") return _("Best line");
  if (kind === "detour") return _("The shorter way");
  return kind && endsInAWin ? _("The winning line") : _("Your line");
}

function Progress({ answer }: { answer: Review | null }) {
  function words() {
    if (!answer) return _("Starting the review…");
    if (answer.judged === answer.total) return _("Looking for safer and shorter ways…");
    return ngettext(
      "Judged %(judged)s of %(count)s position",
      "Judged %(judged)s of %(count)s positions",
      answer.total,
      { judged: formatNumber(answer.judged) },
    );
  }
  return (
    <label class="review-progress small muted" id="review-progress">
      <span class="figures" id="review-count">
        {words()}
      </span>
      <progress id="review-bar" key={!answer} value={answer?.progress} />
    </label>
  );
}
