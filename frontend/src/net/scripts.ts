// Fetches the scripts that a page does not come with. They lie beside it, so they are of its version.

import { isOwnAnswer } from "./own-answer.ts";

const LONGEST_PAUSE_MS = 8000;

/** Imports a script, and tries for as long as it takes. After an upgrade it reloads the page. */
export async function importScript<Module>(script: URL, onFailure: () => void): Promise<Module> {
  for (let failures = 0; ; failures++) {
    // A browser remembers that an import failed, so each attempt has an address of its own.
    const url = `${script}${failures ? `?attempt=${failures}` : ""}`;
    const loaded: Module | null = await import(url).catch(() => null);
    if (loaded) return loaded;
    onFailure();
    if (await isOutdated()) location.reload();
    await new Promise((done) => setTimeout(done, Math.min(500 * 2 ** failures, LONGEST_PAUSE_MS)));
  }
}

/** A server has the files of one version only, so after an upgrade this page's own are gone. */
export async function isOutdated() {
  const own = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(() => null);
  return own?.status === 404 && isOwnAnswer(own);
}
