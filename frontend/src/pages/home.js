import { offerToday } from "../daily/today.js";
import { difficultyChooser } from "../game/difficulty.js";
import { looseCard } from "../lists/loose-card.js";
import { followPublicRooms } from "../lists/public-rooms.js";
import { reloadAfterBack } from "../lists/reload-after-back.js";
import { drawThumbnails } from "../lists/thumbnails.js";
import { prepareHomePage } from "../offline/home-page.js";
import { byId } from "../ui/element.js";
import { drawIcons } from "../ui/icons.js";

byId("fan").append(...["AS", "TD", "JC", "KS", "QH"].map(looseCard));
reloadAfterBack();
drawIcons();
drawThumbnails();
followPublicRooms();
offerToday();

const games = /** @type {HTMLSelectElement} */ (document.querySelector(".start select"));
games.after(difficultyChooser(games, byId("any-deal")));
prepareHomePage();
