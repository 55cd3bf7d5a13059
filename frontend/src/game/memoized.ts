/**
 * Gives the same result for as long as it gets the same arguments. A result is kept with its first
 * argument, and is freed with it.
 */
export function memoized<First extends object, Rest extends unknown[], Result>(
  work: (first: First, ...rest: Rest) => Result,
) {
  const known = new WeakMap<First, { rest: Rest; result: Result }>();
  return (first: First, ...rest: Rest) => {
    const last = known.get(first);
    if (last?.rest.every((argument, place) => argument === rest[place])) return last.result;
    const result = work(first, ...rest);
    known.set(first, { rest, result });
    return result;
  };
}
