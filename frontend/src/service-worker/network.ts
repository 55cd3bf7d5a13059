// Tells a server that is away from one that is only slow.

import { isOwnAnswer } from "../net/own-answer.ts";

const QUIET_MS = 1500;

/** Below 404, a proxy may be asking for a click or a password before it lets the visitor in. */
const meansAway = (response: Response) =>
  isOwnAnswer(response) ? response.status === 503 : response.status >= 404;

const unlessAway = (answer: Promise<Response>) =>
  answer.then(
    (response) => (meansAway(response) ? null : response),
    () => null,
  );

export async function serverAnswers(timeoutMs: number) {
  const signal = AbortSignal.timeout(timeoutMs);
  const answer = await unlessAway(fetch("/healthz", { cache: "no-store", signal }));
  return !!answer && isOwnAnswer(answer);
}

/**
 * The answer, or null if the server cannot be reached. A page may take long to make, so it is
 * waited for as long as the health check gets through.
 * @param timeoutMs for that check
 */
export async function fetchIfOnline(request: Request, timeoutMs: number) {
  const answer = unlessAway(fetch(request));
  for (;;) {
    const quiet: Promise<undefined> = new Promise((done) => setTimeout(done, QUIET_MS));
    let outcome = await Promise.race([answer, quiet]);
    if (outcome !== undefined) return outcome;
    const check = serverAnswers(timeoutMs).then((answers) => (answers ? undefined : null));
    outcome = await Promise.race([answer, check]);
    if (outcome !== undefined) return outcome;
  }
}
