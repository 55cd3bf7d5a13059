// Dealing a position in this room: a pasted board, a replay's link, or an imported board.

import { useEffect, useRef, useState } from "preact/hooks";
import type { RoomClient } from "../../client/room-client.ts";
import { dealName } from "../../game/naming.ts";
import { _ } from "../../language.ts";
import { allows, isUnderWay } from "../../state/play.ts";
import { messageOf } from "../../ui/toast.ts";
import { Field, MenuItem, Problem, useSubmit } from "../common/forms.tsx";
import { showRoomDialog, useRoom } from "../rooms/context.tsx";
import { type Position, readPosition, type SavedBoard, savedBoards } from "./positions.ts";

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
    const [text, name] = [String(fields.get("text")), String(fields.get("name"))];
    const position = await readPosition(text, variant, name);
    // Closing the dialog meanwhile means no.
    if (form.current?.closest("dialog")?.open) deal(client, position);
    close();
  });
  useEffect(() => {
    savedBoards().then(setBoards, (error) => setProblem(messageOf(error)));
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
              {dealName(board)}
            </MenuItem>
          ))}
        </div>
      )}
    </>
  );
}

/** A numbered deal keeps its number. */
function deal(client: RoomClient, { variant, deal, start, title }: Position) {
  if (!allows(client.page.play, { type: "deal" })) throw new Error(_("You cannot deal just now."));
  const cards = deal ? { deal } : { board: start };
  client.command({ type: "deal", variant, ...cards, board_title: title || undefined });
}
