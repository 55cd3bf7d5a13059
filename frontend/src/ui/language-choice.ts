// Makes each list of languages work. The server sets the cookie: Safari expires a script's in a week.

addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLSelectElement) || !("language" in target.dataset)) return;
  const body = new URLSearchParams({ language: target.value });
  const request = { method: "POST", headers: { Accept: "application/json" }, body };
  const response = await fetch("/language/", request).catch(() => null);
  if (response?.ok) location.reload();
  else for (const option of target.options) option.selected = option.defaultSelected;
});
