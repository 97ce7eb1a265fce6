import { setTimeout as sleep } from 'node:timers/promises';
import { atMost, figure } from '../figures';
import { NOVEL, pronounAt, pronounsIn } from '../inputs';
import type { Server } from '../server';
import type { Section, Targets, Trial } from '../trial';

const TARGETS: Targets = { fast: 400, accurate: 800 };
const EDITS = 5000;
const EDITS_A_SAMPLE = 1000;

/** In milliseconds: time for the chains to be mended after edits, and for memory to be given back after closing. */
const MENDING = 1000;
const TIDYING = 2000;

export const memory: Section = {
  title: 'Memory of all our processes, in MB',
  isUsual: (trial) => trial.on(NOVEL) && trial.engine in TARGETS,
  async measure(trial) {
    const { server, empty } = await trial.sitting();
    const before = await server.usage();
    const samples = await typeAtLength(server, trial);
    const { peak } = await server.usage();
    server.editor.close();
    await sleep(TIDYING);
    const closed = await server.usage();
    return [{
      'No document': figure(empty.memory),
      Open: figure(before.memory),
      [`After each ${figure(EDITS_A_SAMPLE)} edits`]: samples.map(figure).join(' → '),
      Peak: atMost(peak, TARGETS[trial.engine]),
      Closed: figure(closed.memory),
      'Processes left': atMost(closed.processes, 1),
    }];
  },
};

/** Types the chapter into the middle of the document key by key, and hovers now and then over the last pronoun. */
async function typeAtLength(server: Server, { engine, inputs, full }: Trial): Promise<number[]> {
  const editsAHover = (engine === 'accurate' ? 250 : 25) / (full ? 25 : 1);
  const keys = inputs.chapter.text.replaceAll('\r', '');
  const start = pronounAt(server.text, 50);
  const samples: number[] = [];
  for (let edits = 1; edits <= EDITS; edits++) {
    server.editor.replace('', keys[edits - 1], start + edits - 1);
    if (edits % editsAHover === 0) await server.hover(pronounsIn(server.text.slice(0, start + edits)).at(-1)!);
    if (edits % EDITS_A_SAMPLE === 0) {
      await sleep(MENDING);
      samples.push((await server.usage()).memory);
    }
  }
  return samples;
}
