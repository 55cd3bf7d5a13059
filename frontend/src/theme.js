// A classic script that runs before the first paint, so a chosen theme never flashes.
try {
  const { theme } = JSON.parse(localStorage.getItem("freecell.preferences") ?? "{}");
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
} catch {
  // Storage is blocked or damaged: the system's theme applies.
}
