// The state of a room's page and of its overlay, and the actions that change it.

import type { Race, Role, RoomInfo } from "../net/protocol.ts";
import type { Preferences } from "../preferences.ts";
import type { GameEvent, State } from "../rules/types.ts";
import type { Absence, AbsenceAction } from "./absence.ts";
import type { Attempt, AttemptAction } from "./challenges-attempt.ts";
import type { Chat, ChatAction } from "./chat.ts";
import type { Dealing, DealingAction } from "./dealing.ts";
import type { LessonAction, Lessons } from "./lessons.ts";
import type { OfferAction, OfferState } from "./offers.ts";
import type { Panel, PanelAction } from "./panel.ts";
import type { Play, PlayAction } from "./play.ts";
import type { PrivateBoard, PrivateBoardAction } from "./private-board.ts";
import type { RaceAction, Races, Rival } from "./races.ts";
import type { Room } from "./rooms.ts";
import type { Stakes, StakesAction } from "./stakes.ts";
import type { VerdictAction, Verdicts } from "./verdicts.ts";
import type { View, ViewAction } from "./view.ts";

export type Page = {
  room: Room;
  absence: Absence;
  /** The room's own game, and the connection that brings it. */
  play: Play;
  dealing: Dealing;
  privateBoard: PrivateBoard | null;
  lessons: Lessons;
  races: Races;
  /** It is set on the page of a challenge's round, whose table is then `play`. */
  attempt: Attempt | null;
  chat: Chat;
  offers: OfferState;
  verdicts: Verdicts;
  stakes: Stakes;
  panel: Panel;
  view: View;
};

/** A frame from the server, a report from the client, or something that the visitor did. */
export type Action =
  | PlayAction
  | AbsenceAction
  | DealingAction
  | PrivateBoardAction
  | LessonAction
  | RaceAction
  | AttemptAction
  | ChatAction
  | OfferAction
  | VerdictAction
  | StakesAction
  | PanelAction
  | ViewAction;

/** What the page came with. */
export type Opening = {
  role: Role;
  room: RoomInfo;
  state: State;
  race: Race | null;
  rival?: Rival | null;
  attempt?: Attempt;
  /** The server's time. */
  now: string;
  /** Earlier events of the game, which a page that was kept for offline play has. */
  events?: GameEvent[];
  preferences: Preferences;
};
