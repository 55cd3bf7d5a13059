// Asks the solver about a replay: for its review, and about the position on show.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Review } from "../../game/review.ts";
import { _ } from "../../language.ts";
import { ApiError, gameEvents, request } from "../../net/api.ts";
import type { Board } from "../../rules/types.ts";
import { type Analysis, boardToAnalyse, isUnaided } from "../../state/review.ts";
import { confirmDialog } from "../../ui/dialog.ts";
import { byId } from "../../ui/element.ts";
import { messageOf } from "../../ui/toast.ts";
import { useChange, useLatest } from "../common/hooks.ts";
import type { ReplayProps } from "./timeline.tsx";

const POLL_MS = 600;

/** It is aborted when the component goes. */
export function useLeaving() {
  const leaving = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => leaving.abort(), [leaving]);
  return leaving.signal;
}

/** Asks the server again for as long as the review runs. It returns the way to start it. */
export function useReview(props: ReplayProps & { waiting?: boolean; startsAtOnce?: boolean }) {
  const latest = useLatest(props);
  const signal = useLeaving();

  async function start() {
    const { replay, dispatch } = latest.current;
    const question = {
      title: _("Review a game in play?"),
      text: _(
        "The review shows whether you can still win, so this game will be marked as assisted.",
      ),
      action: _("Review it"),
      signal,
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
      for (let done = false; !done && !signal.aborted; ) {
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

async function analyse({ replay: { game } }: ReplayProps, board: Board, mayMark: boolean) {
  const question = { board, game: game.id, ask_first: !mayMark };
  const analysis = await request<Analysis>("POST", "/api/analysis", question);
  return { type: "analysis_answered", board, analysis } as const;
}

/** Asks about one board at a time, so those that are passed meanwhile cost the server nothing. */
export function useAnalysis(props: ReplayProps) {
  const isAsking = useRef(false);
  useLayoutEffect(() => {
    const board = !isAsking.current && boardToAnalyse(props.replay);
    if (!board) return;
    isAsking.current = true;
    analyse(props, board, props.replay.review.consent === "given")
      .catch((error) => {
        const needsConsent = error instanceof ApiError && error.error === "unconfirmed";
        return { type: "analysis_failed", problem: messageOf(error), needsConsent } as const;
      })
      .then((action) => {
        isAsking.current = false;
        props.dispatch(action);
      });
  });
}

/** For one's own game in play it asks first, and settles once the server has marked the game. */
export async function mayAnalyse(props: ReplayProps, signal?: AbortSignal) {
  const { game, stepper } = props.replay;
  if (!isUnaided(game)) return true;
  const question = {
    title: _("Analyse a game in play?"),
    text: _("The solver judges the moves that you try, so this game will be marked as assisted."),
    action: _("Analyse it"),
    signal,
  };
  if (!(await confirmDialog(question))) return false;
  props.dispatch(await analyse(props, stepper.position.board, true));
  return true;
}
