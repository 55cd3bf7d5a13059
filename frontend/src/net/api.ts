import { parseFromServer } from "../friendly-names.ts";
import { _ } from "../language.ts";
import type { GameEvent } from "../rules/types.ts";
import { isOwnAnswer } from "./own-answer.ts";

/** Whatever goes wrong with a request to the JSON API. Its message is fit to show. */
export class ApiError extends Error {
  error: string;
  status: number;

  /**
   * @param error the server's code, such as `forbidden`
   * @param status 0 when no answer came
   */
  constructor(error: string, message: string, status: number) {
    super(message);
    this.error = error;
    this.status = status;
  }
}

const READ_TIMEOUT_MS = 45_000;

export const csrfToken = () =>
  globalThis.document?.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

/**
 * @param body a Blob is sent as it is, anything else as JSON
 * @returns null for an empty answer
 */
export async function request<T>(
  method: "GET" | "POST" | "PATCH" | "DELETE",
  path: string,
  body?: object,
): Promise<T> {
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

/** A file, with the name that the server gives it, if any. */
export function fetchFile(path: string) {
  return fetchAndRead(path, {}, async (response) => ({
    name: /filename="([^"]+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1],
    blob: await response.blob(),
  }));
}

/** @param read is given only a successful response */
async function fetchAndRead<T>(
  path: string,
  init: RequestInit,
  read: (response: Response) => Promise<T>,
) {
  let status = 0;
  let refusal = null;
  try {
    const response = await fetch(path, init);
    if (response.ok) return await read(response);
    status = response.status;
    refusal = await response.json();
    // A code such as `forbidden` makes a page discard what it has kept.
    if (!isOwnAnswer(response)) refusal.error = "unavailable";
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
 * @param field The answer's field that holds the items.
 */
export async function allPages<T>(field: string, pathAfter: (last: T | undefined) => string) {
  const items: T[] = [];
  for (let more = true; more; ) {
    const path = pathAfter(items.at(-1));
    const page = await request<Record<string, T[]> & { more: boolean }>("GET", path);
    items.push(...page[field]);
    more = page.more;
  }
  return items;
}

export const gameEvents: (game: string, after?: number) => Promise<GameEvent[]> = (
  game,
  after = 0,
) =>
  allPages("events", (last) => `/api/games/${game}/events?after=${last?.seq ?? after}&limit=2000`);
