// Dealing a position in this room: a pasted board, a replay's link, or an imported board.

import { readReplayLink } from "../../game/replay-link.js";
import { _ } from "../../language.js";
import { request } from "../../net/api.js";
import { variantOf } from "../../rules/index.js";
import { openDialog } from "../../ui/dialog.js";
import { dialogItem } from "../../ui/dialog-controls.js";
import { element } from "../../ui/element.js";
import { withCode } from "../../ui/rich-text.js";
import { messageOf, toast } from "../../ui/toast.js";

/** @import { Outcome } from "../../lists/import-results.js" */
/** @import { Board, GameEvent } from "../../rules/types.js" */
/** @import { HostControls } from "../controls/host.js" */
/** @typedef {{variant?: string, deal: number | null, start: Board}} Position */

/** @param {HostControls} host @param {string} chosen the game of a board that fits several */
export function openPositions(host, chosen) {
  const text = element("textarea", {
    class: "input pasted-board",
    rows: 6,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    required: true,
    autofocus: true,
  });
  const maxlength = host.view.room.limits?.title;
  const title = element("input", { class: "input", autocomplete: "off", maxlength });
  const problem = element("p", { class: "error small", role: "alert" });
  const submit = element("button", { class: "button primary" }, _("Deal"));
  const boards = element("div", { class: "choices" });
  const leaving = _("This game stays among your games as unfinished. Your watchers come along.");
  const dialog = openDialog(
    _("Deal a position"),
    element(
      "form",
      { class: "stack", onsubmit },
      element("label", { class: "field" }, _("Paste a board, or a link to a replay"), text),
      element("label", { class: "field" }, _("A name for the board, if you like"), title),
      host.gameUnderWay && element("p", { class: "muted small" }, leaving),
      problem,
      element("p", { class: "row actions" }, submit),
    ),
  );
  listBoards().catch(showProblem);

  /** @param {unknown} error */
  function showProblem(error) {
    problem.replaceChildren(...withCode(messageOf(error)));
  }

  /** A numbered deal keeps its number. @param {Position} position */
  function deal({ variant, deal, start }) {
    if (!host.view.game.allows({ type: "deal" })) throw new Error(_("You cannot deal just now."));
    host.command({ type: "deal", variant, ...(deal ? { deal } : { board: start }) });
  }

  async function listBoards() {
    /** @type {{boards: (Position & {title: string})[]}} */
    const found = await request("GET", "/api/me/boards?variant=all");
    if (!found.boards.length) return;
    boards.replaceChildren(
      element("h3", {}, _("Your imported boards")),
      ...found.boards.map((board) => dialogItem("cards", nameOf(board), () => deal(board))),
    );
    dialog.lastElementChild?.append(boards);
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (submit.hasAttribute("aria-disabled")) return;
    submit.setAttribute("aria-disabled", "true");
    try {
      const link = readReplayLink(text.value);
      const position = await (link ? linked(link) : imported(text.value, title.value, chosen));
      // Closing the dialog meanwhile means no.
      if (dialog.open) deal(position);
      dialog.close();
    } catch (error) {
      showProblem(error);
    }
    submit.removeAttribute("aria-disabled");
  }
}

/** @param {Position & {title: string}} board */
const nameOf = ({ title, deal }) =>
  title || (deal ? _("Deal %(deal)s", { deal }) : _("Board with no name"));

/** @param {{id: string, at: string | null}} link @returns {Promise<Position>} */
async function linked({ id, at }) {
  /** @type {Position} */
  const game = await request("GET", `/api/games/${id}`);
  if (!at) return game;
  /** @type {{events: GameEvent[]}} */
  const { events } = await request("GET", `/api/games/${id}/events?after=${+at - 1}&limit=1`);
  if (events[0]?.seq !== +at) throw new Error(_("That game has no such position."));
  return events[0].node ? { variant: game.variant, deal: null, start: events[0].board } : game;
}

/** The board joins the host's imported ones. @param {string} text @param {string} title @param {string} variant */
async function imported(text, title, variant) {
  // An exported board says which game it is of, and text is always the default game's.
  const query =
    variant === variantOf({}).name || text.includes('"variant"') ? "" : `?variant=${variant}`;
  /** @type {{games: Outcome[]}} */
  const { games } = await request("POST", `/api/games/import${query}`, new Blob([text]));
  if (games.length > 1) {
    throw new Error(_("That held several games. Those that could be read are under My games."));
  }
  if ("error" in games[0]) throw new Error(games[0].message);
  if (games[0].note) toast(games[0].note);
  if (title.trim()) await request("PATCH", `/api/games/${games[0].id}`, { title });
  return games[0];
}
