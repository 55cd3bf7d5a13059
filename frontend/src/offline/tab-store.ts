/**
 * Keeps a list through a reload, for this tab alone.
 * @param name tells it from the other lists of this page
 */
export const tabStore = (name: string = "") => ({
  load() {
    try {
      return JSON.parse(sessionStorage.getItem(location.pathname + name) ?? "[]");
    } catch {
      return [];
    }
  },
  save(list: unknown[]) {
    try {
      sessionStorage.setItem(location.pathname + name, JSON.stringify(list));
    } catch {
      // Storage is full or forbidden: the list lasts as long as the page.
    }
  },
});
