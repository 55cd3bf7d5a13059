// Works out the State that the server will answer a command with. This follows games/rules/tree.py.

import { reversed, variantOf } from "../rules/index.js";
import { eventOf } from "./event-log.js";

/** @import { Variant } from "../rules/variant.js" */
/** @import { Command, Intent } from "../net/frames.js" */
/** @import { GameEvent, State, Step } from "../rules/types.js" */
/** @typedef {Pick<GameEvent, "node" | "parent" | "moves" | "board" | "steps">} Arrival */

/**
 * The State after `intent`, or null if it is illegal or these events do not tell.
 * @param {State} state
 * @param {GameEvent[]} events the game up to `state`
 * @param {Intent} intent
 * @returns {State | null}
 */
export function predict(state, events, intent) {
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
 * @param {State} saved the newest State from the server
 * @param {Command} command
 * @returns {State | null} null for a game whose code a reload with no network would not find
 */
export function predictDeal(saved, command) {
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
    daily: undefined,
    status: "playing",
    score: variant.score(board),
    assisted: false,
    winner: null,
    board,
    last: { ...saved.last, ...start, kind: "deal", node: 0, parent: null, steps: [] },
  };
}

/** @param {Variant} variant @param {GameEvent} here @param {GameEvent[]} events @param {Intent} intent */
function arrive(variant, here, events, intent) {
  /** @param {number | null} node */
  const find = (node) => events.find((event) => event.node === node);
  /** @param {number} node */
  const stepsTo = (node) => events.find((e) => e.node === node && e.kind === "move")?.steps;
  /** @param {GameEvent | undefined} event @param {Step[] | undefined} steps */
  const at = (event, steps) => event && steps && { ...event, steps };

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

/**
 * Repeating an undone move re-enters its node.
 * @param {Variant} variant @param {GameEvent} here @param {GameEvent[]} events @param {Intent & {type: "move"}} intent
 * @returns {Arrival}
 */
function move(variant, here, events, intent) {
  const { steps, board } = variant.play(here.board, intent, intent);
  const repeated = events.find(
    (event) =>
      event.kind === "move" && event.parent === here.node && spell(event.steps) === spell(steps),
  );
  const node = repeated?.node ?? events.reduce((most, event) => Math.max(most, event.node), 0) + 1;
  return { node, parent: here.node, moves: here.moves + 1, steps, board };
}

/** @param {Step[]} steps */
const spell = (steps) => steps.map(({ cards, to }) => cards[0] + to).join();
