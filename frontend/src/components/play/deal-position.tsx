// Dealing a position in this room: a pasted board, a replay's link, or an imported board.

import { useEffect, useRef, useState } from "preact/hooks";
import type { RoomClient } from "../../client/room-client.ts";
import { readReplayLink } from "../../game/replay-link.ts";
import { _ } from "../../language.ts";
import type { Outcome } from "../../lists/import-results.ts";
import { request } from "../../net/api.ts";
import { variantOf } from "../../rules/index.ts";
import type { Board, GameEvent } from "../../rules/types.ts";
import { allows, isUnderWay } from "../../state/play.ts";
import { messageOf, toast } from "../../ui/toast.ts";
import { Field, MenuItem, Problem, useSubmit } from "../common/forms.tsx";
import { showRoomDialog, useRoom } from "../rooms/context.tsx";

type Position = { variant?: string; deal: number | null; start: Board };
type SavedBoard = Position & { id: string; title: string };

/** @param variant It is the game of a board that fits several. */
export const openPositions = (client: RoomClient, variant: string) =>
  showRoomDialog(client, _("Deal a position"), (close) => (
    <DealPosition variant={variant} close={close} />
  ));

export const LeavingNote = () =>
  isUnderWay(useRoom().page.play) ? (
    <p class="muted small">
      {_("This game stays among your games as unfinished. Your watchers come along.")}
    </p>
  ) : null;

function DealPosition({ variant, close }: { variant: string; close: () => void }) {
  const { page, client } = useRoom();
  const form = useRef<HTMLFormElement>(null);
  const [boards, setBoards] = useState<SavedBoard[]>([]);
  const { onSubmit, problem, setProblem } = useSubmit(async (fields) => {
    const text = String(fields.get("text"));
    const link = readReplayLink(text);
    const position = await (link
      ? linked(link)
      : imported(text, String(fields.get("name")), variant));
    // Closing the dialog meanwhile means no.
    if (form.current?.closest("dialog")?.open) deal(client, position);
    close();
  });
  useEffect(() => {
    request<{ boards: SavedBoard[] }>("GET", "/api/me/boards").then(
      (found) => setBoards(found.boards),
      (error) => setProblem(messageOf(error)),
    );
  }, [setProblem]);

  return (
    <>
      <form ref={form} class="stack" onSubmit={onSubmit}>
        <Field label={_("Paste a board, or a link to a replay")}>
          <textarea
            class="input pasted-board"
            name="text"
            rows={6}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            required
            autofocus
          />
        </Field>
        <Field label={_("A name for the board, if you like")}>
          <input class="input" name="name" autocomplete="off" maxLength={page.room.limits?.title} />
        </Field>
        <LeavingNote />
        <Problem text={problem} />
        <p class="row actions">
          <button type="submit" class="button primary">
            {_("Deal")}
          </button>
        </p>
      </form>
      {boards.length > 0 && (
        <div class="choices">
          <h3>{_("Your imported boards")}</h3>
          {boards.map((board) => (
            <MenuItem key={board.id} icon="cards" onPress={() => deal(client, board)}>
              {nameOf(board)}
            </MenuItem>
          ))}
        </div>
      )}
    </>
  );
}

/** A numbered deal keeps its number. */
function deal(client: RoomClient, { variant, deal, start }: Position) {
  if (!allows(client.page.play, { type: "deal" })) throw new Error(_("You cannot deal just now."));
  client.command({ type: "deal", variant, ...(deal ? { deal } : { board: start }) });
}

const nameOf = ({ title, deal }: SavedBoard) =>
  title || (deal ? _("Deal %(deal)s", { deal }) : _("Position"));

async function linked({ id, at }: { id: string; at: string | null }): Promise<Position> {
  const game: Position = await request("GET", `/api/games/${id}`);
  if (!at) return game;
  const path = `/api/games/${id}/events?after=${+at - 1}&limit=1`;
  const [event] = (await request<{ events: GameEvent[] }>("GET", path)).events;
  if (event?.seq !== +at) throw new Error(_("That game has no such position."));
  return event.node ? { variant: game.variant, deal: null, start: event.board } : game;
}

/** The board joins the host's imported ones. */
async function imported(text: string, title: string, variant: string) {
  // An exported board says which game it is of, and text is always the default game's.
  const isKnown = variant === variantOf({}).name || text.includes('"variant"');
  const path = `/api/games/import${isKnown ? "" : `?variant=${variant}`}`;
  const { games } = await request<{ games: Outcome[] }>("POST", path, new Blob([text]));
  if (games.length > 1) {
    throw new Error(_("That held several games. Those that could be read are under My games."));
  }
  if ("error" in games[0]) throw new Error(games[0].message);
  if (games[0].note) toast(games[0].note);
  if (title.trim()) await request("PATCH", `/api/games/${games[0].id}`, { title });
  return games[0];
}
