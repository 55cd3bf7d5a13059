// The one way to the browser's storage, which may be full, forbidden or damaged.

function orElse<Result>(otherwise: Result, work: () => Result) {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

/**
 * Nothing here throws, since a page works without storage. A read gives null for what is missing.
 * Writing null removes an entry, and a write returns whether it worked.
 */
function storageIn(area: () => Storage) {
  const readText = (name: string) => orElse(null, () => area().getItem(name));
  const writeText = (name: string, text: string | null) =>
    orElse(false, () => {
      if (text === null) area().removeItem(name);
      else area().setItem(name, text);
      return true;
    });
  return {
    readText,
    writeText,
    read: (name: string) => orElse(null, () => JSON.parse(readText(name) ?? "null")),
    write: (name: string, value: unknown) =>
      writeText(name, value === null ? null : JSON.stringify(value)),
    names: () => orElse([], () => Object.keys(area())),
  };
}

/** All of this browser's tabs share it. */
export const browserStorage = storageIn(() => localStorage);

/** It lasts through a reload, for this tab alone. */
export const tabStorage = storageIn(() => sessionStorage);
