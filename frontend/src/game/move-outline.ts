import type { Variant } from "../rules/variant.ts";
import type { EventLog, LogNode } from "./event-log.ts";

export type Row = {
  node: LogNode;
  /** 0 on the final line, and one more in each branch. */
  level: number;
  /** Whether a branch starts with this move. */
  head: boolean;
  /** For a head, how many further moves its branch holds. */
  within: number;
  open: boolean;
};

/**
 * Lays the tree of a game out as rows: the final line, with each abandoned branch folded under the
 * move where it began. Nothing here recurses, as branches can nest thousands deep.
 */
export class MoveOutline {
  variant: Variant;
  /** The first move of every branch. */
  #heads: Set<LogNode> = new Set();
  #descendants: number[] = [];
  #root;

  /** @param log Read once: make a new outline when it has grown. */
  constructor(log: EventLog) {
    this.variant = log.variant;
    const finalLine = log.lineTo();
    this.#root = finalLine[0];
    this.#descendants = log.nodes.map(() => 0);
    for (const node of [...log.nodes].reverse()) {
      const { parent } = node;
      if (!parent) continue;
      this.#descendants[parent.id] += 1 + this.#descendants[node.id];
      const { moves } = parent.event;
      const next = finalLine[moves] === parent ? finalLine[moves + 1] : parent.lastChild;
      if (next !== node) this.#heads.add(node);
    }
  }

  /** The branches that a node lies in, innermost first. */
  branchesAround(inner: LogNode) {
    const heads = [];
    for (let node = inner; node.parent; node = node.parent) {
      if (this.#heads.has(node)) heads.push(node);
    }
    return heads;
  }

  rows(isOpen: (head: LogNode) => boolean): Row[] {
    const rows = [];
    const waiting = [{ node: this.#root, level: 0 }];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const { node, level } = next;
      const head = this.#heads.has(node);
      const within = head ? this.#descendants[node.id] : 0;
      const open = within > 0 && isOpen(node);
      rows.push({ node, level, head, within, open });
      if (head && !open) continue;
      const onward = node.children.find((child) => !this.#heads.has(child));
      if (onward) waiting.push({ node: onward, level });
      for (const child of [...node.children].reverse()) {
        if (child !== onward) waiting.push({ node: child, level: level + 1 });
      }
    }
    return rows;
  }
}
