import { parseFromServer } from "../friendly-names.js";
import { _ } from "../language.js";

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

const READ_TIMEOUT_MS = 45_000;

export const csrfToken = () =>
  globalThis.document?.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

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
  // A read that hangs would block its own retry. A write may still succeed, so it is waited for.
  const signal = method === "GET" ? AbortSignal.timeout(READ_TIMEOUT_MS) : null;
  const init = { method, headers, signal, body: raw ? body : JSON.stringify(body) };
  return fetchAndRead(path, init, async (response) =>
    parseFromServer((await response.text()) || "null"),
  );
}

/** A file, with the name that the server gives it, if any. @param {string} path */
export function fetchFile(path) {
  return fetchAndRead(path, {}, async (response) => ({
    name: /filename="([^"]+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1],
    blob: await response.blob(),
  }));
}

/**
 * @template T
 * @param {string} path
 * @param {RequestInit} init
 * @param {(response: Response) => Promise<T>} read is given only a successful response
 */
async function fetchAndRead(path, init, read) {
  let status = 0;
  let refusal = null;
  try {
    const response = await fetch(path, init);
    if (response.ok) return await read(response);
    status = response.status;
    refusal = await response.json();
  } catch {
    // No connection, one that broke halfway, or a proxy's own error page: all are worded below.
  }
  const fallback = status
    ? _("The server answered %(status)s.", { status })
    : _("The server cannot be reached.");
  throw new ApiError(refusal?.error ?? "unavailable", refusal?.message ?? fallback, status);
}

/**
 * Every item of a list that comes in pages.
 * @template T
 * @param {string} field The answer's field that holds the items.
 * @param {(last: T | undefined) => string} pathAfter
 */
export async function allPages(field, pathAfter) {
  /** @type {T[]} */
  const items = [];
  for (let more = true; more; ) {
    const page = await request("GET", pathAfter(items.at(-1)));
    items.push(...page[field]);
    more = page.more;
  }
  return items;
}

/** @type {(game: string, after?: number) => Promise<import("../rules/types.js").GameEvent[]>} */
export const gameEvents = (game, after = 0) =>
  allPages("events", (last) => `/api/games/${game}/events?after=${last?.seq ?? after}&limit=2000`);
