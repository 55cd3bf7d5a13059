/**
 * Keeps a list through a reload, for this tab alone.
 * @param {string} [name] tells it from the other lists of this page
 */
export const tabStore = (name = "") => ({
  load() {
    try {
      return JSON.parse(sessionStorage.getItem(location.pathname + name) ?? "[]");
    } catch {
      return [];
    }
  },
  /** @param {unknown[]} list */
  save(list) {
    try {
      sessionStorage.setItem(location.pathname + name, JSON.stringify(list));
    } catch {
      // Storage is full or forbidden: the list lasts as long as the page.
    }
  },
});
