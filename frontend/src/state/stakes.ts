// What is at stake for those who watch: the choices of each position, and the move that lost.

import type { Arrow } from "../board/board-view.ts";
import { type Comment, commentOn, namesAHiddenCard } from "../game/commentary.ts";
import { memoized } from "../game/memoized.ts";
import { type ChoiceCounts, choiceArrows, countChoices, moodOf } from "../game/stakes.ts";
import type { ChoicesGiven, LosingMoveGiven } from "../net/frames.generated.ts";
import { reversed, variantOf } from "../rules/index.ts";
import type { State } from "../rules/types.ts";
import type { Action, Page } from "./page.ts";
import { changesRole } from "./rooms.ts";
import { shownOf } from "./shown.ts";
import { verdictAt, verdictOnShow } from "./verdicts.ts";
import { hiddenOnShow } from "./view.ts";

/** The moves themselves are known only where this page was there to be told them. */
export type Counted = ChoiceCounts & { seq: number; moves?: ChoicesGiven };

export type Stakes = {
  /** Those of the room's game, in the order of their seqs. */
  history: Counted[];
  /** The newest that was told, which holds for the position of its `seq`. */
  loss: LosingMoveGiven | null;
  /** Whether the meter is explained, and the choices are marked on the cards. */
  explained: boolean;
};

export type StakesAction = { type: "stakes_explained"; explained: boolean };

export const NO_STAKES: Stakes = { history: [], loss: null, explained: false };

const KEPT = 500;

/** @param live It is the room's State after the action. */
export function reduceStakes(page: Page, action: Action, live: State): Stakes {
  const { stakes } = page;
  if (changesRole(page, action)) return NO_STAKES;
  switch (action.type) {
    case "state": {
      // After a restored backup, a seq may come again with another board.
      const { game, seq } = page.play.saved;
      const goesOn = live.game === game && live.seq >= seq;
      return goesOn ? stakes : { ...NO_STAKES, explained: stakes.explained };
    }
    case "choices":
      if (action.seq < page.verdicts.firstSeq) return stakes;
      return withCounts(stakes, [{ ...countChoices(action), seq: action.seq, moves: action }]);
    case "choice_history": {
      if (action.game !== live.game) return stakes;
      const counts = action.counts.map(([seq, safe, losing, unknown]) => {
        return countedAt(stakes, seq) ?? { seq, safe, losing, unknown };
      });
      return withCounts(stakes, counts);
    }
    case "losing_move":
      return action.seq < page.verdicts.firstSeq ? stakes : { ...stakes, loss: action };
    case "stakes_explained":
      return { ...stakes, explained: action.explained };
    default:
      return stakes;
  }
}

function withCounts(stakes: Stakes, counts: Counted[]): Stakes {
  const bySeq = new Map([...stakes.history, ...counts].map((each) => [each.seq, each]));
  return { ...stakes, history: [...bySeq.values()].sort((a, b) => a.seq - b.seq).slice(-KEPT) };
}

const countedAt = ({ history }: Stakes, seq: number) =>
  history.findLast((each) => each.seq === seq);

/** The verdict on the room's game, for a visitor who gets one and has not hidden it. */
function verdictOfGame(page: Page) {
  const onShow = verdictOnShow(page);
  return onShow?.ofGame && !onShow.hidden ? onShow : null;
}

/** The counts for the meter. Until the solver answers, those before stay, so that it never blinks. */
export function meterOf(page: Page): { counts: ChoiceCounts; outdated: boolean } | null {
  const { mode, state } = shownOf(page);
  const onShow = verdictOfGame(page);
  if (!onShow || state.status === "won") return null;
  const own = countedAt(page.stakes, state.seq);
  if (own) return { counts: own, outdated: false };
  const last = mode === "watch" && page.stakes.history.at(-1);
  const stillFits = last && (moodOf(last) === "lost") === (onShow.verdict === "lost");
  return stillFits ? { counts: last, outdated: true } : null;
}

/** The sentence for the move that led to the position on show, if it matters. */
export const commentOnShow = memoized((page: Page): Comment | null => {
  const { state } = shownOf(page);
  const { seq, last } = state;
  const onShow = verdictOfGame(page);
  if (!onShow || onShow.outdated || (last.kind !== "move" && last.kind !== "redo")) return null;
  const { loss } = page.stakes;
  const isTheLoss = loss?.certain && loss.node === last.parent && loss.number === state.moves;
  const judged = {
    // A verdict that was skipped may have differed from the one before it.
    before: isTheLoss ? "winnable" : verdictAt(page, seq - 1),
    after: onShow.verdict,
    choices: countedAt(page.stakes, seq - 1),
    instead: isTheLoss ? loss.instead : null,
  } as const;
  // The move that would have saved the game is on its way, and the sentence must not change.
  if (judged.after === "lost" && !isTheLoss && seq === page.play.saved.seq) return null;
  const variant = variantOf(state);
  const before = reversed(last.steps).reduce(variant.applyStep, state.board);
  return commentOn(variant, before, last.steps, judged, hiddenOnShow(page));
});

/** The move that lost the live game, or that was played from the position on show. */
export function lossOnShow(page: Page) {
  const { loss } = page.stakes;
  const { mode, state } = shownOf(page);
  if (!loss || !verdictOfGame(page)) return null;
  const isOnBoard = mode === "rewind" && state.seq === loss.at;
  const holds = loss.seq <= page.play.saved.seq && isLostSince(page, loss.seq);
  if (!isOnBoard && !(mode === "watch" && holds)) return null;
  const hidden = hiddenOnShow(page);
  const named = [loss.move, loss.instead ?? loss.move];
  const mayName = !named.some((move) => namesAHiddenCard(move, hidden));
  return { ...loss, isOnBoard, mayName, stillLost: holds };
}

const isLostSince = ({ verdicts }: Page, since: number) =>
  verdicts.history.every(([seq, verdict]) => seq < since || verdict === "lost");

export const explainsStakes = (page: Page) =>
  page.stakes.explained && !!verdictOfGame(page) && shownOf(page).state.status !== "won";

/** The choices of the position on show, while they are being explained. */
export const choicesOnShow = (page: Page) =>
  explainsStakes(page) ? countedAt(page.stakes, shownOf(page).state.seq)?.moves : undefined;

/** What is drawn on the cards while the meter is explained. */
export function stakesArrows(page: Page): Arrow[] | null {
  if (!explainsStakes(page)) return null;
  const loss = lossOnShow(page);
  if (loss?.isOnBoard) {
    const played: Arrow = { move: loss.move, kind: loss.certain ? "losing" : "unknown" };
    return loss.instead ? [played, { move: loss.instead, kind: "safe" }] : [played];
  }
  const choices = choicesOnShow(page);
  return choices ? choiceArrows(choices) : [];
}
