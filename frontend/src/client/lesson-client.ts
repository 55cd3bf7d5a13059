import { request } from "../net/api.ts";
import { deepEqual } from "../rules/index.ts";
import { cursorOf, gameToFetch } from "../state/lessons.ts";
import type { Action, Page } from "../state/page.ts";
import { openReplay, type SavedGame } from "../state/replay.ts";
import { isHost } from "../state/rooms.ts";
import { loadVariant } from "../variants/load.ts";
import { Presenter } from "./presenter.ts";
import type { RoomClient, RoomServices } from "./room-client.ts";

/** After these, a presented game whose events are missing is fetched, again if need be. */
const FETCHING: Action["type"][] = ["presenting", "presentation_followed", "hello", "beat"];

/** Fetches the games that a room goes through, and tells the server where the host is in one. */
export class LessonClient {
  readonly #presenter: Presenter;
  readonly #client;
  readonly #services;
  /** The game that the visitor chose last, while it is on its way. */
  #chosen = "";
  /** The presented game that is on its way. */
  #fetching = "";

  constructor(client: RoomClient, services: RoomServices) {
    this.#client = client;
    this.#services = services;
    this.#presenter = new Presenter({
      ask: (command, id) => client.ask(command, id),
      isConnected: () => client.socket.status === "live",
      onRefused: (error) => {
        services.onError(error);
        client.dispatch({ type: "presentation_followed" });
      },
    });
    client.store.subscribe((action, before, after) => {
      if (isHost(after)) this.#lead(action, before, after);
      else if (action.type === "hello") this.#presenter.show(null);
      if (FETCHING.includes(action.type)) this.#fetchPresented();
    });
  }

  /** It settles once the server has the host's newest position. */
  get sent() {
    return this.#presenter.sent;
  }

  /** Opens a game at one of its events, for the whole room if this is the host. */
  async open(id: string, at?: number) {
    this.#chosen = id;
    const replay = await this.#fetch(id, at);
    if (this.#chosen === id) this.#client.dispatch({ type: "review_opened", replay });
  }

  /** Ends the host's presentation, or takes a watcher back to what the room is looking at. */
  leave() {
    this.#chosen = "";
    const hosting = isHost(this.#client.page);
    this.#client.dispatch({ type: hosting ? "presentation_ended" : "presentation_followed" });
  }

  #lead(action: Action, before: Page, after: Page) {
    const presenter = this.#presenter;
    const follow = () => this.#client.dispatch({ type: "presentation_followed" });
    const [was, is] = [before, after].map(
      ({ lessons }) => lessons.replay && cursorOf(lessons.replay),
    );
    switch (action.type) {
      case "review_opened":
        return presenter.show(is);
      case "in_review":
        return deepEqual(was, is) || presenter.show(is);
      case "presentation_ended":
        return presenter.show({ game: null });
      case "presenting":
        presenter.hear(after.lessons.presentation);
        return presenter.hasPassed(after.lessons.presentation) || follow();
      case "hello":
        return after.lessons.presentation || presenter.hasPassed(null) || follow();
      case "connection":
        return action.status === "live" && presenter.resume();
    }
  }

  async #fetchPresented() {
    const id = gameToFetch(this.#client.page);
    if (!id || id === this.#fetching) return;
    this.#fetching = id;
    // Until the next try succeeds, the page shows the board alone.
    const replay = await this.#fetch(id).catch(() => null);
    if (this.#fetching === id) this.#fetching = "";
    if (replay) this.#client.dispatch({ type: "presented_game_loaded", replay });
  }

  async #fetch(id: string, at?: number) {
    const [game, events] = await Promise.all([
      request<SavedGame>("GET", `/api/games/${id}`),
      this.#services.fetchEvents(id),
    ]);
    await loadVariant(game);
    return openReplay(game, events, at);
  }
}
