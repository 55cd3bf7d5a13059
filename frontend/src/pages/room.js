import { Stopwatch } from "../game/stopwatch.js";
import { gameEvents } from "../net/api.js";
import { realClock } from "../net/socket.js";
import { keepRoom } from "../offline/keep-room.js";
import { restoreSnapshot } from "../offline/kept-game.js";
import { explainRefusal, showLeftRefusals } from "../offline/refusals.js";
import { followOtherTabs, queueOf } from "../offline/room-queue.js";
import { chooseDeal } from "../offline/spare-deals.js";
import { tabStore } from "../offline/tab-store.js";
import { connect } from "../room/connect.js";
import { showClock } from "../room/controls/clock.js";
import { shareHeldCard, showHeldCard } from "../room/controls/held-card.js";
import { HostControls } from "../room/controls/host.js";
import { addSeeThrough } from "../room/controls/see-through.js";
import { showStatus } from "../room/controls/status.js";
import { fitToolbar } from "../room/controls/toolbar-fit.js";
import { askBeforeLeaving, showSaveProblems } from "../room/controls/unsaved.js";
import { showVerdicts } from "../room/controls/verdicts.js";
import { addWatcherControls } from "../room/controls/watcher.js";
import { announceDeclinedOffer, showRoomOffer } from "../room/dialogs/hand-over.js";
import { invite } from "../room/dialogs/invite.js";
import { openMenu } from "../room/dialogs/menu.js";
import { followLink } from "../room/dialogs/replace-link.js";
import { announceNewHost, followIdentity, showWarning } from "../room/identity-changes.js";
import { addLessonControls } from "../room/lesson/controls.js";
import { Lesson } from "../room/lesson/lesson.js";
import { addPointing } from "../room/lesson/pointing.js";
import { LiveGame } from "../room/live-game.js";
import { showOffers } from "../room/panel/offers.js";
import { startPanel } from "../room/panel/tabs.js";
import { startRaces } from "../room/race/index.js";
import { RoomView } from "../room/view.js";
import { drawIcons } from "../ui/icons.js";
import { stayAwake } from "../ui/wake-lock.js";
import { loadVariant } from "../variants/load.js";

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
showLeftRefusals();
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
