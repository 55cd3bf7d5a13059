import { showCalendar } from "../daily/calendar.ts";
import { followDay } from "../daily/day-form.ts";
import { today } from "../daily/days.ts";
import { dailyPath } from "../daily/paths.ts";
import { showStandings } from "../daily/standings.ts";
import type { OwnDaily } from "../daily/words.ts";
import { describeResult, describeStreak, isWon, resultToShare } from "../daily/words.ts";
import { _ } from "../language.ts";
import { reloadAfterBack } from "../lists/reload-after-back.ts";
import { reloadAfterSaving } from "../lists/reload-after-saving.ts";
import { request } from "../net/api.ts";
import { copyText } from "../ui/clipboard.ts";
import { byId, setText } from "../ui/element.ts";
import { drawIcons } from "../ui/icons.ts";
import { toastError } from "../ui/toast.ts";

const variant = byId("day-variant", HTMLInputElement);
const listed = byId("day-listed", HTMLInputElement);

reloadAfterBack();
reloadAfterSaving();
drawIcons();
followDay(async (own, query) => {
  const won = isWon(own);
  setText("day-result", describeResult(own));
  setText("streak", describeStreak(own) || _("Win a deal on its day to start a streak."));
  byId("day-play").classList.toggle("primary", !won);
  byId("day-share").hidden = !won;
  byId("day-share").onclick = () => share(own);
  offerListing(own, query);
  showCalendar(own, variant.value);
  showStandings(await request("GET", `/api/daily?${query}`));
}, toastError);

/** Before the first attempt the choice goes with the form. After it, it is saved at once. */
function offerListing({ date, attempt }: OwnDaily, query: URLSearchParams) {
  const rankable = attempt ? attempt.rankable : date >= today();
  let note = _("Your first attempt is ranked by the time from deal to win, if you take no help.");
  if (!rankable) {
    note = attempt
      ? _("Only a first attempt is ranked, won on the day and without help.")
      : _("An earlier day is not ranked, but winning it fills your calendar.");
  }
  if (date > today()) note = _("That day has not begun for you yet.");
  if (attempt?.moves) note = "";
  if (attempt?.barred) note = _("This server’s operator has taken your result off the standings.");
  setText("day-note", note);
  byId("day-listing").hidden = !rankable || listed.disabled || !!attempt?.barred;
  if (!attempt) return;
  listed.checked = attempt.listed;
  listed.onchange = async () => {
    const wanted = listed.checked;
    try {
      showStandings(await request("PATCH", `/api/daily?${query}`, { listed: wanted }));
    } catch (error) {
      listed.checked = !wanted;
      toastError(error);
    }
  };
}

function share(own: OwnDaily) {
  const url = byId("day-share").dataset.origin + dailyPath(variant.value, own.date);
  const text = resultToShare(own, variant.dataset.title ?? "", url);
  if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
    // It is refused when the player closes the sheet without sharing.
    navigator.share({ text }).catch(() => {});
  } else copyText(text, _("Your result is copied. It gives nothing of the deal away."));
}
