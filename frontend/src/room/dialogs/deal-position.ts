// Dealing a position in this room: a pasted board, a replay's link, or an imported board.

import { readReplayLink } from "../../game/replay-link.ts";
import { _ } from "../../language.ts";
import type { Outcome } from "../../lists/import-results.ts";
import { request } from "../../net/api.ts";
import { variantOf } from "../../rules/index.ts";
import type { Board, GameEvent } from "../../rules/types.ts";
import { openDialog } from "../../ui/dialog.ts";
import { dialogItem } from "../../ui/dialog-controls.ts";
import { element } from "../../ui/element.ts";
import { withCode } from "../../ui/rich-text.ts";
import { messageOf, toast } from "../../ui/toast.ts";
import type { HostControls } from "../controls/host.ts";

export type Position = { variant?: string; deal: number | null; start: Board };

/** @param chosen the game of a board that fits several */
export function openPositions(host: HostControls, chosen: string) {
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

  function showProblem(error: unknown) {
    problem.replaceChildren(...withCode(messageOf(error)));
  }

  /** A numbered deal keeps its number. */
  function deal({ variant, deal, start }: Position) {
    if (!host.view.game.allows({ type: "deal" })) throw new Error(_("You cannot deal just now."));
    host.command({ type: "deal", variant, ...(deal ? { deal } : { board: start }) });
  }

  async function listBoards() {
    const found: { boards: (Position & { title: string })[] } = await request(
      "GET",
      "/api/me/boards",
    );
    if (!found.boards.length) return;
    boards.replaceChildren(
      element("h3", {}, _("Your imported boards")),
      ...found.boards.map((board) => dialogItem("cards", nameOf(board), () => deal(board))),
    );
    dialog.lastElementChild?.append(boards);
  }

  async function onsubmit(event: SubmitEvent) {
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

const nameOf = ({ title, deal }: Position & { title: string }) =>
  title || (deal ? _("Deal %(deal)s", { deal }) : _("Board with no name"));

async function linked({ id, at }: { id: string; at: string | null }): Promise<Position> {
  const game: Position = await request("GET", `/api/games/${id}`);
  if (!at) return game;
  const { events }: { events: GameEvent[] } = await request(
    "GET",
    `/api/games/${id}/events?after=${+at - 1}&limit=1`,
  );
  if (events[0]?.seq !== +at) throw new Error(_("That game has no such position."));
  return events[0].node ? { variant: game.variant, deal: null, start: events[0].board } : game;
}

/** The board joins the host's imported ones. */
async function imported(text: string, title: string, variant: string) {
  // An exported board says which game it is of, and text is always the default game's.
  const query =
    variant === variantOf({}).name || text.includes('"variant"') ? "" : `?variant=${variant}`;
  const { games }: { games: Outcome[] } = await request(
    "POST",
    `/api/games/import${query}`,
    new Blob([text]),
  );
  if (games.length > 1) {
    throw new Error(_("That held several games. Those that could be read are under My games."));
  }
  if ("error" in games[0]) throw new Error(games[0].message);
  if (games[0].note) toast(games[0].note);
  if (title.trim()) await request("PATCH", `/api/games/${games[0].id}`, { title });
  return games[0];
}
