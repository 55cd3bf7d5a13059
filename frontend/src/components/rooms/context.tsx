// How a component of the room's page reaches its state and its client.

import { type ComponentChild, createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { RoomClient } from "../../client/room-client.ts";
import type { Action, Page } from "../../state/page.ts";
import { shownOf } from "../../state/shown.ts";
import type { Listener } from "../../state/store.ts";
import { showDialog } from "../common/dialog.tsx";
import { useLatest } from "../common/hooks.ts";

export const RoomContext = createContext<RoomClient | null>(null);

/** Every action draws the page again, so a component only has to read. */
export function useRoom() {
  const client = useContext(RoomContext) as RoomClient;
  return { client, page: client.page, shown: shownOf(client.page), dispatch: client.dispatch };
}

/** For what happens once and leaves no state, such as a reaction or a passing message. */
export function useAction(listener: Listener<Page, Action>) {
  const { store } = useRoom().client;
  const latest = useLatest(listener);
  useLayoutEffect(() => store.subscribe((...news) => latest.current(...news)), [store]);
}

/** Shows a dialog whose components follow the room. */
export function showRoomDialog(
  client: RoomClient,
  title: string,
  content: (close: () => void) => ComponentChild,
) {
  showDialog(
    title,
    (close) => <RoomContext.Provider value={client}>{content(close)}</RoomContext.Provider>,
    client.store,
  );
}
