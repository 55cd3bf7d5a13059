// Keeps a page that has no socket up to date by asking again.

import { ApiError } from "../net/api.ts";

type Options<Answer> = {
  read: () => Promise<Answer>;
  everyMs: () => number;
  onAnswer: (answer: Answer) => void;
  onFailure?: () => void;
};

/**
 * Asks only while the page is seen. The server then explains what has gone, or become forbidden.
 * @returns the way to ask at once. An answer to an earlier question is then dropped.
 */
export function poll<Answer>({ read, everyMs, onAnswer, onFailure }: Options<Answer>) {
  let timer = setTimeout(ask, everyMs());
  let newest = 0;

  async function ask() {
    clearTimeout(timer);
    if (document.hidden) return;
    const own = ++newest;
    try {
      const answer = await read();
      if (own === newest) onAnswer(answer);
    } catch (error) {
      if (error instanceof ApiError && ["not_found", "forbidden"].includes(error.error)) {
        return location.reload();
      }
      if (own === newest) onFailure?.();
    }
    if (own === newest) timer = setTimeout(ask, everyMs());
  }

  document.addEventListener("visibilitychange", ask);
  addEventListener("online", ask);
  return ask;
}
