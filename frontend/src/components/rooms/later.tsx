// Stand-ins for the part of the room's script that is fetched once the page follows the game.
// To move something there, export it from later-part.ts, name it here, and import it from here.

import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RoomStore } from "../../client/room-client.ts";
import { _ } from "../../language.ts";
import { importScript } from "../../net/scripts.ts";
import type { Page } from "../../state/page.ts";
import { shownOf } from "../../state/shown.ts";
import { toast } from "../../ui/toast.ts";
import { useRoom } from "./context.tsx";

type Part = typeof import("./later-part.ts");

let part: Part | undefined;
let loading: Promise<void> | undefined;
/** The last thing that the visitor asked for while the part was on its way. */
let awaited: (() => void) | undefined;

/** It never rejects: a failed load is tried again, and is mentioned only if someone waits for it. */
export function loadLaterPart(store: RoomStore) {
  const mention = () => {
    if (!awaited && !needsLaterPart(store.state)) return;
    toast(_("Part of this page could not be loaded. Trying again…"), "refusal");
  };
  loading ??= importScript<Part>(new URL("room-later.js", import.meta.url), mention).then(
    (loaded) => {
      part = loaded;
      awaited?.();
    },
  );
  return loading;
}

export const hasLaterPart = () => !!part;

/** Without the part, a race or a review is on show with none of its controls. */
export function needsLaterPart(page: Page) {
  const { race, inReview } = shownOf(page);
  return !!race || inReview;
}

/** Fetches the part after the first paint, and then draws the calling component again. */
export function useLaterPart() {
  const { client } = useRoom();
  const [, setLoaded] = useState(hasLaterPart);
  useEffect(() => void loadLaterPart(client.store).then(() => setLoaded(true)), [client]);
}

/** A component that is empty until the part is here. */
function component<Name extends keyof Part>(name: Name) {
  return ((props: object) => {
    const Loaded = part?.[name] as FunctionComponent | undefined;
    return Loaded ? <Loaded {...props} /> : null;
  }) as Part[Name];
}

/** A function that, until the part is here, is put off and returns nothing. */
function opener<Name extends keyof Part>(name: Name) {
  return function call(...values: Parameters<Part[Name]>): unknown {
    if (part) return (part[name] as (...values: unknown[]) => unknown)(...values);
    awaited = () => call(...values);
    return undefined;
  };
}

export const DealtRound = component("DealtRound");
export const Chat = component("Chat");
export const Games = component("Games");
export const HostAway = component("HostAway");
export const Lesson = component("Lesson");
export const LessonButtons = component("LessonButtons");
export const Moves = component("Moves");
export const Offers = component("Offers");
export const People = component("People");
export const RaceButtons = component("RaceButtons");
export const RaceScreen = component("RaceScreen");
export const RecordedRival = component("RecordedRival");
export const Result = component("Result");
export const Rivals = component("Rivals");
export const RoomOffer = component("RoomOffer");
export const Ticker = component("Ticker");

export const invite = opener("invite");
export const manage = opener("manage");
export const openMenu = opener("openMenu");
export const openNewDeal = opener("openNewDeal");
export const rename = opener("rename");
export const showRules = opener("showRules");
export const stopVoting = opener("stopVoting");
