import { join } from 'node:path';
import { atLeast, figure } from '../figures';
import { ONE_CORE, run, secondsInLibrary, secondsOnOneCore } from '../programs';
import type { Section } from '../trial';

/** How many times as fast as each we are to be. */
const PEERS = [
  { name: 'CoreNLP statistical', id: 'corenlp-statistical', quick: 30, accurate: 3 },
  { name: 'CoreNLP neural', id: 'corenlp-neural', accurate: 18 },
  { name: 'compromise', id: 'compromise', quick: 5 },
];

export const peers: Section = {
  title: 'Beside other resolvers, on one core',
  isUsual: () => true,
  isPossible: (trial) => trial.on('chapter'),
  async measure({ engine, input, inputs }) {
    const ours = input.words / secondsInLibrary(engine, input, inputs.sentence);
    return PEERS.map((peer) => {
      const { seconds, stderr } = run([...ONE_CORE, join(inputs.shared, 'tools', 'peers', 'run'), peer.id, input.file]);
      const theirs = Number(/^PEER .* (\d+) words\/s$/m.exec(stderr)?.[1]);
      if (!theirs || stderr.includes('PEER failed')) throw new Error(`${peer.name} did not resolve the chapter\n${stderr}`);
      return {
        Peer: peer.name,
        'Our words a second': figure(ours),
        'Its words a second': figure(theirs),
        'Times as fast': atLeast(ours / theirs, engine === 'accurate' ? peer.accurate : peer.quick),
        'With both start-ups': figure(seconds / secondsOnOneCore(engine, input)),
      };
    });
  },
};
