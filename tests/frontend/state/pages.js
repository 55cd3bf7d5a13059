// Pages in any activity and role, made by the reducer from the frames that the server would send.

import { eventOf } from "../../../frontend/src/game/event-log.ts";
import { openPage, reduce } from "../../../frontend/src/state/reducer.ts";
import { openReplay } from "../../../frontend/src/state/replay.ts";
import { at, raceOf } from "../races/races.js";
import { scriptedEvents } from "../scripted-game.js";

export const ANN = { person: "ann", name: "Ann" };
export const BO = { person: "bo", name: "Bo" };
export const CY = { person: "cy", name: "Cy" };

export const ROOM = {
  code: "X",
  host: ANN,
  founder: "ann",
  activity: "playing",
  race: null,
  advice: "open",
  verdicts: true,
  asking: [],
  muted: [],
  heir: null,
  declined_by: null,
  slow_seconds: 0,
  vote_seconds: null,
};

/** The State at the end of a script, as `scriptedEvents` reads it. */
export function stateAfter(script, fields = {}) {
  const { board, ...last } = scriptedEvents(script).at(-1);
  const live_clock = { reading: 0, since: at(0), until: at(0) };
  const game = { game: "live", variant: "freecell", deal: 1, status: "playing", winner: null };
  return { type: "state", ...game, ...last, board, last, live_clock, ...fields };
}

export const LIVE = stateAfter("6S-a 9C-b", { daily: "2030-01-01" });
export const SAVED_EVENTS = scriptedEvents("TC-d 8C-c 6H-b");
export const savedReplay = () =>
  openReplay({ id: "saved", variant: "freecell", deal: 7, status: "won" }, SAVED_EVENTS);

export function presenting(seq, moves = []) {
  const { board, ...last } = SAVED_EVENTS[seq - 1];
  const game = { game: "saved", variant: "freecell", deal: 7 };
  return { type: "presenting", ...game, at: seq, moves, board, last, request: "elsewhere" };
}

export const after = (page, ...actions) => actions.flat().reduce(reduce, page);

export function hello(who, room = {}, fields = {}) {
  const info = { ...ROOM, ...room };
  return {
    type: "hello",
    role: who?.person === info.host.person ? "host" : "watcher",
    you: who && { muted: false, named: true, ...who },
    room: info,
    crowd: { watchers: 2, host_online: true, people: [BO, CY] },
    limits: {},
    removed: [],
    now: at(0),
    ...fields,
  };
}

/** A page that has been greeted, and has the game's earlier events. */
export function joined(who, room = {}) {
  const greeting = hello(who, room);
  const { role, now } = greeting;
  const opening = {
    role,
    now,
    room: greeting.room,
    state: LIVE,
    race: null,
    preferences: { introduced: "" },
  };
  const events = scriptedEvents("6S-a 9C-b").slice(0, -1).concat(eventOf(LIVE));
  return after(openPage({ ...opening, events }), greeting, LIVE, {
    type: "connection",
    status: "live",
  });
}

export const roomChanged = ({ room }, changes, you = {}) => ({
  type: "room",
  room: { ...room.info, ...changes },
  you: room.you && { ...room.you, ...you },
  removed: [],
});

/** The frames of a race that Cy is in. */
export function raceFrames(page, status, standings = "Cy:3 Di:1") {
  const over = status === "over";
  const race = raceOf(standings, {
    type: "race",
    status,
    deal: ["open", "countdown"].includes(status) ? null : 9,
    starts_at: status === "open" ? null : at(0),
    ended_at: over ? at(5) : null,
    table: status !== "open" && page.room.you?.person === "cy" ? "TABLE" : null,
  });
  if (over) for (const racer of race.racers) racer.game = `game-of-${racer.person}`;
  return [race, roomChanged(page, { activity: over ? "playing" : "racing", race: race.id })];
}

export const tableOf = (person, script) => ({
  type: "race_board",
  race: "race",
  person,
  state: stateAfter(script, { game: `game-of-${person}`, deal: 9 }),
});

/** The live position's `offers` frame. Each entry is a move such as "2Hc", and then its voters. */
export function offersOf(...entries) {
  const offers = entries.map(([word, ...voters]) => ({
    offer: word,
    moves: [{ card: word.slice(0, 2), to: word[2] }],
    votes: voters.length,
    names: voters.map(({ name }) => name),
    people: voters.map(({ person }) => person),
  }));
  const tally = offers.map(({ moves: [move], votes }) => ({ move, votes }));
  return { type: "offers", seq: LIVE.seq, offers, tally, closes_at: null };
}
