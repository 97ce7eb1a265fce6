/** Keeps a function's results, and forgets them all when there are too many. On a hot path that is cheaper than an LRU cache. */
export function memoised<Key, Value>(compute: (key: Key) => Value, most = Infinity): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => {
    let value = values.get(key);
    if (value === undefined) {
      if (values.size >= most) values.clear();
      values.set(key, value = compute(key));
    }
    return value;
  };
}
