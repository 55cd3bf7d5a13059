import { _ } from "../language.ts";
import type { Hidden } from "../rules/words.ts";
import { element } from "../ui/element.ts";
import type { EventLog, LogNode } from "./event-log.ts";
import type { Row } from "./move-outline.ts";
import { MoveOutline } from "./move-outline.ts";
import type { Annotation } from "./move-row.ts";
import { moveRow } from "./move-row.ts";

/** In pixels, as in move-list.css. Only the rows in view exist, so any length of game is quick. */
const ROW_HEIGHT = 32;
const SPARE_ROWS = 6;

/** Lists the moves of a game, with its abandoned branches folded. Needs styles/game/move-list.css. */
export class MoveList {
  #sheet = element("div", { class: "move-sheet" });
  #scroller = element(
    "div",
    { class: "move-list", role: "tree", tabindex: 0, "aria-label": _("Moves") },
    this.#sheet,
  );
  #onSelect;
  #outline: MoveOutline | null = null;
  #rows: Row[] = [];
  #selected: LogNode | null = null;
  /** Branches that are open because the selected move is in them. */
  #entered: LogNode[] = [];
  /** Branches that the reader opened. */
  #opened: Set<LogNode> = new Set();
  #marks: Map<LogNode, Annotation> = new Map();
  #drawn: Map<Row, HTMLElement> = new Map();
  #hidden: Hidden = new Set();

  /**
   * @param container The list fills it, so it needs a height of its own.
   * @param options Answer with `select` to mark the node.
   */
  constructor(container: HTMLElement, { onSelect }: { onSelect: (node: LogNode) => void }) {
    this.#onSelect = onSelect;
    container.append(this.#scroller);
    this.#scroller.addEventListener("scroll", () => this.#draw());
    this.#scroller.addEventListener("click", (event) => this.#click(event));
    this.#scroller.addEventListener("keydown", (event) => this.#press(event));
    new ResizeObserver(() => this.#reveal()).observe(this.#scroller);
  }

  /** @param log Call again whenever it has grown. */
  show(log: EventLog) {
    this.#outline = new MoveOutline(log);
    if (this.#selected && log.nodes[this.#selected.id] !== this.#selected) this.#selected = null;
    this.#entered = this.#selected ? this.#outline.branchesAround(this.#selected) : [];
    this.#layOut();
  }

  /** @param node It is marked, unfolded and scrolled into view. */
  select(node: LogNode) {
    const entered = this.#outline?.branchesAround(node) ?? [];
    const refold = entered.length !== this.#entered.length || entered[0] !== this.#entered[0];
    const before = this.#place(node);
    this.#selected = node;
    this.#entered = entered;
    if (refold) {
      const top = this.#scroller.scrollTop;
      this.#layOut();
      // Branches fold above the chosen row: keep it under the pointer.
      if (before >= 0) this.#scroller.scrollTop = top + (this.#place(node) - before) * ROW_HEIGHT;
    }
    this.#reveal();
  }

  /** @param marks The branches that hide a newly marked move unfold. */
  mark(marks: Map<LogNode, Annotation>) {
    for (const node of marks.keys()) {
      if (this.#marks.has(node) || !node.parent) continue;
      for (const head of this.#outline?.branchesAround(node.parent) ?? []) this.#opened.add(head);
    }
    this.#marks = marks;
    this.#layOut();
  }

  /** @param cards No row names them, whether its move is past, undone or yet to come. */
  hide(cards: Hidden) {
    if ([...cards].join() === [...this.#hidden].join()) return;
    this.#hidden = cards;
    if (!this.#outline) return;
    for (const [row, item] of this.#drawn) {
      const redrawn = moveRow(this.#outline.variant, row, this.#marks.get(row.node), cards);
      if (redrawn.textContent !== item.textContent) item.replaceChildren(...redrawn.childNodes);
    }
  }

  #place(node: LogNode | null) {
    return this.#rows.findIndex((row) => row.node === node);
  }

  #layOut() {
    const open = new Set([...this.#entered, ...this.#opened]);
    this.#rows = this.#outline?.rows((head) => open.has(head)) ?? [];
    this.#sheet.style.height = `${this.#rows.length * ROW_HEIGHT}px`;
    this.#draw();
  }

  #reveal() {
    const { scrollTop, clientHeight } = this.#scroller;
    const top = this.#place(this.#selected) * ROW_HEIGHT;
    const margin = Math.max(0, Math.min(2 * ROW_HEIGHT, (clientHeight - ROW_HEIGHT) / 2));
    const least = top + ROW_HEIGHT + margin - clientHeight;
    if (top >= 0) this.#scroller.scrollTop = Math.min(top - margin, Math.max(least, scrollTop));
    this.#draw();
  }

  #draw() {
    if (!this.#outline) return;
    const { variant } = this.#outline;
    const { scrollTop, clientHeight } = this.#scroller;
    const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const end = Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT) + SPARE_ROWS;
    const rows = this.#rows.slice(first, end);
    const drawn = new Map(
      rows.map((row) => [
        row,
        this.#drawn.get(row) ?? moveRow(variant, row, this.#marks.get(row.node), this.#hidden),
      ]),
    );
    this.#scroller.removeAttribute("aria-activedescendant");
    for (const [{ node }, item] of drawn) {
      item.id = `move-${node.id}`;
      item.setAttribute("aria-selected", String(node === this.#selected));
      if (node === this.#selected) this.#scroller.setAttribute("aria-activedescendant", item.id);
    }
    // Rows that stay are left in place, or a click that spans a redraw would be lost.
    for (const [row, item] of this.#drawn) if (!drawn.has(row)) item.remove();
    [...drawn.values()].forEach((item, place) => {
      const present = this.#sheet.children[place];
      if (present !== item) this.#sheet.insertBefore(item, present ?? null);
    });
    this.#drawn = drawn;
    this.#sheet.style.paddingTop = `${first * ROW_HEIGHT}px`;
  }

  #toggle({ node, open }: Row) {
    if (open) this.#opened.delete(node);
    else this.#opened.add(node);
    this.#entered = this.#entered.filter((head) => head !== node);
    this.#layOut();
  }

  #click({ target }: MouseEvent) {
    if (!(target instanceof Element)) return;
    const [row] = [...this.#drawn].find(([, item]) => item.contains(target)) ?? [];
    if (row && target.closest(".move-fold")) this.#toggle(row);
    else if (row) this.#onSelect(row.node);
  }

  #press(event: KeyboardEvent) {
    const place = this.#place(this.#selected);
    const row = this.#rows[place];
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const next = this.#rows[Math.max(0, place + (event.key === "ArrowDown" ? 1 : -1))];
      if (next) this.#onSelect(next.node);
    } else if (event.key === "Enter" && row?.within) {
      this.#toggle(row);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
}
