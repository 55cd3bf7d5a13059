// Every activity of a room, seen in every role, whatever the visitor was doing before.

import assert from "node:assert/strict";
import { test } from "node:test";
import { arrowsOf } from "../../../frontend/src/state/board.ts";
import { shouldRun } from "../../../frontend/src/state/clock.ts";
import { controlsOf, waysToJoinIn } from "../../../frontend/src/state/controls.ts";
import { voteOnShow } from "../../../frontend/src/state/guesses.ts";
import { offersOnShow } from "../../../frontend/src/state/offers.ts";
import { overlayOf } from "../../../frontend/src/state/overlay.ts";
import { promptOf } from "../../../frontend/src/state/panel.ts";
import { tableToPlay } from "../../../frontend/src/state/races.ts";
import { shownOf } from "../../../frontend/src/state/shown.ts";
import { meterOf, stakesArrows } from "../../../frontend/src/state/stakes.ts";
import { verdictOnShow } from "../../../frontend/src/state/verdicts.ts";
import {
  ANN,
  after,
  BO,
  CY,
  joined,
  LIVE,
  offersOf,
  presenting,
  raceFrames,
  roomChanged,
  SAVED_EVENTS,
  savedReplay,
  stateAfter,
  tableOf,
} from "./pages.js";

const ROLES = { host: ANN, watcher: BO, racer: CY, muted: { ...BO, muted: true }, overlay: null };

/** What the client adds to the server's frames: a host follows another tab, and a racer sits down. */
function withClient(page) {
  const code = tableToPlay(page);
  const table = { type: "at_own_table", action: stateAfter("2H-a", { game: "own", seq: 9 }) };
  const seated =
    code && page.room.you ? after(page, { type: "own_table_opened", code }, table) : page;
  return page.lessons.presentation ? after(seated, { type: "presentation_followed" }) : seated;
}

const ACTIVITIES = {
  playing: () => [],
  presenting: (page) => [presenting(2), roomChanged(page, { activity: "presenting" })],
  lobby: (page) => raceFrames(page, "open"),
  countdown: (page) => raceFrames(page, "countdown"),
  racing: (page) => [...raceFrames(page, "running"), tableOf("cy", "6S-a")],
  podium: (page) => raceFrames(page, "over", "Cy:won@5 Di:out:1"),
  closed: () => [{ type: "connection", status: "closed", code: 4504 }],
};

/** By activity, the modes of the host, a watcher and someone who has joined the race. */
const MODES = {
  playing: ["host", "watch", "watch"],
  presenting: ["present", "attend", "attend"],
  lobby: ["lobby", "lobby", "lobby"],
  countdown: ["countdown", "countdown", "countdown"],
  racing: ["tables", "tables", "race"],
  podium: ["podium", "podium", "podium"],
  closed: ["closed", "closed", "closed"],
};

const OFFERS = offersOf(["2Hc", CY]);

const STAKES = [
  { type: "verdict", seq: LIVE.seq, verdict: "winnable" },
  { type: "choices", seq: LIVE.seq, safe: [{ card: "2H", to: "c" }], losing: [], unknown: [] },
];

const PASTIMES = {
  nothing: [],
  rewinding: [{ type: "stepped", by: -1 }],
  trying: [{ type: "trial_started" }, { type: "move_tried", move: { card: "2H", to: "c" } }],
  previewing: [{ type: "previewed", moves: OFFERS.offers[0].moves }],
  reviewing: [{ type: "review_opened", replay: savedReplay() }],
  "asking what is at stake": [{ type: "stakes_explained", explained: true }],
  pointing: [{ type: "pointing_toggled" }],
  "seeing through": [{ type: "see_through_toggled" }],
};

function pageOf(role, activity, pastime = "nothing") {
  const page = after(joined(ROLES[role]), OFFERS, STAKES, PASTIMES[pastime]);
  return withClient(after(page, ACTIVITIES[activity](page)));
}

const HOSTS_OWN = [
  "new-deal",
  "hint",
  "race",
  "race-start",
  "race-end",
  "race-rematch",
  "play-line",
];

for (const activity of Object.keys(ACTIVITIES)) {
  for (const role of Object.keys(ROLES)) {
    test(`${activity}, as ${role}`, () => {
      const page = pageOf(role, activity);
      const expected = MODES[activity][{ host: 0, racer: 2 }[role] ?? 1];
      assert.equal(shownOf(page).mode, expected);
      const guesses = expected === "watch" && !["muted", "overlay"].includes(role);
      assert.equal(shownOf(page).movable, guesses || ["host", "race"].includes(expected));
      const voting = after(page, roomChanged(page, { vote_seconds: 10 }));
      assert.equal(!!voteOnShow(voting), activity === "playing");
      assert.equal(shouldRun(page), expected === "host");
      assert.equal(offersOnShow(page).length, Number(activity === "playing"));
      assert.equal(arrowsOf(page).length, Number(activity === "playing"));

      for (const pastime of Object.keys(PASTIMES)) {
        const busy = pageOf(role, activity, pastime);
        const [shown, controls] = [shownOf(busy), controlsOf(busy)];
        if (!["playing", "presenting"].includes(activity)) {
          assert.equal(shown.mode, expected, pastime);
          assert.deepEqual([busy.view.pointing, offersOnShow(busy)], [false, []], pastime);
        }
        if (role !== "host")
          assert.deepEqual(
            HOSTS_OWN.filter((name) => name in controls),
            [],
            pastime,
          );
        if (role === "host" || shown.mode === "race") {
          assert.deepEqual([verdictOnShow(busy), busy.view.seeThrough], [null, false], pastime);
          assert.deepEqual([meterOf(busy), stakesArrows(busy)], [null, null], pastime);
        }
        if (role === "muted" || role === "overlay") {
          assert.ok(
            !("offer" in controls || "point" in controls || waysToJoinIn(busy).turn),
            pastime,
          );
        }
      }
    });
  }
}

test("the founder is offered the room back in every activity while its host is away", () => {
  for (const activity of ["playing", "presenting", "lobby", "racing", "podium"]) {
    const page = joined(BO, { founder: "bo" });
    const away = { type: "crowd", watchers: 1, host_online: false, people: [BO] };
    assert.equal(
      promptOf(after(page, ACTIVITIES[activity](page), away)).kind,
      "take_back",
      activity,
    );
  }
});

test("a newcomer to a lobby is asked for their name, and a racer is asked nothing", () => {
  const [newcomer, racer] = [BO, CY].map((who) => joined({ ...who, named: false }));
  assert.equal(promptOf(after(newcomer, ACTIVITIES.lobby(newcomer))).tip, "name");
  assert.equal(promptOf(withClient(after(racer, ACTIVITIES.racing(racer)))), null);
});

test("on the podium a watcher can ask for a turn or play the race's deal, and the host is told", () => {
  assert.deepEqual(waysToJoinIn(pageOf("watcher", "podium")), { game: "game-of-cy", turn: true });
  const host = pageOf("host", "podium");
  assert.deepEqual(promptOf(after(host, roomChanged(host, { asking: [BO] }))), {
    kind: "turn",
    who: BO,
    others: 0,
  });
});

test("a race's deal is given to nobody while it runs", () => {
  for (const role of Object.keys(ROLES)) assert.equal(shownOf(pageOf(role, "racing")).game, null);
});

test("in a review, this game and this deal are the reviewed ones, and no daily deal", () => {
  for (const page of [pageOf("watcher", "presenting"), pageOf("watcher", "playing", "reviewing")]) {
    const { game, deal, daily } = shownOf(page).game;
    assert.deepEqual(
      [game, deal, daily, waysToJoinIn(page).game],
      ["saved", 7, undefined, "saved"],
    );
  }
});

test("the overlay leaves a race's result when the host goes through a game, and does not return", () => {
  const options = new Set(["standings"]);
  const podium = pageOf("overlay", "podium");
  assert.equal(overlayOf(podium, options).race.status, "over");
  const reviewing = after(podium, presenting(2));
  assert.deepEqual(overlayOf(reviewing, options).state.board, SAVED_EVENTS[1].board);
  const back = overlayOf(after(reviewing, { type: "presenting", game: null }), options);
  assert.deepEqual([back.race, back.state.board], [null, LIVE.board]);
});

test("the overlay has the leader's cards beside the standings, and no board once it is closed", () => {
  const racing = pageOf("overlay", "racing");
  assert.equal(overlayOf(racing, new Set(["standings"])).state.game, "game-of-cy");
  assert.equal(overlayOf(racing, new Set(["standings", "tables"])).state, null);
  assert.equal(overlayOf(racing, new Set()).state.game, "live");
  assert.equal(overlayOf(pageOf("overlay", "closed"), new Set()).state, null);
});
