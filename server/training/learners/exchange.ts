/** How often an item was seen in each context. */
export type Contexts = Map<number, number>;

const ROUNDS = 6;
/** Nearly all counts are small, and a logarithm is slow. */
const SMALL_N_LOG_N = Float64Array.from({ length: 1 << 16 }, (_, n) => n && n * Math.log(n));

function nLogN(n: number): number {
  return n < SMALL_N_LOG_N.length ? SMALL_N_LOG_N[n] : n * Math.log(n);
}

/**
 * Exchange clustering (Uszkoreit and Brants 2008): each item in turn moves to the cluster that best predicts its contexts.
 * Items come most frequent first, and the first of them seed the clusters.
 */
export function exchangeClusters(items: Contexts[], contextCount: number, size: number): Uint16Array {
  const clusterOf = new Uint16Array(items.length);
  const counts = new Int32Array(contextCount * size);
  const totals = new Int32Array(size);
  const gains = new Float64Array(size);

  function add(item: number, sign: number): void {
    for (const [context, count] of items[item]) {
      counts[context * size + clusterOf[item]] += sign * count;
      totals[clusterOf[item]] += sign * count;
    }
  }

  function bestCluster(item: number): number {
    let total = 0;
    gains.fill(0);
    for (const [context, count] of items[item]) {
      total += count;
      for (let cluster = 0; cluster < size; cluster++) {
        const had = counts[context * size + cluster];
        gains[cluster] += nLogN(had + count) - nLogN(had);
      }
    }
    totals.forEach((had, cluster) => gains[cluster] -= nLogN(had + total) - nLogN(had));
    return gains.indexOf(Math.max(...gains));
  }

  for (let round = 0; round < ROUNDS; round++) {
    for (let item = 0; item < items.length; item++) {
      if (round > 0) add(item, -1);
      clusterOf[item] = round === 0 && item < size ? item : bestCluster(item);
      add(item, 1);
    }
  }
  return clusterOf;
}
