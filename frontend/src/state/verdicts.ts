// Whether the game can still be won: now, through the game so far, and on a watcher's own copy.

import type { Board, State, Verdict } from "../rules/types.ts";
import type { Action, Page } from "./page.ts";
import { isClosed, isHost } from "./rooms.ts";
import { shownOf } from "./shown.ts";

/** A verdict lasts from its seq until the next one's. */
export type Span = [seq: number, verdict: Verdict];

export type Verdicts = {
  game: string;
  /** Verdicts from before this seq are of an earlier game. */
  firstSeq: number;
  /** In the order of their seqs. */
  history: Span[];
  /** The question about the watcher's copy. */
  asked: { request: string; board: Board; verdict?: Verdict } | null;
};

export type VerdictAction =
  | { type: "judgement_asked"; request: string; board: Board }
  | { type: "judgement_failed"; request: string };

export const openVerdicts = ({ game, seq, last }: State): Verdicts => ({
  game,
  firstSeq: last.kind === "deal" ? seq : 0,
  history: [],
  asked: null,
});

/** @param live It is the room's State after the action. */
export function reduceVerdicts(verdicts: Verdicts, action: Action, live: State): Verdicts {
  const { asked, history } = verdicts;
  switch (action.type) {
    case "state":
      return live.game === verdicts.game ? verdicts : { ...openVerdicts(live), asked };
    case "strip":
      return action.game === verdicts.game ? { ...verdicts, history: action.spans } : verdicts;
    case "verdict": {
      if (action.seq < verdicts.firstSeq) return verdicts;
      const span: Span = [action.seq, action.verdict];
      const others = history.filter(([seq]) => seq !== action.seq);
      return { ...verdicts, history: [...others, span].sort(([a], [b]) => a - b) };
    }
    case "judgement_asked":
      return { ...verdicts, asked: { request: action.request, board: action.board } };
    case "judgement":
      if (action.request !== asked?.request) return verdicts;
      return { ...verdicts, asked: { ...asked, verdict: action.verdict } };
    case "judgement_failed":
      return action.request === asked?.request ? { ...verdicts, asked: null } : verdicts;
    default:
      return verdicts;
  }
}

/** The verdict that was told for this very seq. */
export const verdictAt = ({ verdicts }: Page, at: number) =>
  verdicts.history.findLast(([seq]) => seq === at)?.[1];

export const getsVerdicts = (page: Page) =>
  !isHost(page) && !isClosed(page) && page.room.info.verdicts;

export type VerdictOnShow = {
  /** It is left out while the solver works. */
  verdict?: Verdict;
  /** Whether it is of the room's game, and not of the watcher's copy. */
  ofGame: boolean;
  /** Whether the visitor has chosen not to see it. */
  hidden: boolean;
  /** Whether it is still that of the position before. */
  outdated: boolean;
};

/** The verdict on the position on show, where the visitor gets one. */
export function verdictOnShow(page: Page): VerdictOnShow | null {
  const { mode, state } = shownOf(page);
  const { asked, game, history } = page.verdicts;
  if (!getsVerdicts(page)) return null;
  if (mode === "trial" && asked?.board === state.board) {
    return { verdict: asked.verdict, ofGame: false, hidden: false, outdated: false };
  }
  if ((mode !== "watch" && mode !== "rewind") || state.game !== game) return null;
  const [since, verdict] = history.findLast(([seq]) => seq <= state.seq) ?? [];
  const outdated = mode === "watch" && since !== state.seq;
  return { verdict, ofGame: true, hidden: page.view.preferences.verdictHidden, outdated };
}
