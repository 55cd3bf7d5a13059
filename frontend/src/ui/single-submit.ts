// A form that makes something is sent once, however often it is pressed while its answer loads.

// Nothing tells a page that its visitor stopped the loading, so the wait has to end by itself.
const WAIT_MS = 10_000;

let sentAt = -Infinity;

addEventListener("submit", (event) => {
  const form = event.target as HTMLFormElement;
  if (event.defaultPrevented || form.method !== "post") return;
  if (event.timeStamp - sentAt < WAIT_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});

// Back can restore the page just as it was left.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) sentAt = -Infinity;
});
