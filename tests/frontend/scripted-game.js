import { play, reversed } from "../../frontend/src/rules/index.js";

const DEAL_1 = [
  "JD KD 2S 4C 3S 6D 6S",
  "2D KC KS 5C TD 8S 9C",
  "9H 9S 9D TS 4S 8D 2H",
  "JC 5S QD QH TH QS 6H",
  "5D AD JS 4H 8H 6C",
  "7H QC AS AC 2C 3D",
  "7C KH AH 4D JH 8C",
  "5H 3H 3C 7S 7D TC",
];

/** The events of deal 1 played as "6S-a undo 9C-b jump-1". The n-th move takes n seconds. */
export function scriptedEvents(script, firstSeq = 1) {
  const board = {
    columns: DEAL_1.map((column) => column.split(" ")),
    cells: [null, null, null, null],
    foundations: { C: 0, D: 0, H: 0, S: 0 },
  };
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
    const turn = play(here.board, { card, to });
    next = { ...turn, word, node: nodes.length, parent: here.node, moves: here.moves + 1 };
    nodes.push(next);
  }
  return { ...next, kind: "move" };
}
