// What a first-time watcher is told: the game's goal, and the three parts of its table.

import { _ } from "../language.ts";
import { variantOf } from "../rules/index.ts";
import type { Page } from "./page.ts";
import { isHost } from "./rooms.ts";
import { type Mode, shownOf } from "./shown.ts";

/** `kinds` are those of the slots that it explains. */
export type Part = { kinds: string[]; text: string };

const COLUMNS: Part = {
  kinds: ["column"],
  text: _("Columns: a card goes on the next higher card of the other colour."),
};
const FOUNDATIONS: Part = {
  kinds: ["home"],
  text: _("Home: each suit is built up here, from ace to king. Fill all four to win."),
};

const GUIDES: Record<string, { goal: string; parts: Part[] }> = {
  freecell: {
    goal: _("Send all 52 cards home, from ace to king."),
    parts: [
      FOUNDATIONS,
      COLUMNS,
      {
        kinds: ["cell"],
        text: _("Free cells: each parks any one card. The fewer are free, the harder it gets."),
      },
    ],
  },
  klondike: {
    goal: _("Turn up the hidden cards, and send all 52 home."),
    parts: [
      FOUNDATIONS,
      COLUMNS,
      { kinds: ["stock", "waste"], text: _("Stock: turn it over for more cards to play.") },
    ],
  },
  spider: {
    goal: _("Build eight runs, from king to ace in one suit."),
    parts: [
      { kinds: ["home"], text: _("Home: a whole run of one suit goes here. Eight runs win.") },
      {
        kinds: ["column"],
        text: _(
          "Columns: a card goes on the next higher one. Only a run of one suit moves together.",
        ),
      },
      { kinds: ["stock"], text: _("Stock: it deals one more card onto every column.") },
    ],
  },
  pyramid: {
    goal: _("Clear the pyramid in pairs that add up to 13."),
    parts: [
      { kinds: ["place"], text: _("Pyramid: only a card that nothing covers can be paired.") },
      { kinds: ["stock", "waste"], text: _("Stock: turn it over for more cards to play.") },
      {
        kinds: ["home"],
        text: _("Pairs go here. An ace is 1, a jack 11, a queen 12, and a king goes alone."),
      },
    ],
  },
};

const WITHOUT_A_BOARD: Mode[] = ["closed", "lobby", "countdown", "tables", "podium"];

/** A racer has no time for it. */
export const mayIntroduce = (page: Page) =>
  ![...WITHOUT_A_BOARD, "race"].includes(shownOf(page).mode);

/** A watcher gets it once for each game, and anyone who asks for it. */
export function introductionOf(page: Page) {
  const { family } = variantOf(shownOf(page).state);
  const { explained, preferences } = page.view;
  const isNew = !isHost(page) && !preferences.introduced.split(" ").includes(family);
  if (!mayIntroduce(page) || (!isNew && explained === null)) return null;
  const { goal, parts } = GUIDES[family];
  const next = (explained ?? -1) + 1;
  return { family, goal, part: parts[explained ?? -1], next: next in parts ? next : null };
}
