import { dealTitle } from "../../game/naming.ts";
import type { Stopwatch } from "../../game/stopwatch.ts";
import { _ } from "../../language.ts";
import { tabStore } from "../../offline/tab-store.ts";
import { onPreferences, preferences } from "../../preferences.ts";
import { byName } from "../../race/standings.ts";
import { TableGrid } from "../../race/table-grid.ts";
import type { Race } from "../../race/types.ts";
import { byId, pageData } from "../../ui/element.ts";
import { ignoreSecondPress } from "../../ui/second-press.ts";
import type { RaceMode, RoomView } from "../view.ts";
import { LiveRace } from "./live-race.ts";
import { OwnTable } from "./own-table.ts";

/** A winner sees their cards go home before they join the watchers. */
const WIN_SHOWN_MS = 2500;
/** Whoever arrives later than this after a race finds the room's own game. */
const PODIUM_MS = 10 * 60_000;

/** Decides which part of a race this visitor sees, and gives it to the view. */
export class RaceScreen {
  view: RoomView;
  stopwatch: Stopwatch;
  live: LiveRace;
  #own: OwnTable | null = null;
  /** The person whose table is shown in full. */
  #followed: string | null = null;
  /** The ids of races whose podium has been left. A reload must not bring it back. */
  #left = tabStore("podium");
  #leftIds: string[] = this.#left.load();
  #winTimer = 0;
  #grid;

  /** @param stopwatch It knows the server's time. */
  constructor(view: RoomView, stopwatch: Stopwatch) {
    this.view = view;
    this.stopwatch = stopwatch;
    this.#grid = new TableGrid(byId("race-tables"), { onChoose: (person) => this.follow(person) });
    this.live = new LiveRace(view.room, pageData("opening").race, (person) => {
      if (person && person !== this.#followed) this.#drawGrid();
      else this.update();
    });
    view.room.on(["status", "room"], () => this.update());
    view.room.on(["presenting"], ({ game }) => {
      if (game && this.live.race?.status === "over") this.leavePodium();
    });
    onPreferences(() => this.update());
  }

  /** This visitor's place in the race, if they have one. */
  get me() {
    return this.live.race?.racers.find(({ person }) => person === this.view.room.you?.person);
  }

  /** The racers' tables, with no verdicts for a visitor who has hidden them. */
  get tables() {
    const { tables } = this.live;
    return preferences.verdictHidden
      ? tables.map((each) => ({ ...each, verdict: undefined }))
      : tables;
  }

  get followed() {
    return this.tables.find(({ person, position }) => person === this.#followed && position);
  }

  /** @param person null for all the tables */
  follow(person: string | null) {
    const before = this.#followed;
    this.#followed = person;
    ignoreSecondPress();
    this.update();
    if (before && !person) this.#grid.focus(before);
  }

  /** Follows the table that lies before or after this one. */
  followNext(by: 1 | -1) {
    const people = byName(this.tables).map(({ person }) => person);
    this.follow(people.at((people.indexOf(this.#followed ?? "") + by) % people.length) ?? null);
  }

  leavePodium() {
    this.#leftIds = [this.live.race?.id ?? ""];
    this.#left.save(this.#leftIds);
    this.update();
  }

  update() {
    const { view } = this;
    const { race } = this.live;
    if (race?.status !== "running") this.#followed = null;
    this.#keepOwnTable();
    const mode = race && this.#modeIn(race);
    if (!mode && !view.race) return;
    const played = this.#own?.played;
    const state = played?.game.state ?? this.followed?.position;
    const title = race?.deal ? dealTitle(race) : _("Race");
    view.showRace(mode && { mode, title, state, played });
    this.#drawGrid();
  }

  #drawGrid() {
    const { race } = this.live;
    if (race && this.view.mode === "tables") this.#grid.show(this.tables, race);
  }

  #modeIn(race: Race): RaceMode | null {
    if (this.#own) return this.#own.played ? "race" : "countdown";
    if (race.status === "open") return "lobby";
    if (race.status === "countdown") return "countdown";
    if (race.status === "running") return this.followed ? "follow" : "tables";
    const old = Date.parse(race.ended_at ?? "") < this.stopwatch.serverNow - PODIUM_MS;
    return (old && !this.view.race) || this.live.calledOff || this.#leftIds.includes(race.id)
      ? null
      : "podium";
  }

  /** Keeps a connection to this visitor's table for as long as they race. */
  #keepOwnTable() {
    const { race } = this.live;
    const { room } = this.view;
    // Until the greeting says who this is, having a table is the only sign of racing.
    const status = room.you ? this.me?.status : "racing";
    const code = race?.status === "running" && room.socket.status !== "closed" && race.table;
    const wanted = status === "racing" && code;
    if (this.#own && this.#own.code !== wanted) {
      if (status !== "won") this.#closeOwnTable();
      else this.#winTimer ||= setTimeout(() => this.#joinWatchers(), WIN_SHOWN_MS);
    }
    if (wanted) this.#own ??= new OwnTable(wanted, room, () => this.update());
  }

  #joinWatchers() {
    this.#closeOwnTable();
    this.update();
  }

  #closeOwnTable() {
    clearTimeout(this.#winTimer);
    this.#winTimer = 0;
    const own = this.#own;
    this.#own = null;
    own?.close();
  }
}
