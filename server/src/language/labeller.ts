import { atom, type Decide } from './linear';
import { distanceBucket, type Padded } from './parser';

/** The relation of each token to its head. A token's earlier siblings are labelled by then, so a verb gets one object. */
export function labelArcs({ words, tags }: Padded, heads: number[], decide: Decide): number[] {
  // Counted from 1, as in the padded sentence.
  const dependents = words.map((): number[] => []);
  heads.forEach((head, i) => dependents[head + 1].push(i + 1));
  const labels: number[] = [];
  heads.forEach((parent, i) => {
    const token = i + 1;
    const head = parent + 1;
    const siblings = dependents[head];
    const place = siblings.indexOf(token);
    const own = dependents[token];
    const side = atom(1, head === 0 ? 0 : Math.sign(token - head));
    const word = side ^ atom(2, words[token].lower);
    const tag = side ^ atom(3, tags[token]);
    const headWord = atom(4, words[head].lower);
    const headTag = atom(5, tags[head]);
    const cluster = side ^ atom(6, words[token].fine);
    const headCluster = atom(7, words[head].fine);
    const first = atom(8, words[own[0] ?? 0].lower);
    const firstTag = atom(9, tags[own[0] ?? 0]);
    const earlier = atom(10, place > 0 ? labels[siblings[place - 1] - 1] : -1);
    const nextTag = atom(11, tags[siblings[place + 1] ?? 0]);
    const nextWord = atom(12, words[siblings[place + 1] ?? 0].lower);
    const pair = tag ^ headTag;
    const features = [
      word, tag, pair, word ^ headTag, tag ^ headWord, word ^ headWord, cluster ^ headTag, tag ^ headCluster, cluster ^ headCluster,
      pair ^ first, pair ^ firstTag, first ^ headWord, pair ^ firstTag ^ atom(13, tags[own[1] ?? 0]),
      pair ^ earlier, word ^ earlier, headWord ^ earlier ^ side, pair ^ nextTag, pair ^ nextWord, headWord ^ nextTag ^ side,
      pair ^ atom(14, distanceBucket(Math.abs(token - head))), pair ^ atom(15, tags[token - 1]), pair ^ atom(16, tags[token + 1]),
      pair ^ atom(17, words[token].shape) ^ atom(18, words[head].shape), pair ^ atom(19, words[token].topic) ^ firstTag,
      pair ^ atom(20, words[token].gender), pair ^ atom(21, words[siblings[0]].lower),
      word ^ atom(22, tags[siblings[siblings.length - 2] ?? 0]),
    ];
    for (const dependent of own) features.push(tag ^ atom(dependent < token ? 23 : 24, tags[dependent]));
    labels.push(decide(features, i));
  });
  return labels;
}
