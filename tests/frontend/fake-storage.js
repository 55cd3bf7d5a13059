/** Gives this process an empty localStorage. Its result limits how many entries that takes. */
export function useFakeStorage() {
  const limit = { capacity: Number.POSITIVE_INFINITY };
  // As in a browser, its own keys are the names of its entries.
  const value = Object.create({
    getItem: (name) => value[name] ?? null,
    setItem(name, text) {
      if (Object.keys(value).length >= limit.capacity) throw new Error("The quota is exceeded.");
      value[name] = text;
    },
    removeItem: (name) => delete value[name],
  });
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
  return limit;
}
