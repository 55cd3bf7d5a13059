import { drawThumbnail } from "../board/render/thumbnail.js";
import { VERDICT_WORDS } from "../game/verdict-words.js";
import { _ } from "../language.js";
import { element, setText } from "../ui/element.js";
import { layOutGrid } from "./grid-layout.js";
import { byName, describeRacer, leaderOf, shareHome, shortResult } from "./standings.js";

/** @import { Position, Verdict } from "../rules/types.js" */
/** @import { Game, Progress } from "./standings.js" */
/** @typedef {Progress & {position?: Position, verdict?: Verdict | null}} RacerTable One racer's table. */

/** In rem, as in race/tables.css. */
const SIZES = { gap: 0.375, captions: 2.5, least: 6 };

/** One word for how a table is doing. @param {RacerTable} table */
export function verdictWord({ status, verdict }) {
  if (status !== "racing") return status === "won" ? _("Won") : _("Out");
  return verdict ? VERDICT_WORDS[verdict] : "";
}

/**
 * Shows every racer's table as a thumbnail, each in a place that it keeps. It draws once a frame at
 * most, and only the boards that have changed.
 */
export class TableGrid {
  /** @type {Map<string, Tile>} By person. */
  #tiles = new Map();
  #list = element("ul", { class: "race-tables" });
  #frame = 0;
  #holder;
  #options;

  /**
   * @param {HTMLElement} holder It needs a width and a height of its own.
   * @param {{onChoose?: (person: string) => void, scrolls?: boolean}} options
   */
  constructor(holder, options) {
    this.#holder = holder;
    this.#options = options;
    holder.append(this.#list);
    new ResizeObserver(() => this.#fit()).observe(holder);
  }

  /** @param {RacerTable[]} tables the best first @param {Game} game */
  show(tables, game) {
    this.#makeTiles(tables);
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      const leader = leaderOf(tables);
      for (const table of tables)
        this.#tiles.get(table.person)?.draw(table, game, table === leader);
    });
  }

  /** @param {string} person */
  focus(person) {
    this.#tiles.get(person)?.root.focus();
  }

  /** @param {RacerTable[]} tables */
  #makeTiles(tables) {
    const same = tables.length === this.#tiles.size;
    if (same && tables.every(({ person }) => this.#tiles.has(person))) return;
    const { onChoose } = this.#options;
    this.#tiles = new Map(byName(tables).map(({ person }) => [person, new Tile(person, onChoose)]));
    const items = [...this.#tiles.values()].map(({ root }) => element("li", {}, root));
    this.#list.replaceChildren(...items);
    this.#fit();
  }

  #fit() {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const gap = SIZES.gap * rem;
    const least = this.#options.scrolls === false ? 0 : SIZES.least * rem;
    const { clientWidth, clientHeight } = this.#holder;
    const box = { width: clientWidth - 2 * gap, height: clientHeight - 2 * gap };
    const sizes = { gap, least, captions: SIZES.captions * rem };
    const { columns, width } = layOutGrid(this.#tiles.size, box, sizes);
    this.#list.style.gridTemplateColumns = `repeat(${columns}, ${width}px)`;
  }
}

class Tile {
  #name = element("bdi", { class: "emoji" });
  #board = element("span", { class: "race-board" });
  #result = element("b", { class: "figures" });
  #verdict = element("span", { class: "race-verdict" });
  #spoken = element("span", { class: "visually-hidden" });
  /** @type {Position | undefined} */
  #drawn;

  /** @param {string} person @param {(person: string) => void} [onChoose] */
  constructor(person, onChoose) {
    const foot = element("span", { class: "race-progress" }, this.#result, this.#verdict);
    const parts = [this.#name, this.#board, foot];
    for (const part of parts) part.setAttribute("aria-hidden", "true");
    parts.push(this.#spoken);
    this.root = onChoose
      ? element("button", { class: "race-table", onclick: () => onChoose(person) }, parts)
      : element("div", { class: "race-table" }, parts);
  }

  /** @param {RacerTable} table @param {Game} game @param {boolean} leads */
  draw(table, game, leads) {
    const { root } = this;
    const word = verdictWord(table);
    const racing = table.status === "racing";
    setText(this.#name, table.name);
    setText(this.#result, shortResult(table, game));
    setText(this.#verdict, word);
    this.#verdict.dataset.verdict = (racing ? table.verdict : table.status) ?? "";
    setText(this.#spoken, `${describeRacer(table, game)} ${racing ? word : ""}`);
    root.dataset.racer = table.status;
    root.classList.toggle("leads", leads);
    root.style.setProperty("--home", String(shareHome(table, game)));
    if (table.position && table.position.board !== this.#drawn?.board) {
      drawThumbnail(this.#board, table.position);
    }
    this.#drawn = table.position;
  }
}
