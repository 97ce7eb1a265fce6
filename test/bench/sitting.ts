import { setTimeout as sleep } from 'node:timers/promises';
import { timed } from './figures';
import { type Input, pronounAt } from './inputs';
import { GLANCES, type Server } from './server';
import type { Usage } from './usage';

/** A server that has done all its background work on a document, and what was seen meanwhile. */
export interface Sitting {
  server: Server;
  /** Before the document was opened. */
  empty: Usage;
  /** In milliseconds, by request. */
  meanwhile: Record<string, number[]>;
}

const MOST_ROUNDS = 100;

/** In milliseconds: time for background work to resume between two requests. */
const INTERVAL = 30;

/** Opens a document, looks at a pronoun in its middle while the rest is read, and waits until all is quiet. */
export async function sit(server: Server, input: Input): Promise<Sitting> {
  const empty = await server.usage();
  const offset = pronounAt(input.text, 50);
  const meanwhile: Sitting['meanwhile'] = {};
  server.open(input);
  for (const [name, ask] of Object.entries(GLANCES)) {
    await ask(server.editor, offset);
    meanwhile[name] = [];
  }
  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const [name, ask] of Object.entries(GLANCES)) {
      if (server.isReady) break;
      meanwhile[name].push(await timed(() => ask(server.editor, offset)));
      await sleep(INTERVAL);
    }
  }
  await server.settle();
  return { server, empty, meanwhile };
}
