import { tabStorage } from "../storage.ts";

/**
 * Keeps a list through a reload, for this tab alone.
 * @param name tells it from the other lists of this page
 */
export const tabStore = (name: string = "") => ({
  load: () => tabStorage.read(location.pathname + name) ?? [],
  save: (list: unknown[]) => void tabStorage.write(location.pathname + name, list),
});
