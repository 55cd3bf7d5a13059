// The buttons of someone who is playing: the host, a racer, or a watcher on their copy.

import { _ } from "../../language.ts";
import { useRoom } from "../rooms/context.tsx";
import { Control } from "../rooms/control.tsx";
import { openNewDeal } from "../rooms/later.tsx";
import { askForHint } from "../verdicts/hints.ts";

export function PlayerButtons() {
  const { shown, client, dispatch } = useRoom();
  const undo = () =>
    shown.mode === "trial"
      ? dispatch({ type: "stepped", by: -1 })
      : client.command({ type: "undo" });
  return (
    <>
      <Control
        name="undo"
        icon="undo"
        label={_("Undo")}
        title={_("Undo (Z)")}
        keys={["z", "u", "Ctrl+z"]}
        repeats
        onPress={undo}
      />
      <Control
        name="redo"
        icon="redo"
        label={_("Redo")}
        title={_("Redo (Y)")}
        keys={["y", "Ctrl+y", "Ctrl+Shift+z"]}
        repeats
        onPress={() => client.command({ type: "redo" })}
      />
      <Control
        name="restart"
        icon="restart"
        label={_("Restart")}
        title={_("Restart (R)")}
        keys={["r"]}
        onPress={() => client.command({ type: "jump", node: 0 })}
      />
      <Control
        name="new-deal"
        icon="cards"
        label={_("New deal")}
        title={_("New deal (N)")}
        keys={["n"]}
        onPress={() => openNewDeal(client)}
      />
      <Control
        name="hint"
        icon="bulb"
        label={_("Hint")}
        title={_("Hint (I)")}
        keys={["i"]}
        onPress={() => askForHint(client)}
      />
    </>
  );
}
