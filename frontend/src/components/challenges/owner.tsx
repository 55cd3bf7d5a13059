// What only a challenge's owner can do: add a round, remove an entrant, and delete it.

import { useState } from "preact/hooks";
import { _ } from "../../language.ts";
import { request } from "../../net/api.ts";
import { addRound, type Challenge, challengeApi } from "../../net/challenges.ts";
import type { Someone } from "../../net/protocol.ts";
import type { ChallengeStore } from "../../state/challenges.ts";
import { confirmDialog } from "../../ui/dialog.ts";
import { Button } from "../common/buttons.tsx";
import { showDialog } from "../common/dialog.tsx";
import { Problem, useSubmit } from "../common/forms.tsx";
import { Name } from "../common/text.tsx";
import { NEW_DRAFT, RoundFields, roundOf } from "./round-fields.tsx";

type Refresh = () => Promise<void>;

export const openNewRound = (challenge: Challenge, refresh: Refresh) =>
  showDialog(_("Add a round"), (close) => (
    <NewRound challenge={challenge} onAdded={() => refresh().then(close)} />
  ));

function NewRound({ challenge, onAdded }: { challenge: Challenge; onAdded: Refresh }) {
  const [draft, setDraft] = useState(NEW_DRAFT);
  const { variant } = challenge.rounds[challenge.rounds.length - 1];
  const { onSubmit, problem } = useSubmit(async () => {
    await addRound(challenge.id, await roundOf(draft, variant));
    await onAdded();
  });
  return (
    <form class="stack" onSubmit={onSubmit}>
      <RoundFields draft={draft} variant={variant} onChange={setDraft} />
      <Problem text={problem} />
      <p class="row actions">
        <button type="submit" class="button primary">
          {_("Add the round")}
        </button>
      </p>
    </form>
  );
}

export const openEntrants = (store: ChallengeStore, refresh: Refresh) =>
  showDialog(
    _("Entrants"),
    () => <Entrants challenge={store.state.challenge} refresh={refresh} />,
    store,
  );

function Entrants({ challenge, refresh }: { challenge: Challenge; refresh: Refresh }) {
  const { id, owner, standings, removed } = challenge;
  // In the order of their names, nobody moves under the pointer when someone is removed.
  const people = [...standings, ...removed]
    .filter(({ person }) => person !== owner?.person)
    .sort((a, b) => a.name.localeCompare(b.name) || a.person.localeCompare(b.person));
  async function toggle(someone: Someone) {
    const path = `${challengeApi(id)}/entrants/${someone.person}`;
    await request("PATCH", path, { removed: !removed.includes(someone) });
    await refresh();
  }
  return (
    <>
      <p class="small muted">
        {_(
          "Someone who is removed cannot play, and their results do not count. Letting them back in restores them.",
        )}
      </p>
      <ul class="entrants">
        {people.map((someone) => (
          <li key={someone.person} class={removed.includes(someone) ? "muted" : undefined}>
            <Name>{someone.name}</Name>
            <Button look="small" shifts onPress={() => toggle(someone)}>
              {removed.includes(someone) ? _("Let back in") : _("Remove")}
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

export async function deleteChallenge(id: string) {
  const isSure = await confirmDialog({
    title: _("Delete this challenge?"),
    text: _("Its rounds and standings go for everyone. The entrants keep their games."),
    action: _("Delete"),
    danger: true,
  });
  if (!isSure) return;
  await request("DELETE", challengeApi(id));
  location.replace("/games/");
}
