import { Stopwatch } from "../game/stopwatch.js";
import { gameEvents } from "../net/api.js";
import { realClock } from "../net/socket.js";
import { connect } from "../room/connect.js";
import { Host } from "../room/controls/host.js";
import { keepScore, keepTime } from "../room/controls/status.js";
import {
  askBeforeLeaving,
  explainRefusal,
  showHoldUps,
  tabStore,
} from "../room/controls/unsaved.js";
import { showVerdicts } from "../room/controls/verdicts.js";
import { allowDetours } from "../room/controls/watcher.js";
import { invite } from "../room/dialogs/invite.js";
import { openMenu } from "../room/dialogs/menu.js";
import { Game } from "../room/game.js";
import { showOffers } from "../room/panel/offers.js";
import { startPanel } from "../room/panel/tabs.js";
import { followHost, showHeldCard } from "../room/presence.js";
import { View } from "../room/view.js";
import { showWarning } from "../room/warning.js";
import { drawIcons } from "../ui/icons.js";
import { stayAwake } from "../ui/wake-lock.js";

const room = connect();
const game = new Game(room, {
  clock: realClock,
  store: tabStore,
  fetchEvents: gameEvents,
  onRefused: explainRefusal,
});
const view = new View(room, game);
const stopwatch = new Stopwatch(() => performance.now());
const host = new Host(view, stopwatch);

drawIcons();
keepScore(view);
showHoldUps(view);
askBeforeLeaving(view);
keepTime(view, stopwatch);
allowDetours(view, host);
showOffers(view, host);
showVerdicts(view);
showHeldCard(view);
followHost(room);
showWarning(room);
startPanel(view, host);
view.control("invite", () => invite(room));
view.control("menu", () => openMenu(host));
view.draw();

stayAwake();
