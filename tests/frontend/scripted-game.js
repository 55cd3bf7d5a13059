import { reversed, variantOf } from "../../frontend/src/rules/index.ts";
import { dealOne } from "./boards.js";

/** The events of deal 1 played as "6S-a undo 9C-b jump-1". The n-th move takes n seconds. */
export function scriptedEvents(script, firstSeq = 1) {
  const board = dealOne();
  const nodes = [{ node: 0, parent: null, moves: 0, steps: [], board }];
  const events = [{ ...nodes[0], kind: "deal", seq: firstSeq, clock: 0, advised: false }];
  for (const word of script.split(" ").filter(Boolean)) {
    const last = events.at(-1);
    const clock = last.clock + 1000 * (events.length - 1);
    events.push({ ...arrival(nodes, nodes[last.node], word), seq: last.seq + 1, clock });
  }
  return events;
}

function arrival(nodes, here, word) {
  const [card, to] = word.split("-");
  if (word === "undo") return { ...nodes[here.parent], kind: "undo", steps: reversed(here.steps) };
  if (card === "jump") return { ...nodes[to], kind: "jump", steps: [] };
  let next = nodes.find((node) => node.parent === here.node && node.word === word);
  if (!next) {
    const turn = variantOf({}).play(here.board, { card, to });
    next = { ...turn, word, node: nodes.length, parent: here.node, moves: here.moves + 1 };
    nodes.push(next);
  }
  return { ...next, kind: "move" };
}
