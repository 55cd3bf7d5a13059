// Works out the State that the server will answer a command with. This follows games/rules/tree.py.

import type { Command, Intent } from "../net/protocol.ts";
import { reversed, variantOf } from "../rules/index.ts";
import type { GameEvent, State, Step } from "../rules/types.ts";
import type { Variant } from "../rules/variant.ts";
import { eventOf } from "./event-log.ts";

type Arrival = Pick<GameEvent, "node" | "parent" | "moves" | "board" | "steps">;

/**
 * The State after `intent`, or null if it is illegal or these events do not tell.
 * @param events the game up to `state`
 */
export function predict(state: State, events: GameEvent[], intent: Intent): State | null {
  const variant = variantOf(state);
  const arrival = state.status === "playing" && arrive(variant, eventOf(state), events, intent);
  if (!arrival) return null;
  const { node, parent, moves, steps, board } = arrival;
  const seq = state.seq + 1;
  const clock = intent.clock ?? state.clock;
  const last = { ...state.last, seq, kind: intent.type, node, parent, moves, steps, clock };
  const status = variant.isWon(board) ? "won" : "playing";
  return { ...state, seq, status, score: variant.score(board), moves, clock, board, last };
}

/**
 * The State after a numbered deal. Its `game` is empty, since only the server can name a game.
 * @param saved the newest State from the server
 * @returns null for a game whose code a reload with no network would not find
 */
export function predictDeal(saved: State, command: Command): State | null {
  if (command.type !== "deal" || !command.deal) return null;
  const variant = variantOf(command);
  if (![saved, {}].some((game) => variantOf(game).family === variant?.family)) return null;
  const board = variant.deal(command.deal);
  const start = { seq: command.seq + 1, moves: 0, clock: 0, advised: false };
  return {
    ...saved,
    ...start,
    game: "",
    variant: variant.name,
    deal: command.deal,
    title: command.board_title ?? undefined,
    daily: undefined,
    difficulty: undefined,
    status: "playing",
    score: variant.score(board),
    assisted: false,
    winner: null,
    board,
    last: { ...saved.last, ...start, kind: "deal", node: 0, parent: null, steps: [] },
  };
}

function arrive(variant: Variant, here: GameEvent, events: GameEvent[], intent: Intent) {
  const find = (node: number | null) => events.find((event) => event.node === node);
  const stepsTo = (node: number) => events.find((e) => e.node === node && e.kind === "move")?.steps;
  const at = (event: GameEvent | undefined, steps: Step[] | undefined) =>
    event && steps && { ...event, steps };

  switch (intent.type) {
    case "move":
      return variant.refusal(here.board, intent) ? null : move(variant, here, events, intent);
    case "undo": {
      const steps = stepsTo(here.node);
      return at(find(here.parent), steps && reversed(steps));
    }
    case "redo": {
      const child = events.findLast((event) => event.parent === here.node);
      return at(child, child && stepsTo(child.node));
    }
    case "jump":
      return at(find(intent.node), []);
    case "deal":
      return null;
  }
}

/** Repeating an undone move re-enters its node. */
function move(
  variant: Variant,
  here: GameEvent,
  events: GameEvent[],
  intent: Intent & { type: "move" },
): Arrival {
  const { steps, board } = variant.play(here.board, intent, intent);
  const repeated = events.find(
    (event) =>
      event.kind === "move" && event.parent === here.node && spell(event.steps) === spell(steps),
  );
  const node = repeated?.node ?? events.reduce((most, event) => Math.max(most, event.node), 0) + 1;
  return { node, parent: here.node, moves: here.moves + 1, steps, board };
}

const spell = (steps: Step[]) => steps.map(({ cards, to }) => cards[0] + to).join();
