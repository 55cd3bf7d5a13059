import { readClock, type ServerTime } from "../game/clock.ts";
import { _, ngettext } from "../language.ts";
import { ChatOutbox } from "../net/chat-outbox.ts";
import type { QueueStorage, Refusal } from "../net/outbox.ts";
import type { Intent, Request } from "../net/protocol.ts";
import type { Clock, Transport } from "../net/socket.ts";
import { deepEqual } from "../rules/index.ts";
import type { GameEvent, Move, State } from "../rules/types.ts";
import { ownGuess } from "../state/offers.ts";
import type { Action, Page } from "../state/page.ts";
import { showsTab } from "../state/panel.ts";
import { allows, type Play, type PlayAction, predicted } from "../state/play.ts";
import { ownRacer, tableToPlay } from "../state/races.ts";
import { shownOf } from "../state/shown.ts";
import type { Store } from "../state/store.ts";
import { LessonClient } from "./lesson-client.ts";
import { PlayClient } from "./play-client.ts";

export type RoomStore = Store<Page, Action>;

/** All that the client needs of the network and the browser, so that tests can stand in for it. */
export type RoomServices = {
  open: (code: string) => Transport;
  clock: Clock;
  time: ServerTime;
  /** Where a game's unsaved commands are kept. A racer's table has a queue of its own. */
  queueOf: (play: () => Play, code: () => string, table?: string) => QueueStorage;
  fetchEvents: (game: string, after?: number) => Promise<GameEvent[]>;
  /** It may settle a deal's number on this page. */
  chooseDeal: (intent: Intent & { type: "deal" }, person: string, variant: string) => Intent;
  onRefused: (refusal: Refusal) => void;
  onError: (error: unknown) => void;
};

/** A winner sees their cards go home before they join the watchers. */
const WIN_SHOWN_MS = 2500;
/** After these, events that are wanted and missing are asked for, again if need be. */
const FILLING: Action["type"][] = [
  "state",
  "beat",
  "queue_changed",
  "rewound",
  "stepped",
  "tab_chosen",
  "panel_toggled",
];

/** Connects a room's store to the server. Components dispatch through it, and send through it. */
export class RoomClient {
  readonly store: RoomStore;
  readonly time: ServerTime;
  readonly lessons: LessonClient;
  readonly chat: ChatOutbox;
  readonly #room: PlayClient;
  readonly #services;
  #table: { code: string; client: PlayClient; cancelClosing?: () => void } | null = null;

  constructor(store: RoomStore, services: RoomServices) {
    this.store = store;
    this.time = services.time;
    this.#services = services;
    this.#room = this.#connect(
      () => this.page.play,
      () => this.page.room.info.code,
      this.dispatch,
    );
    this.chat = new ChatOutbox({
      send: (command) => this.socket.send(command),
      kept: this.page.chat.unsent,
      onChange: (lines) => this.dispatch({ type: "unsent_changed", lines }),
    });
    this.lessons = new LessonClient(this, services);
    store.subscribe((action) => this.#after(action));
    this.#keepOwnTable();
  }

  get page() {
    return this.store.state;
  }

  get socket() {
    return this.#room.socket;
  }

  /** The game that takes the visitor's commands: in a race, that of their own table. */
  get played() {
    return this.page.races.own?.ready && this.#table ? this.#table.client : this.#room;
  }

  dispatch = (action: Action) => this.store.dispatch(action);

  /** Sends a command to the room that is not queued. It rejects with a sentence fit to show. */
  ask(request: Request, id?: string) {
    return this.#room.ask(request, id);
  }

  command(intent: Intent) {
    const { play, room } = this.page;
    // The server times the moves of a race.
    if (this.played !== this.#room) return this.played.command(intent);
    if (!allows(play, intent)) return;
    const timed = { ...intent, clock: readClock(play.clock, this.time.now) };
    const { variant } = predicted(play).state;
    this.#room.command(
      timed.type === "deal"
        ? this.#services.chooseDeal(timed, room.info.host.person, variant)
        : timed,
    );
  }

  /** A move on the board is made in whichever game is on show. */
  move(move: Move) {
    const { mode, state, inReview } = shownOf(this.page);
    const tried = { type: "move_tried", move } as const;
    if (inReview) this.dispatch({ type: "in_review", game: state.game, action: tried });
    else if (mode === "trial") this.dispatch(tried);
    else if (mode === "watch") this.guess(move).catch(this.#services.onError);
    else this.command({ type: "move", ...move, autoplay: this.page.view.preferences.autoplay });
  }

  /** Offers one move. The server lets it stand if the host has moved meanwhile and it is legal. */
  async guess(move: Move) {
    const { seq } = this.page.play.saved;
    if (deepEqual(move, ownGuess(this.page))) return;
    this.dispatch({ type: "guess_sent", seq, move });
    await this.ask({ type: "suggest", seq, moves: [move] }).catch((error) => {
      this.dispatch({ type: "guess_failed" });
      throw error;
    });
  }

  /** Plays a watcher's line, which was worked out without autoplay. */
  playLine(moves: Move[]) {
    this.dispatch({ type: "returned_to_live" });
    for (const move of moves) this.command({ type: "move", ...move, autoplay: false });
  }

  /** The tab is visible again, or the network has come or gone. */
  wake() {
    this.socket.wake();
    this.#table?.client.socket.wake();
  }

  followOtherTabs(kept?: State) {
    this.#room.followOtherTabs(kept);
    this.#table?.client.followOtherTabs();
  }

  #connect(
    play: () => Play,
    code: () => string,
    dispatch: (action: PlayAction) => void,
    table?: string,
  ) {
    const { open, clock, queueOf, fetchEvents, onRefused } = this.#services;
    const storage = queueOf(play, code, table);
    const options = { play, dispatch, clock, storage, fetchEvents, onRefused };
    return new PlayClient({ ...options, open: () => open(code()) });
  }

  #after(action: Action) {
    if (action.type === "ack" || action.type === "error" || action.type === "beat") {
      this.chat.receive(action);
    }
    if (action.type === "hello" && action.you && action.you.person !== this.page.chat.author) {
      this.chat.holdBack(_("This browser is no longer the same player."));
    }
    if (action.type === "connection" && action.status === "live") this.chat.connected();
    if (action.type === "error" && action.retry_after) {
      this.dispatch({ type: "chat_slowed", until: this.time.now + action.retry_after * 1000 });
    }
    if (FILLING.includes(action.type)) this.#fillLogOnShow(action);
    this.#keepOwnTable();
  }

  /** A watcher fetches the earlier moves only to rewind, or to list them. */
  #fillLogOnShow({ type }: Action) {
    const { mode, log, state } = shownOf(this.page);
    // Beside a copy or a preview, the list is still that of the room's own game.
    const game = mode === "rewind" ? state.game : this.page.play.saved.game;
    const isWanted = mode === "rewind" || showsTab(this.page, "moves");
    if (!isWanted || !log || log.complete || this.played !== this.#room) return;
    // A position that is on show needs no error message.
    const isAwaited = mode === "rewind" && this.page.privateBoard?.wantedSeq !== state.seq;
    const wasAsked = type === "rewound" || type === "stepped";
    this.#room.fill(game, log).catch(isAwaited && wasAsked ? this.#services.onError : () => {});
  }

  /** Keeps a connection to this visitor's table for as long as they race. */
  #keepOwnTable() {
    const wanted = tableToPlay(this.page);
    if (this.#table && this.#table.code !== wanted) {
      const close = () => this.#closeOwnTable();
      if (ownRacer(this.page)?.status !== "won") close();
      else this.#table.cancelClosing ??= this.#services.clock.after(WIN_SHOWN_MS, close);
    }
    if (wanted && !this.page.races.own) this.#openOwnTable(wanted);
  }

  #openOwnTable(code: string) {
    this.dispatch({ type: "own_table_opened", code });
    let known = this.page.play;
    const isOpen = () => this.page.races.own?.code === code;
    // What a closed table still has under way reads its last state, and reports to nobody.
    const play = () => {
      if (isOpen()) known = this.page.races.own?.play ?? known;
      return known;
    };
    const dispatch = (action: PlayAction) => {
      if (isOpen()) this.dispatch({ type: "at_own_table", action });
    };
    this.#table = { code, client: this.#connect(play, () => code, dispatch, code) };
  }

  #closeOwnTable() {
    const table = this.#table;
    if (!table) return;
    const { unsaved } = table.client.play.queue;
    table.cancelClosing?.();
    this.#table = null;
    this.dispatch({ type: "own_table_closed" });
    table.client.close();
    if (!unsaved) return;
    const message = ngettext(
      "Your last move came too late to count in the race.",
      "Your last %(count)s moves came too late to count in the race.",
      unsaved,
    );
    this.#services.onError(message);
  }
}
