import { offerToday } from "../daily/today.ts";
import { difficultyChooser } from "../game/difficulty.ts";
import { looseCard } from "../lists/loose-card.ts";
import { followPublicRooms } from "../lists/public-rooms.ts";
import { reloadAfterBack } from "../lists/reload-after-back.ts";
import { reloadAfterSaving } from "../lists/reload-after-saving.ts";
import { drawThumbnails } from "../lists/thumbnails.ts";
import { prepareHomePage } from "../offline/home-page.ts";
import { byId } from "../ui/element.ts";
import { drawIcons } from "../ui/icons.ts";

byId("fan").append(...["AS", "TD", "JC", "KS", "QH"].map(looseCard));
reloadAfterBack();
reloadAfterSaving();
drawIcons();
drawThumbnails();
followPublicRooms();
offerToday();

const games = document.querySelector(".start select") as HTMLSelectElement;
games.after(difficultyChooser(games, byId("any-deal")));
prepareHomePage();
