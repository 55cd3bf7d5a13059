// A challenge's page: what is next for the reader, the standings, and the rounds.

import { _, ngettext } from "../../language.ts";
import { request } from "../../net/api.ts";
import {
  attemptPath,
  challengeApi,
  type Round,
  roundApi,
  roundPath,
} from "../../net/challenges.ts";
import { preferences, setPreference } from "../../preferences.ts";
import {
  type ChallengePage,
  type ChallengeStore,
  isRemoved,
  isUnderWay,
  mayStart,
  nextRound,
  ownStanding,
} from "../../state/challenges.ts";
import { confirmDialog, promptDialog } from "../../ui/dialog.ts";
import { Button } from "../common/buttons.tsx";
import { Check } from "../common/forms.tsx";
import { Name, SLOT, withSlot } from "../common/text.tsx";
import { Grid } from "./grid.tsx";
import { openInvitation } from "./invite.tsx";
import { deleteChallenge, openEntrants, openNewRound } from "./owner.tsx";
import { limits } from "./round-fields.tsx";
import { describePlace, describeResult, describeTerms, roundTitle } from "./words.ts";

type ChallengeProps = {
  store: ChallengeStore;
  /** Reads the challenge again. */
  refresh: () => Promise<void>;
};

export function Challenge(props: ChallengeProps) {
  const { store, refresh } = props;
  const page = store.state;
  const { id, title, owner, mine, rounds, standings, removed } = page.challenge;
  const figures = [
    ngettext("%(count)s round", "%(count)s rounds", rounds.length),
    ngettext("%(count)s entrant", "%(count)s entrants", standings.length),
  ].join(" · ");
  return (
    <>
      <header class="page-head">
        <div>
          <h1 class="emoji">{title || _("Challenge")}</h1>
          <p class="lead">
            {owner && [
              withSlot(_("By %(name)s", { name: SLOT }), <Name key="owner">{owner.name}</Name>),
              " · ",
            ]}
            {figures}
          </p>
        </div>
        <Button id="invite" icon="link" onPress={() => openInvitation(id)}>
          {_("Invite")}
        </Button>
      </header>
      <Next store={store} />
      <section class="section" aria-labelledby="standings-title">
        <header class="section-head row">
          <h2 id="standings-title">{_("Standings")}</h2>
          <p class="small error" role="status">
            {page.stale && _("Reconnecting")}
          </p>
          {mine && standings.length + removed.length > 0 && (
            <p class="row">
              <Button
                id="entrants"
                look="small"
                icon="people"
                onPress={() => openEntrants(store, refresh)}
              >
                {_("Entrants")}
              </Button>
              <a id="csv" class="button small" href={`${challengeApi(id)}/standings.csv`} download>
                {_("Download CSV")}
              </a>
            </p>
          )}
        </header>
        <Grid store={store} />
      </section>
      <section class="section" aria-labelledby="rounds-title">
        <header class="section-head row">
          <h2 id="rounds-title">{_("Rounds")}</h2>
          {mine && (
            <Button
              id="add-round"
              look="small"
              onPress={() => openNewRound(page.challenge, refresh)}
            >
              {_("Add a round")}
            </Button>
          )}
        </header>
        <ol class="rounds" id="rounds">
          {rounds.map((round) => (
            <RoundRow key={round.number} page={page} round={round} />
          ))}
        </ol>
      </section>
      {mine && (
        <p class="section">
          <Button id="delete" look="quiet danger" icon="trash" onPress={() => deleteChallenge(id)}>
            {_("Delete this challenge")}
          </Button>
        </p>
      )}
    </>
  );
}

async function start(id: string, { number }: Round) {
  await request("POST", `${roundApi(id, number)}/start`);
  location.assign(attemptPath(id, number));
}

const clockWarning = () =>
  _("The clock starts when you press, and does not stop. You get one attempt.");

function Next({ store }: { store: ChallengeStore }) {
  const { state: page, dispatch } = store;
  const { challenge, you } = page;
  const round = nextRound(page);
  if (!round) return <Done page={page} />;
  const hasLeader = round.entrants > round.playing.length;
  const rename = () =>
    promptDialog(
      {
        title: _("Change your name"),
        label: _("The name that others see"),
        action: _("Save"),
        value: you.name,
        maxLength: limits().name,
      },
      async (typed) => {
        const { name } = await request<{ name: string }>("PATCH", "/api/me", { name: typed });
        dispatch({ type: "renamed", name });
      },
    );
  return (
    <section class="panel on-table stack" id="next" aria-labelledby="next-title">
      <header>
        <p class="small muted">
          {isUnderWay(round) ? _("Your clock is running") : _("Next for you")}
        </p>
        <h2 id="next-title" class="emoji">
          {roundTitle(round)}
        </h2>
        <p class="small muted">{describeTerms(round)}</p>
      </header>
      {round.note && (
        <p class="note emoji" dir="auto">
          {round.note}
        </p>
      )}
      {isUnderWay(round) ? (
        <p>
          <a
            id="carry-on"
            class="button primary large"
            href={attemptPath(challenge.id, round.number)}
          >
            {_("Carry on")}
          </a>
        </p>
      ) : (
        <>
          <p class="row">
            {/* Its key keeps a press that is meant for one round from landing on the next. */}
            <Button
              key={round.number}
              id="start"
              look="primary large"
              onPress={() => start(challenge.id, round)}
            >
              {_("Start round %(number)s", { number: round.number })}
            </Button>
            <span class="small">{clockWarning()}</span>
          </p>
          {hasLeader && (
            <Check
              label={_("Race the leader’s progress")}
              checked={preferences.raceLeader}
              onChange={({ currentTarget }) => setPreference("raceLeader", currentTarget.checked)}
            />
          )}
          <p class="row small muted">
            <span>
              {withSlot(_("You play as %(name)s.", { name: SLOT }), <Name>{you.name}</Name>)}
            </span>
            <Button id="rename" look="small" icon="edit" onPress={rename}>
              {_("Rename")}
            </Button>
          </p>
        </>
      )}
    </section>
  );
}

function Done({ page }: { page: ChallengePage }) {
  const own = ownStanding(page);
  const { standings } = page.challenge;
  return (
    <section class="panel on-table stack" id="next" aria-labelledby="next-title">
      <h2 id="next-title">
        {isRemoved(page)
          ? _("The owner has removed you from this challenge.")
          : _("No round is left for you to play.")}
      </h2>
      {own && <p>{describePlace(own.place, standings.length, own.points)}</p>}
    </section>
  );
}

function RoundRow({ page, round }: { page: ChallengePage; round: Round }) {
  const { id } = page.challenge;
  const { number, attempt, playing, entrants, shows_games } = round;
  async function startIfSure() {
    const action = _("Start round %(number)s", { number });
    const question = { title: roundTitle(round), text: clockWarning(), action };
    if (await confirmDialog(question)) await start(id, round);
  }
  return (
    <li data-round={number}>
      <div>
        <h3 class="emoji">{roundTitle(round)}</h3>
        <p class="small muted">{describeTerms(round)}</p>
        {round.note && (
          <p class="note small emoji" dir="auto">
            {round.note}
          </p>
        )}
      </div>
      <p class="row">
        {playing.length > 0 && (
          <span class="badge brass">
            {ngettext("%(count)s playing", "%(count)s playing", playing.length)}
          </span>
        )}
        {attempt && !isUnderWay(round) && (
          <span class={attempt.status === "won" ? "badge good" : "badge"}>
            {describeResult(attempt)}
          </span>
        )}
        {isUnderWay(round) && (
          <a class="button small" href={attemptPath(id, number)}>
            {_("Carry on")}
          </a>
        )}
        {mayStart(page, round) && (
          <Button look="small" onPress={startIfSure}>
            {_("Start")}
          </Button>
        )}
        {(entrants > 0 || shows_games) && (
          <a class="button small" href={roundPath(id, number)}>
            {!shows_games ? _("Results") : playing.length || !entrants ? _("Watch") : _("Replay")}
          </a>
        )}
      </p>
    </li>
  );
}
