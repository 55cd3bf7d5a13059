import { drawThumbnail } from "../board/render/thumbnail.ts";
import { poll } from "../client/polling.ts";
import { dealName } from "../game/naming.ts";
import { _, ngettext, pgettext } from "../language.ts";
import { request } from "../net/api.ts";
import { POINTS_PER_CARD, variantOf } from "../rules/index.ts";
import type { State } from "../rules/types.ts";
import { byId, element } from "../ui/element.ts";
import { reportButton } from "../ui/report.ts";
import { loadVariant } from "../variants/load.ts";

export type PublicRoom = {
  code: string;
  title: string;
  host: { name: string };
  watchers: number;
  host_online: boolean;
  state: State;
};

const POLL_MS = 2500;

/** Keeps the home page's list of public rooms current while the page is in view. */
export function followPublicRooms(onListed: (rooms: PublicRoom[]) => void) {
  // The operator may have turned public lists off.
  if (!document.getElementById("public-rooms")) return;
  const tiles: Map<string, RoomTile> = new Map();
  const [list, note] = [byId("public-rooms"), byId("no-rooms")];

  /** @param rooms Tiles keep their places, so that none moves under a finger. */
  function show(rooms: PublicRoom[]) {
    onListed(rooms);
    for (const [code, tile] of tiles) {
      if (rooms.some((room) => room.code === code)) continue;
      tile.root.remove();
      tiles.delete(code);
    }
    for (const room of rooms) {
      const tile = tiles.get(room.code) ?? new RoomTile(list, room.code);
      tiles.set(room.code, tile);
      tile.show(room);
    }
    list.hidden = tiles.size === 0;
    note.hidden = tiles.size > 0;
    note.textContent = _(
      "No room is public just now. Host one, and open it to all in its settings.",
    );
  }

  poll({
    read: async () => {
      const { rooms } = await request<{ rooms: PublicRoom[] }>("GET", "/api/rooms");
      await Promise.all(rooms.map((room) => loadVariant(room.state)));
      return rooms;
    },
    everyMs: () => POLL_MS,
    onAnswer: show,
    onFailure() {
      onListed([]);
      note.hidden = false;
      note.textContent = _("The server cannot be reached. Trying again…");
    },
  })();
}

class RoomTile {
  root: HTMLLIElement;
  #board = element("div", { class: "tile-board on-table" });
  #status = element("span", { class: "badge" });
  #title = element("bdi");
  #host = element("bdi");
  #figures = element("p", { class: "muted" });
  #progress = element("progress", { "aria-label": _("Cards home") });
  #seq = 0;

  constructor(list: HTMLElement, code: string) {
    const words = element(
      "div",
      { class: "tile-words" },
      element("h3", {}, element("a", { href: `/r/${code}/` }, this.#title)),
      reportButton(code),
      element("p", { class: "row" }, this.#host, this.#status),
      this.#figures,
    );
    this.root = element("li", { class: "tile" }, this.#board, this.#progress, words);
    list.append(this.root);
  }

  show({ title, host, watchers, host_online, state }: PublicRoom) {
    if (state.seq !== this.#seq) drawThumbnail(this.#board, state);
    this.#seq = state.seq;
    this.#title.textContent = title || dealName(state);
    this.#host.textContent = host.name;
    const variant = variantOf(state);
    const progress =
      state.status === "won" ? pgettext("a game", "won") : variant.describeProgress(state.score);
    const watching = ngettext("%(count)s watching", "%(count)s watching", watchers);
    this.#figures.textContent = `${variant.title} · ${watching} · ${progress}`;
    this.#progress.max = variant.cardsToWin;
    this.#progress.value = state.score / POINTS_PER_CARD;
    this.#status.textContent = host_online ? _("Live") : pgettext("the host", "Away");
    this.#status.classList.toggle("good", host_online);
  }
}
