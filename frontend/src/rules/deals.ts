import { _ } from "../language.ts";

const BAD_DEAL = _("A deal is a whole number from 1 to 8,589,934,591.");

// These follow games/rules/typed_text.py and games/rules/deals.py.
const IGNORED = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"“”]|\ufe0e|\ufe0f/g;
const FULL_WIDTH = /[\uff03-\uff5e]/g;
const DASH = /[‐‑‒–—−]/g;
const PREFIX =
  /(?:#+ ?)?(?:(?:ms |microsoft )?free ?cell )?(?:game|deal)(?: number| no\.?)?:? ?#?|(?:ms |microsoft )?free ?cell(?: number| no\.?)?(?: ?#)?|#?ms|#/;
const NUMBER = /(\d{1,3}([, .'])\d{3}(?:\2\d{3}){0,5}|(?:\B-)?\d{1,20})/;
const TYPED = new RegExp(`^(?:${PREFIX.source})? ?${NUMBER.source}$`, "i");

/**
 * A number as people type it: 617, #617, 11,982, 11 982, ms617 or Game 617.
 * Null if it names no deal.
 */
export function readDealNumber(text: string) {
  const number = typedNumber(text);
  return number >= 1 && number < 2 ** 33 ? number : null;
}

/** Says why `readDealNumber` refused the text. */
export function badDealMessage(text: string) {
  const number = typedNumber(text);
  return number === -1 || number === -2
    ? _(
        "Deal %(deal)s is one that Microsoft laid out by hand, and cannot be won. To play it, import it as a board.",
        { deal: number },
      )
    : BAD_DEAL;
}

function typedNumber(text: string) {
  const plain = text
    .replace(IGNORED, "")
    .replace(FULL_WIDTH, (sign) => sign.normalize("NFKC"))
    .replace(DASH, "-")
    .replace(/\s+/g, " ");
  return Number(TYPED.exec(plain.trim())?.[1].replace(/[, .']/g, ""));
}
