// The dialog in which a host chooses a challenge to go through in their room, and its first round.

import { useEffect, useState } from "preact/hooks";
import type { RoomClient } from "../../client/room-client.ts";
import { _ } from "../../language.ts";
import {
  type Challenge,
  type ChallengeListed,
  ownChallenges,
  readChallenge,
} from "../../net/challenges.ts";
import { messageOf } from "../../ui/toast.ts";
import { Button } from "../common/buttons.tsx";
import { MenuItem, Problem } from "../common/forms.tsx";
import { showRoomDialog, useRoom } from "../rooms/context.tsx";
import { dealRound } from "./dealt-round.tsx";
import { roundTitle } from "./words.ts";

export const chooseRound = (client: RoomClient) =>
  showRoomDialog(client, _("Go through a challenge"), () => <Choice />);

function Choice() {
  const { client } = useRoom();
  const [listed, setListed] = useState<ChallengeListed[]>();
  const [chosen, setChosen] = useState<Challenge>();
  const [problem, setProblem] = useState("");
  useEffect(
    () => void ownChallenges().then(setListed, (error) => setProblem(messageOf(error))),
    [],
  );

  if (chosen) {
    const rounds = chosen.rounds.filter(({ shows_cards }) => shows_cards);
    return (
      <>
        <p class="small muted">
          {_(
            "Everyone here will see the round’s cards and its note. You can show a round once you have played it, if you chose its cards, or when it has closed.",
          )}
        </p>
        <div class="choices">
          {rounds.map((round) => (
            <MenuItem
              key={round.number}
              icon="cards"
              onPress={() => dealRound(client, round.number, chosen.id)}
            >
              {roundTitle(round)}
            </MenuItem>
          ))}
        </div>
      </>
    );
  }
  return (
    <>
      {listed?.length === 0 && <p>{_("You have no challenges yet.")}</p>}
      <div class="choices">
        {listed?.map(({ id, title }) => (
          <Button
            key={id}
            look="quiet emoji"
            icon="list"
            shifts
            onPress={async () => setChosen(await readChallenge(id))}
          >
            {title || _("Challenge")}
          </Button>
        ))}
      </div>
      <Problem text={problem} />
    </>
  );
}
