// Makes each list of languages work. The server sets the cookie: Safari expires a script's in a week.

import { isOwnAnswer } from "../net/own-answer.ts";
import { toast } from "./toast.ts";

const TIMEOUT_MS = 10_000;

addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLSelectElement) || !("language" in target.dataset)) return;
  const body = new URLSearchParams({ language: target.value });
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const request = { method: "POST", headers: { Accept: "application/json" }, body, signal };
  const response = await fetch("/language/", request).catch(() => null);
  if (response?.ok && isOwnAnswer(response)) return location.reload();
  for (const option of target.options) option.selected = option.defaultSelected;
  // This script runs before the page's catalog, so the list brings its own words.
  toast(target.dataset.failure ?? "", "refusal");
});
