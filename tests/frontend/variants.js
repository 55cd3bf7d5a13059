// Every game's rules, listed as a page lists them once they are loaded, and boards of them.

import { VARIANTS } from "../../frontend/src/rules/index.ts";
import * as klondike from "../../frontend/src/rules/klondike/index.ts";
import * as pyramid from "../../frontend/src/rules/pyramid/index.ts";
import * as spider from "../../frontend/src/rules/spider/index.ts";

export const variants = Object.assign(VARIANTS, klondike, spider, pyramid);

const cards = (text = "") => text.split(" ").filter(Boolean);

/** Columns such as "KS 2D | 9H 8S", where the cards before a bar are face down. */
function columnsOf(texts, count) {
  const all = Array.from({ length: count }, (_, i) => texts[i] ?? "");
  return {
    columns: all.map((text) => cards(text.replace("|", ""))),
    down: all.map((text) => (text.includes("|") ? cards(text.split("|")[0]).length : 0)),
  };
}

export const klondikeBoard = (columns, { stock, waste, home } = {}) => ({
  ...columnsOf(columns, 7),
  stock: cards(stock),
  waste: cards(waste),
  foundations: { C: 0, D: 0, H: 0, S: 0, ...home },
});

export const spiderBoard = (columns, { stock } = {}) => ({
  ...columnsOf(columns, 10),
  stock: cards(stock),
  home: [],
});

/** The places from the top, as far as they are filled. */
export const pyramidBoard = (places, { stock, waste, pass = 1 } = {}) => ({
  pyramid: Array.from({ length: 28 }, (_, i) => cards(places)[i] ?? null),
  stock: cards(stock),
  waste: cards(waste),
  home: [],
  pass,
});
