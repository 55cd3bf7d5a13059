// The host's dialog for letting the crowd play.

import { useState } from "preact/hooks";
import type { RoomClient } from "../../client/room-client.ts";
import { _, ngettext } from "../../language.ts";
import { request } from "../../net/api.ts";
import { Field, Problem, useSubmit } from "../common/forms.tsx";
import { showRoomDialog, useRoom } from "../rooms/context.tsx";

const SECONDS = [5, 10, 20, 30, 60, 120];
const USUAL_SECONDS = 10;

const configure = ({ page }: RoomClient, settings: object) =>
  request("PATCH", `/api/rooms/${page.room.info.code}`, settings);

export const stopVoting = (client: RoomClient) => configure(client, { vote_seconds: null });

export const openVoting = (client: RoomClient) =>
  showRoomDialog(client, _("Let the crowd play"), (close) => <Voting close={close} />);

function Voting({ close }: { close: () => void }) {
  const { page, client } = useRoom();
  const [chosen, setChosen] = useState(USUAL_SECONDS);
  const { onSubmit, problem } = useSubmit(async () => {
    await configure(client, { advice: "open", vote_seconds: chosen });
    close();
  });
  return (
    <form class="stack" onSubmit={onSubmit}>
      <p>
        {_(
          "Watchers vote by moving a card. The first vote starts a countdown, and then the favourite is played. You can still move and undo. The game is marked as advised.",
        )}
      </p>
      {page.room.info.advice !== "open" && (
        <p class="caution small">{_("This opens advice, so you will see chat and offers.")}</p>
      )}
      <Field label={_("Time for each vote")}>
        <select
          class="input"
          value={chosen}
          onChange={({ currentTarget }) => setChosen(Number(currentTarget.value))}
        >
          {SECONDS.map((seconds) => (
            <option key={seconds} value={seconds}>
              {ngettext("%(count)s second", "%(count)s seconds", seconds)}
            </option>
          ))}
        </select>
      </Field>
      <Problem text={problem} />
      <p class="row actions">
        <button type="submit" class="button primary">
          {_("Start")}
        </button>
      </p>
    </form>
  );
}
