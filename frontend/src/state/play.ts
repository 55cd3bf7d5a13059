// A game on a socket: what the server has saved, and what the player's queue will make of it.

import { clockOf, type GameClock } from "../game/clock.ts";
import { EventLog, eventOf } from "../game/event-log.ts";
import { memoized } from "../game/memoized.ts";
import { predict, predictDeal } from "../game/prediction.ts";
import { following, type Queue } from "../net/outbox.ts";
import type { Command, Frame, Intent, Role } from "../net/protocol.ts";
import type { Status } from "../net/socket.ts";
import type { GameEvent, State } from "../rules/types.ts";
import type { Action, Opening } from "./page.ts";

/** The room's own game is one of these, and a racer's table is another. */
export type Play = {
  status: Status;
  /** Why the socket was closed. */
  closeCode?: number;
  role: Role;
  /** Whom the server last took this visitor for. A watcher's page does not say. */
  person: string | null;
  saved: State;
  /** Whether the next State follows a greeting. */
  greeted: boolean;
  /** The events that the server has saved. */
  log: EventLog;
  /** Whether the last try to fetch the missing ones failed. */
  unfetched: boolean;
  queue: Queue;
  /** The id of the newest queued deal that has been shown before the server had it. */
  dealtHere: string | null;
  clock: GameClock;
};

export type PlayAction =
  | Frame
  | { type: "connection"; status: Status; code?: number }
  | { type: "queue_changed"; queue: Queue }
  | { type: "events_fetched"; game: string; events: GameEvent[] }
  | { type: "events_failed" }
  | { type: "clock_set"; clock: GameClock };

export const openPlay = ({
  role,
  room,
  state,
  events = [],
}: Pick<Opening, "role" | "room" | "state" | "events">): Play => ({
  status: "connecting",
  role,
  person: role === "host" ? room.host.person : null,
  saved: state,
  greeted: false,
  log: new EventLog([eventOf(state)], state).merged(events),
  unfetched: false,
  queue: { commands: [], unsaved: 0, delay: "", stopped: false },
  dealtHere: null,
  clock: clockOf(state.live_clock),
});

export function reducePlay(play: Play, action: Action): Play {
  switch (action.type) {
    case "hello":
      return { ...play, role: action.role, person: action.you?.person ?? null, greeted: true };
    case "state":
      // The State after a greeting is the truth even if it is older: a backup may be restored.
      return action.seq < play.saved.seq && !play.greeted ? play : withState(play, action);
    case "game": {
      if (action.seq !== play.saved.seq) return play;
      const { assisted, live_clock, winner } = action;
      const saved = { ...play.saved, assisted, live_clock, winner };
      return { ...play, saved, clock: clockOf(live_clock) };
    }
    case "connection":
      return withDealShown({ ...play, status: action.status, closeCode: action.code });
    case "queue_changed":
      return withDealShown({ ...play, queue: action.queue });
    case "events_fetched":
      if (action.game !== play.saved.game) return play;
      return { ...play, log: play.log.filledWith(action.events), unfetched: false };
    case "events_failed":
      return { ...play, unfetched: true };
    case "clock_set":
      return { ...play, clock: action.clock };
    default:
      return play;
  }
}

function withState(play: Play, saved: State): Play {
  const event = eventOf(saved);
  const log =
    saved.game === play.saved.game ? play.log.endingWith(event) : new EventLog([event], saved);
  return { ...play, saved, log, greeted: false, clock: clockOf(saved.live_clock) };
}

/** A deal that was settled on this page shows at once, unless the server will show it in a moment. */
function withDealShown(play: Play): Play {
  const { commands, delay } = play.queue;
  const deal = commands.findLast((command) => command.type === "deal" && command.dealtAt);
  const comesSoon = play.status === "live" && !delay && deal === commands.at(-1);
  return deal && !comesSoon ? { ...play, dealtHere: deal.id } : play;
}

export type Predicted = {
  state: State;
  /** The events that lead to `state`. */
  log: EventLog;
  /** The commands whose results only the server knows, such as a random deal. */
  unpredicted: Command[];
};

/** The game as its player sees it, with the commands that are still on their way. */
export const predicted = ({ saved, log, queue, dealtHere }: Play) =>
  predictQueue(saved, log, queue.commands, dealtHere);

const predictQueue = memoized(
  (saved: State, savedLog: EventLog, commands: Command[], dealtHere: string | null): Predicted => {
    const queue = following(commands, saved.seq);
    const dealAt = queue.findIndex(({ id }) => id === dealtHere);
    const dealt = dealAt < 0 ? null : predictDeal(saved, queue[dealAt]);
    const start = dealt ? new EventLog([eventOf(dealt)], dealt) : savedLog;
    const unpredicted = dealt ? queue.slice(dealAt + 1) : queue;
    let state = dealt ?? saved;
    if (!unpredicted.length) return { state, log: start, unpredicted };

    const events = [...start.events];
    while (unpredicted.length) {
      // A gap in the log may hide the line that was visited last.
      const knowable = unpredicted[0].type !== "redo" || start.complete;
      const next = knowable && predict(state, events, unpredicted[0]);
      if (!next) break;
      state = next;
      events.push(eventOf(next));
      unpredicted.shift();
    }
    return { state, log: new EventLog(events, state), unpredicted };
  },
);

/** Whether the predicted game is where the player's commands lead. */
export const isCertain = (play: Play) => !predicted(play).unpredicted.length;

/** Whether there is any point in asking for this. */
export function allows(play: Play, intent: Intent) {
  const { state, log, unpredicted } = predicted(play);
  const waiting = unpredicted.map(({ type }) => type);
  if (play.role !== "host" || waiting.includes("deal")) return false;
  if (intent.type === "deal") return true;
  if (state.status !== "playing") return false;
  if (intent.type === "undo") {
    return waiting.every((type) => type === "undo") && state.moves > waiting.length;
  }
  if (waiting.length) return false;
  if (intent.type === "jump") return intent.node !== state.last.node;
  return intent.type === "move" || !log.complete || !!predict(state, log.events, intent);
}

/** After Restart no move is counted, but the lines that were played are still there to lose. */
export function isUnderWay(play: Play) {
  const { status, last } = predicted(play).state;
  return status === "playing" && last.kind !== "deal";
}

/** Why the game cannot go on without the server, if it cannot. */
export function saveProblemOf(play: Play) {
  if (play.queue.stopped) return "failing";
  const isSlow = !!play.queue.delay || play.status === "reconnecting";
  return isSlow && !isCertain(play) ? "waiting" : null;
}
