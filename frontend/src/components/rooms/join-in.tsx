// A watcher's two ways to play: the deal on show in a room of their own, or a turn in this one.

import type { RoomClient } from "../../client/room-client.ts";
import { _ } from "../../language.ts";
import { waysToJoinIn } from "../../state/controls.ts";
import { asksForTurn } from "../../state/rooms.ts";
import type { IconName } from "../../ui/icons.ts";
import { postForm } from "../../ui/post-form.ts";
import { toast } from "../../ui/toast.ts";
import { Button } from "../common/buttons.tsx";
import { useRoom } from "./context.tsx";

type Choice = { icon: IconName; label: string; onPress: () => unknown };

export function joinInChoices(client: RoomClient): Choice[] {
  const { game, turn } = waysToJoinIn(client.page);
  const asking = !asksForTurn(client.page);
  const label = asking ? _("Ask for a turn") : _("Stop asking");
  const choices: (Choice | false)[] = [
    !!game && { icon: "cards", label: _("Play this deal too"), onPress: () => playToo(game) },
    turn && { icon: "people", label, onPress: () => askForTurn(client, asking) },
  ];
  return choices.filter((choice) => !!choice);
}

export function JoinIn() {
  const choices = joinInChoices(useRoom().client);
  if (!choices.length) return null;
  return (
    <p id="join-in" class="row">
      {choices.map(({ icon, label, onPress }) => (
        <Button key={icon} look="small" shifts onPress={onPress}>
          {label}
        </Button>
      ))}
    </p>
  );
}

async function askForTurn(client: RoomClient, asking: boolean) {
  await client.ask({ type: "ask_turn", asking });
  if (asking) toast(_("You have asked for a turn."));
}

/** The new room opens beside this one, which the watcher goes on watching. */
const playToo = (game: string) => postForm("/host/", { game }, "_blank");
