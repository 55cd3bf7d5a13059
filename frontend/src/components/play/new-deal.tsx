// The host's choice of what to play next.

import { useState } from "preact/hooks";
import type { RoomClient } from "../../client/room-client.ts";
import { DIFFICULTIES } from "../../game/difficulty.ts";
import { _ } from "../../language.ts";
import type { Difficulty } from "../../net/protocol.ts";
import { difficultyOf, nextDeal } from "../../state/dealing.ts";
import { allows, isUnderWay, predicted } from "../../state/play.ts";
import { Button } from "../common/buttons.tsx";
import { Check, MenuItem, Problem, useSubmit } from "../common/forms.tsx";
import { showRoomDialog, useRoom } from "../rooms/context.tsx";
import { DealNumberField, dealNumberIn, GameField, listedGames } from "./deal-fields.tsx";
import { LeavingNote, openPositions } from "./deal-position.tsx";

export const openNewDeal = (client: RoomClient) =>
  showRoomDialog(client, _("New deal"), (close) => <NewDeal close={close} />);

function NewDeal({ close }: { close: () => void }) {
  const { page, client, dispatch } = useRoom();
  const [variant, setVariant] = useState(predicted(page.play).state.variant);
  const [difficulty, setDifficulty] = useState(difficultyOf(page));
  const [anyDeal, setAnyDeal] = useState(page.dealing.anyDeal);
  // Nearly every deal of a game that has graded deals can be won, so it needs no such box.
  const isGraded = listedGames().some(({ name, graded }) => graded && name === variant);
  const { onSubmit, problem } = useSubmit((fields) => {
    const deal = dealNumberIn(fields);
    if (!allows(page.play, { type: "deal" })) throw new Error(_("You cannot deal just now."));
    dispatch({
      type: "dealing_chosen",
      variant,
      anyDeal: anyDeal && !isGraded,
      difficulty: isGraded ? difficulty : "",
    });
    client.command(nextDeal(client.page, { deal, variant }));
    close();
  });
  return (
    <>
      <form class="stack" onSubmit={onSubmit}>
        <GameField value={variant} onChange={setVariant} />
        {isGraded && (
          <select
            class="input"
            name="difficulty"
            aria-label={_("Difficulty")}
            value={difficulty}
            onChange={({ currentTarget }) => setDifficulty(currentTarget.value as Difficulty)}
          >
            {Object.entries(DIFFICULTIES).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        )}
        <DealNumberField label={_("Deal number")} isInvalid={!!problem} />
        {!isGraded && (
          <Check
            label={_("Any deal, even one that cannot be won")}
            checked={anyDeal}
            onChange={() => setAnyDeal(!anyDeal)}
          />
        )}
        <LeavingNote />
        <Problem text={problem} />
        <p class="row actions">
          {/* A stray Enter must not end a game. */}
          <Button look="quiet" autofocus={isUnderWay(page.play)} onPress={close}>
            {_("Cancel")}
          </Button>
          <button type="submit" class="button primary" autofocus>
            {_("Deal")}
          </button>
        </p>
      </form>
      <div class="choices">
        <MenuItem icon="edit" onPress={() => openPositions(client, variant)}>
          {_("Deal a position instead")}
        </MenuItem>
      </div>
    </>
  );
}
