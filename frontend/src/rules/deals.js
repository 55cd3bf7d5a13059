export const BAD_DEAL = "A deal is a whole number from 1 to 8,589,934,591.";

const TYPED = /^(?:#|ms)?\s*(\d{1,20}|\d{1,3}(?:[,\s]\d{3}){1,6})$/i;

/**
 * A number as people type it: 617, #617, 11,982, 11 982 or ms617. Null if it names no deal.
 * @param {string} text
 */
export function readDealNumber(text) {
  const number = Number(TYPED.exec(text.trim())?.[1].replace(/\D/g, ""));
  return number >= 1 && number < 2 ** 33 ? number : null;
}
