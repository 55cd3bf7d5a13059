import { Stopwatch } from "../game/stopwatch.ts";
import { gameEvents } from "../net/api.ts";
import { realClock } from "../net/socket.ts";
import { keepRoom } from "../offline/keep-room.ts";
import { restoreSnapshot } from "../offline/kept-game.ts";
import { explainRefusal } from "../offline/notices.ts";
import { followOtherTabs, queueOf } from "../offline/room-queue.ts";
import { startSaving } from "../offline/saving.ts";
import { chooseDeal } from "../offline/spare-deals.ts";
import { tabStore } from "../offline/tab-store.ts";
import { connect } from "../room/connect.ts";
import { showClock } from "../room/controls/clock.ts";
import { shareHeldCard, showHeldCard } from "../room/controls/held-card.ts";
import { HostControls } from "../room/controls/host.ts";
import { addSeeThrough } from "../room/controls/see-through.ts";
import { showStatus } from "../room/controls/status.ts";
import { fitToolbar } from "../room/controls/toolbar-fit.ts";
import { askBeforeLeaving, showSaveProblems } from "../room/controls/unsaved.ts";
import { showVerdicts } from "../room/controls/verdicts.ts";
import { addWatcherControls } from "../room/controls/watcher.ts";
import { announceDeclinedOffer, showRoomOffer } from "../room/dialogs/hand-over.ts";
import { invite } from "../room/dialogs/invite.ts";
import { openMenu } from "../room/dialogs/menu.ts";
import { followLink } from "../room/dialogs/replace-link.ts";
import { announceNewHost, followIdentity, showWarning } from "../room/identity-changes.ts";
import { addLessonControls } from "../room/lesson/controls.ts";
import { Lesson } from "../room/lesson/lesson.ts";
import { addPointing } from "../room/lesson/pointing.ts";
import { LiveGame } from "../room/live-game.ts";
import { showOffers } from "../room/panel/offers.ts";
import { startPanel } from "../room/panel/tabs.ts";
import { startRaces } from "../room/race/index.ts";
import { RoomView } from "../room/view.ts";
import { drawIcons } from "../ui/icons.ts";
import { stayAwake } from "../ui/wake-lock.ts";
import { loadVariant } from "../variants/load.ts";

const opening = restoreSnapshot();
await Promise.all([loadVariant(opening.state), loadVariant(opening.race ?? {})]);
const room = connect();
const game = new LiveGame(room, {
  clock: realClock,
  store: queueOf(room, tabStore()),
  fetchEvents: gameEvents,
  onRefused: explainRefusal,
  earlier: opening.events,
  chooseDeal: (intent, variant) => chooseDeal(intent, room.info.host.person, variant),
});
keepRoom(room, game, opening);
followOtherTabs(room, game);
const view = new RoomView(room, game);
const stopwatch = new Stopwatch(() => performance.now());
const host = new HostControls(view, stopwatch);
const lesson = new Lesson(view);

drawIcons();
addSeeThrough(view);
showStatus(view);
showSaveProblems(view);
startSaving({ ownRoom: () => room.info.code });
askBeforeLeaving(view);
showClock(view, stopwatch);
addWatcherControls(view);
showOffers(view, host);
showVerdicts(view);
showHeldCard(view);
shareHeldCard(view);
followLink(room);
announceNewHost(room);
showRoomOffer(room);
announceDeclinedOffer(room);
followIdentity(room);
showWarning(room);
startPanel(view, host);
startRaces(view, stopwatch);
addLessonControls(lesson);
addPointing(lesson);
view.control("invite", () => invite(room));
view.control("menu", () => openMenu(lesson, host));
fitToolbar(view);
view.draw();

stayAwake();
