/** Works each result out once. The arguments must be plain JSON. */
export function remembered<Given extends unknown[], Result>(
  work: (...given: Given) => Result,
  most = Infinity,
): (...given: Given) => Result {
  const results = new Map<string, Result>();
  return (...given) => {
    const key = JSON.stringify(given);
    if (results.size >= most) results.clear();
    if (!results.has(key)) results.set(key, work(...given));
    return results.get(key) as Result;
  };
}
