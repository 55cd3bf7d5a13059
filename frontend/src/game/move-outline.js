/** @import { EventLog, LogNode } from "./event-log.js" */

/**
 * @typedef {object} Row
 * @property {LogNode} node
 * @property {number} level 0 on the final line, and one more in each branch.
 * @property {boolean} head Whether a branch starts with this move.
 * @property {number} within For a head, how many further moves its branch holds.
 * @property {boolean} open
 */

/**
 * Lays the tree of a game out as rows: the final line, with each abandoned branch folded under the
 * move where it began. Nothing here recurses, as branches can nest thousands deep.
 */
export class MoveOutline {
  /** @type {Set<LogNode>} The first move of every branch. */
  #heads = new Set();
  /** @type {number[]} */
  #descendants = [];
  #root;

  /** @param {EventLog} log Read once: make a new outline when it has grown. */
  constructor(log) {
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

  /**
   * The branches that a node lies in, innermost first.
   * @param {LogNode} inner
   */
  branchesAround(inner) {
    const heads = [];
    for (let node = inner; node.parent; node = node.parent) {
      if (this.#heads.has(node)) heads.push(node);
    }
    return heads;
  }

  /**
   * @param {(head: LogNode) => boolean} isOpen
   * @returns {Row[]}
   */
  rows(isOpen) {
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
