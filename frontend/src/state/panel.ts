// The panel beside or under the board: its tabs, and the one row that suggests what to do next.

import type { Someone } from "../net/protocol.ts";
import { introductionOf } from "./introduction.ts";
import { ownGuess } from "./offers.ts";
import type { Action, Page } from "./page.ts";
import { isHost } from "./rooms.ts";
import { shownOf } from "./shown.ts";

export type Tab = "chat" | "moves" | "people" | "games";
export type Tip = "key" | "invite" | "name";

export type Panel = {
  open: boolean;
  /** Whether it still opens and folds by itself, as it does on a wide screen until it is used. */
  automatic: boolean;
  tab: Tab;
  /** Whether the screen has room for only one of the panel and a review. */
  cramped: boolean;
  typing: boolean;
  /** Whether a card is in the hand. Resizing the table then would make the player drop it. */
  holding: boolean;
  dismissed: Tip[];
  /** The won game that has earned the offer of a recovery key. */
  keyOfferedAt: string | null;
};

export type PanelAction =
  | { type: "panel_toggled" }
  | { type: "wide_screen_found" }
  | { type: "tab_chosen"; tab: Tab }
  | { type: "screen_measured"; cramped: boolean }
  | { type: "typing_changed"; typing: boolean }
  | { type: "hold_changed"; holding: boolean }
  | { type: "tip_dismissed"; tip: Tip }
  | { type: "key_offered"; game: string };

export const CLOSED_PANEL: Panel = {
  open: false,
  automatic: false,
  tab: "chat",
  cramped: false,
  typing: false,
  holding: false,
  dismissed: [],
  keyOfferedAt: null,
};

/** @param next The rest of it has already taken the action. */
export function reducePanel(page: Page, action: Action, next: Page): Panel {
  const { panel } = page;
  switch (action.type) {
    case "panel_toggled":
      return { ...panel, open: !panel.open, automatic: false };
    case "wide_screen_found":
      return { ...panel, open: hasCompany(next), automatic: true };
    case "tab_chosen":
      return { ...panel, open: true, automatic: false, tab: action.tab };
    case "screen_measured":
      return { ...panel, cramped: action.cramped };
    case "typing_changed":
      return { ...panel, typing: action.typing };
    case "hold_changed":
      return followCompany({ ...panel, holding: action.holding }, next);
    case "tip_dismissed":
      return { ...panel, dismissed: [...panel.dismissed, action.tip] };
    case "key_offered":
      return { ...panel, keyOfferedAt: action.game };
    default: {
      const isInTheWay = panel.open && panel.cramped && !panel.typing;
      const opensReview = () =>
        action.type === "review_opened" || (shownOf(next).inReview && !shownOf(page).inReview);
      if (isInTheWay && opensReview()) return { ...panel, open: false, automatic: false };
      return followCompany(panel, next);
    }
  }
}

function followCompany(panel: Panel, page: Page): Panel {
  if (!panel.automatic || panel.holding) return panel;
  const isInUse = panel.open && (panel.typing || page.chat.lines.length > 0);
  const open = hasCompany(page) || isInUse;
  return open === panel.open ? panel : { ...panel, open };
}

const hasCompany = (page: Page) => !isHost(page) || page.room.crowd.watchers > 0;

/** A race has a list of moves only at the visitor's own table. */
export function tabsOf(page: Page): Tab[] {
  const { race, log } = shownOf(page);
  return race && !log ? ["chat", "people", "games"] : ["chat", "moves", "people", "games"];
}

export const currentTab = (page: Page) =>
  tabsOf(page).includes(page.panel.tab) ? page.panel.tab : "chat";

export const showsTab = (page: Page, tab: Tab) => page.panel.open && currentTab(page) === tab;

export type Prompt =
  | { kind: "entry"; who: Someone }
  | { kind: "turn"; who: Someone; others: number }
  | { kind: "take_back" }
  | { kind: "tip"; tip: Tip };

/** A question comes before a tip. Only someone who is racing is spared them all. */
export function promptOf(page: Page): Prompt | null {
  const { room, play, panel, chat } = page;
  if (!room.you || ["closed", "countdown", "race"].includes(shownOf(page).mode)) return null;
  if (room.waiting.length && play.status === "live") return { kind: "entry", who: room.waiting[0] };
  const [who, ...others] = askersPresent(page);
  if (who && who.person !== room.info.heir) return { kind: "turn", who, others: others.length };
  const isFounder = room.info.founder === room.you.person;
  if (isFounder && !isHost(page) && !room.crowd.host_online) return { kind: "take_back" };

  // With the panel closed, a tip gives way to a chat line, a guess and the introduction.
  if (!panel.open && (chat.lines.length || ownGuess(page) || introductionOf(page))) return null;
  const due: [Tip, boolean][] = [
    ["key", panel.keyOfferedAt === play.saved.game],
    ["invite", isHost(page) && !room.crowd.watchers],
    ["name", !isHost(page) && !room.you.named && !room.you.muted],
  ];
  const [tip] = due.find(([name, isDue]) => isDue && !panel.dismissed.includes(name)) ?? [];
  return tip ? { kind: "tip", tip } : null;
}

/** As on the server. */
const PEOPLE_NAMED = 40;

/** Those who wait for the host to give them a turn, and are still here. */
function askersPresent(page: Page) {
  const { info, crowd } = page.room;
  if (!isHost(page) || info.advice === "off") return [];
  // A big crowd names only its first watchers, so any of the others may be here too.
  const allNamed = crowd.people.length < PEOPLE_NAMED;
  return info.asking.flatMap((asker) => {
    const here = crowd.people.find(({ person }) => person === asker.person);
    return here ?? (allNamed ? [] : asker);
  });
}
