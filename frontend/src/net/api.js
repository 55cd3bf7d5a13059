/** The JSON API. Whatever goes wrong arrives as an `ApiError` with a sentence fit to show. */

export class ApiError extends Error {
  /**
   * @param {string} error the server's code, such as `forbidden`
   * @param {string} message
   * @param {number} status 0 when no answer came
   */
  constructor(error, message, status) {
    super(message);
    this.error = error;
    this.status = status;
  }
}

const csrfToken = () => globalThis.document?.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

/**
 * @template T
 * @param {"GET" | "POST" | "PATCH" | "DELETE"} method
 * @param {string} path
 * @param {object} [body] a Blob is sent as it is, anything else as JSON
 * @returns {Promise<T>} null for an empty answer
 */
export async function request(method, path, body) {
  const headers = new Headers(method === "GET" ? {} : { "X-CSRFToken": csrfToken() });
  const raw = body === undefined || body instanceof Blob;
  if (body) headers.set("Content-Type", raw ? "application/octet-stream" : "application/json");
  let status = 0;
  let answer = null;
  try {
    const response = await fetch(path, {
      method,
      headers,
      body: raw ? body : JSON.stringify(body),
    });
    status = response.status;
    answer = JSON.parse((await response.text()) || "null");
    if (response.ok) return answer;
  } catch {
    // No connection, or a proxy's own error page: both are worded below.
  }
  const fallback = status ? `The server answered ${status}.` : "The server cannot be reached.";
  throw new ApiError(answer?.error ?? "unavailable", answer?.message ?? fallback, status);
}

/**
 * Every event of a game, oldest first, however many pages that takes.
 * @template {{seq: number}} E
 * @param {string} game
 * @param {number} [after] only the events that follow this seq
 * @returns {Promise<E[]>}
 */
export async function gameEvents(game, after = 0) {
  /** @type {E[]} */
  const events = [];
  for (let more = true; more; ) {
    const query = `after=${events.at(-1)?.seq ?? after}&limit=2000`;
    /** @type {{events: E[], more: boolean}} */
    const page = await request("GET", `/api/games/${game}/events?${query}`);
    events.push(...page.events);
    more = page.more;
  }
  return events;
}
