// The dialog in which the host opens a race.

import { useState } from "preact/hooks";
import type { RoomClient } from "../../client/room-client.ts";
import { _ } from "../../language.ts";
import { request } from "../../net/api.ts";
import type { Race } from "../../net/protocol.ts";
import { describeLimit, TIME_LIMITS } from "../../races/standings.ts";
import type { Board, State } from "../../rules/types.ts";
import { predicted } from "../../state/play.ts";
import { Check, Field, Problem, useSubmit } from "../common/forms.tsx";
import { DealNumberField, dealNumberIn, GameField } from "../play/deal-fields.tsx";
import { showRoomDialog, useRoom } from "../rooms/context.tsx";

const USUAL_LIMIT = 600;

export const openRace = (
  { page }: RoomClient,
  choices: {
    variant?: string;
    deal?: number;
    board?: Board;
    board_title?: string;
    seconds?: number;
  },
) => request<Race>("POST", `/api/rooms/${page.room.info.code}/races`, choices);

export const openRaceDialog = (client: RoomClient) =>
  showRoomDialog(client, _("Race"), (close) => <NewRace close={close} />);

/** A numbered deal keeps its number only at its start. */
const cardsOf = ({ variant, deal, board, moves, title }: State) =>
  deal && !moves ? { variant, deal } : { variant, board, board_title: title };

/** The last race's game and time limit are offered again. */
function NewRace({ close }: { close: () => void }) {
  const { page, client } = useRoom();
  const last = page.races.newest;
  const [variant, setVariant] = useState(last?.variant ?? page.play.saved.variant);
  const [seconds, setSeconds] = useState(
    TIME_LIMITS.find((each) => each === last?.seconds) ?? USUAL_LIMIT,
  );
  const [onPosition, setOnPosition] = useState(false);
  const { state } = predicted(page.play);
  const { onSubmit, problem } = useSubmit(async (fields) => {
    const cards = onPosition ? cardsOf(state) : { variant, deal: dealNumberIn(fields) };
    await openRace(client, { ...cards, seconds });
    close();
  });
  return (
    <form class="stack" onSubmit={onSubmit}>
      <p>{_("Everyone who joins plays the same deal at once. Your game waits.")}</p>
      {state.status === "playing" && (
        <Check
          label={_("Race on the position that is on my board")}
          checked={onPosition}
          onChange={() => setOnPosition(!onPosition)}
        />
      )}
      {!onPosition && <GameField value={variant} onChange={setVariant} />}
      <Field label={_("Time limit")}>
        <select
          class="input"
          value={seconds}
          onChange={({ currentTarget }) => setSeconds(Number(currentTarget.value))}
        >
          {TIME_LIMITS.map((limit) => (
            <option key={limit} value={limit}>
              {describeLimit(limit)}
            </option>
          ))}
        </select>
      </Field>
      {!onPosition && <DealNumberField label={_("Deal number (optional)")} isInvalid={!!problem} />}
      <Problem text={problem} />
      <p class="row actions">
        <button type="submit" class="button primary" autofocus>
          {_("Open the race")}
        </button>
      </p>
    </form>
  );
}
