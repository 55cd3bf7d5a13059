// Tells a server that is away from one that is only slow.

const QUIET_MS = 1500;
/** What a proxy answers while the server restarts. */
const AWAY = [502, 503, 504];

/** @returns null if it is not the server's own */
const unlessAway = (answer: Promise<Response>) =>
  answer.then(
    (response) => (AWAY.includes(response.status) ? null : response),
    () => null,
  );

export async function serverAnswers(timeoutMs: number) {
  const signal = AbortSignal.timeout(timeoutMs);
  return !!(await unlessAway(fetch("/healthz", { cache: "no-store", signal })));
}

/**
 * The server's answer, or null if it cannot be reached. A page may take long to make, so it is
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
