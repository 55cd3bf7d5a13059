// What a watcher can do without for the first second. It is built as dist/room-later.js, with
// all that only it imports. The rest of the room reaches it through later.tsx.

// The build makes one file of what all three parts import.
import "../../board/early-board.ts";

export { DealtRound } from "../challenges/dealt-round.tsx";
export { Chat, Ticker } from "../chat/chat.tsx";
export { Offers } from "../chat/offers.tsx";
export { stopVoting } from "../chat/voting.tsx";
export { Lesson, LessonButtons } from "../lessons/lesson.tsx";
export { Moves } from "../play/moves.tsx";
export { openNewDeal } from "../play/new-deal.tsx";
export { Result } from "../play/result.tsx";
export { RaceButtons } from "../races/buttons.tsx";
export { RecordedRival, Rivals } from "../races/rivals.tsx";
export { RaceScreen } from "../races/screens.tsx";
export { Games } from "./games.tsx";
export { RoomOffer } from "./hand-over.tsx";
export { HostAway } from "./host-away.tsx";
export { invite } from "./invite.tsx";
export { openMenu } from "./menu.tsx";
export { manage, People, rename } from "./people.tsx";
export { showRules } from "./rules.ts";
