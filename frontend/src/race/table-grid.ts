import { drawThumbnail } from "../board/render/thumbnail.ts";
import { VERDICT_WORDS } from "../game/verdict-words.ts";
import { _ } from "../language.ts";
import type { Position, Verdict } from "../rules/types.ts";
import { element, setText } from "../ui/element.ts";
import { layOutGrid } from "./grid-layout.ts";
import type { Game, Progress } from "./standings.ts";
import { byName, describeRacer, leaderOf, shareHome, shortResult } from "./standings.ts";

/** One racer's table. */
type RacerTable = Progress & { position?: Position; verdict?: Verdict | null };

/** In rem, as in race/tables.css. */
const SIZES = { gap: 0.375, captions: 2.5, least: 6 };

/** One word for how a table is doing. */
export function verdictWord({ status, verdict }: RacerTable) {
  if (status !== "racing") return status === "won" ? _("Won") : _("Out");
  return verdict ? VERDICT_WORDS[verdict] : "";
}

/**
 * Shows every racer's table as a thumbnail, each in a place that it keeps. It draws once a frame at
 * most, and only the boards that have changed.
 */
export class TableGrid {
  /** By person. */
  #tiles: Map<string, Tile> = new Map();
  #list = element("ul", { class: "race-tables" });
  #frame = 0;
  #holder;
  #options;

  /** @param holder It needs a width and a height of its own. */
  constructor(
    holder: HTMLElement,
    options: { onChoose?: (person: string) => void; scrolls?: boolean },
  ) {
    this.#holder = holder;
    this.#options = options;
    holder.append(this.#list);
    new ResizeObserver(() => this.#fit()).observe(holder);
  }

  /** @param tables the best first */
  show(tables: RacerTable[], game: Game) {
    this.#makeTiles(tables);
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      const leader = leaderOf(tables);
      for (const table of tables)
        this.#tiles.get(table.person)?.draw(table, game, table === leader);
    });
  }

  focus(person: string) {
    this.#tiles.get(person)?.root.focus();
  }

  #makeTiles(tables: RacerTable[]) {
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
  root: HTMLButtonElement | HTMLDivElement;
  #name = element("bdi", { class: "emoji" });
  #board = element("span", { class: "race-board" });
  #result = element("b", { class: "figures" });
  #verdict = element("span", { class: "race-verdict" });
  #spoken = element("span", { class: "visually-hidden" });
  #drawn: Position | undefined;

  constructor(person: string, onChoose?: (person: string) => void) {
    const foot = element("span", { class: "race-progress" }, this.#result, this.#verdict);
    const parts = [this.#name, this.#board, foot];
    for (const part of parts) part.setAttribute("aria-hidden", "true");
    parts.push(this.#spoken);
    this.root = onChoose
      ? element("button", { class: "race-table", onclick: () => onChoose(person) }, parts)
      : element("div", { class: "race-table" }, parts);
  }

  draw(table: RacerTable, game: Game, leads: boolean) {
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
