import { setTimeout as sleep } from 'node:timers/promises';
import { atMost } from '../figures';
import { NOVEL } from '../inputs';
import type { Section } from '../trial';

const SECONDS = 3;

export const idle: Section = {
  title: 'An open, untouched editor',
  isUsual: (trial) => trial.on(NOVEL),
  async measure(trial) {
    const { server } = await trial.sitting();
    const before = await server.usage();
    await sleep(1000 * SECONDS);
    return [{ [`Milliseconds of CPU in ${SECONDS} s`]: atMost((await server.usage()).cpu - before.cpu, 0) }];
  },
};
