// A race's buttons in the toolbar: opening it, choosing a table to watch, giving up and ending it.

import { _ } from "../../language.ts";
import { request } from "../../net/api.ts";
import type { Race } from "../../net/protocol.ts";
import { followedTable, tableBeside } from "../../state/races.ts";
import { confirmDialog } from "../../ui/dialog.ts";
import { ignoreSecondPress } from "../../ui/second-press.ts";
import { useRoom } from "../rooms/context.tsx";
import { Control } from "../rooms/control.tsx";
import { openRaceDialog } from "./dialog.tsx";
import { verdictWord } from "./table-grid.tsx";

/** The result comes in a `race` frame. */
export function postToRace({ id }: Race, action: "join" | "leave" | "start" | "end") {
  ignoreSecondPress();
  return request("POST", `/api/races/${id}/${action}`);
}

export function RaceButtons() {
  const { page, shown, client, dispatch } = useRoom();
  const followed = shown.mode === "follow" && followedTable(page);
  const follow = (person: string | null) => dispatch({ type: "table_followed", person });

  async function postIfSure(action: "leave" | "end", title: string, text: string, label: string) {
    const isSure = await confirmDialog({ title, text, action: label, danger: true });
    if (isSure && shown.race) await postToRace(shown.race, action);
  }
  const giveUp = () =>
    postIfSure(
      "leave",
      _("Give up?"),
      _("You are placed by the cards that you have home, and can watch the other tables."),
      _("Give up"),
    );
  const end = () =>
    postIfSure(
      "end",
      _("End the race?"),
      _("Those who are still racing are placed by the cards that they have home."),
      _("End the race"),
    );

  return (
    <>
      <Control
        name="race"
        icon="flag"
        label={_("Race")}
        title={_("Race your watchers")}
        onPress={() => openRaceDialog(client)}
      />
      <Control
        name="race-all"
        look="primary"
        icon="grid"
        label={_("All tables")}
        keys={["Escape"]}
        shifts
        onPress={() => follow(null)}
      />
      <Control
        name="race-previous"
        icon="back"
        label={_("Previous table")}
        aria-label={_("Previous table")}
        keys={["ArrowLeft"]}
        onPress={() => follow(tableBeside(page, -1))}
      >
        <span>{_("Previous")}</span>
      </Control>
      <Control
        name="race-next"
        icon="forward"
        label={_("Next table")}
        aria-label={_("Next table")}
        keys={["ArrowRight"]}
        onPress={() => follow(tableBeside(page, 1))}
      >
        <span>{_("Next")}</span>
      </Control>
      {followed && (
        <span id="race-verdict" class="race-verdict" data-verdict={followed.verdict ?? ""}>
          {verdictWord(followed)}
        </span>
      )}
      <Control name="race-give-up" icon="flag" label={_("Give up")} onPress={giveUp} />
      <Control name="race-end" icon="stop" label={_("End race")} onPress={end} />
    </>
  );
}
