// Reads games from standard input, and writes what the browser predicts for each command.

import { json } from "node:stream/consumers";
import { eventOf } from "../../frontend/src/game/event-log.ts";
import { predict } from "../../frontend/src/game/prediction.ts";
import "./variants.js";

function predictions({ variant, board, intents }) {
  const last = { seq: 1, kind: "deal", node: 0, parent: null, steps: [], moves: 0 };
  let state = { variant, seq: 1, status: "playing", clock: 0, board, last };
  const events = [eventOf(state)];
  return intents.map((intent) => {
    const next = predict(state, events, intent);
    if (!next) return null;
    state = next;
    events.push(eventOf(next));
    const { kind, node, parent, moves, steps } = next.last;
    return { kind, node, parent, moves, steps, board: next.board };
  });
}

process.stdout.write(JSON.stringify((await json(process.stdin)).map(predictions)));
