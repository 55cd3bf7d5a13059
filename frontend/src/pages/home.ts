import { offerToday } from "../daily/today.ts";
import { difficultyChooser } from "../game/difficulty.ts";
import { followPublicRooms } from "../lists/public-rooms.ts";
import { reloadAfterBack } from "../lists/reload-after-back.ts";
import { reloadAfterSaving } from "../lists/reload-after-saving.ts";
import { drawThumbnails } from "../lists/thumbnails.ts";
import { importScript } from "../net/scripts.ts";
import { prepareHomePage } from "../offline/home-page.ts";
import { byId, pageData } from "../ui/element.ts";
import { drawIcons } from "../ui/icons.ts";

const SHOWCASE = new URL("showcase.js", import.meta.url);

// The board's code is fetched only once the rest of the page has been drawn.
const showcase = new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))
  .then(() => importScript<typeof import("./showcase.ts")>(SHOWCASE, () => {}))
  .then(({ startShowcase }) => startShowcase(byId("showcase"), pageData("famous-win")));

reloadAfterBack();
reloadAfterSaving();
drawIcons();
drawThumbnails();
followPublicRooms(async (rooms) => (await showcase)(rooms));
offerToday();

const games = document.querySelector(".start select") as HTMLSelectElement;
games.after(difficultyChooser(games, byId("any-deal")));
// Back restores a form's fields, and a choice must not apply from out of sight.
addEventListener("pageshow", () => {
  const fields = byId("choices").querySelectorAll("input, select") as NodeListOf<HTMLInputElement>;
  if ([...fields].some(isChanged)) byId("choices", HTMLDetailsElement).open = true;
});
prepareHomePage();

function isChanged(field: HTMLInputElement | HTMLSelectElement) {
  if (field instanceof HTMLSelectElement) return field.selectedIndex > 0;
  return field.checked !== field.defaultChecked || (field.type === "text" && !!field.value);
}
