import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { WindowText } from '../../engines/ranker/window-text';
import { PACKAGE_FOLDER } from '../model-files';
import type { Question, Reply } from './messages';

/** About 30,000 words' worth, and 40 MB: enough that an edit reads only the windows that it changed. */
const CACHED_WINDOWS = 160;

/** With so many, it waits for the one thread that parses and links. More would only take memory. */
const MOST_THREADS = 24;

const ENVIRONMENT = {
  ORT_DISABLE_TELEMETRY: '1',
  // Else glibc keeps the 50 MB a thread that loading the weights used.
  MALLOC_MMAP_THRESHOLD_: '131072',
};

export class LanguageModelError extends Error {
  constructor(cause: string) {
    super(`the language model failed (${cause})`);
  }
}

/** Runs the language model in a child process, which never keeps this one alive while idle. */
export class LanguageModel {
  /** Takes effect when the process next starts. */
  threads = 1;
  private child: ChildProcess | undefined;
  /** Why the process ended while nobody was waiting. The next to ask is told. */
  private untold: string | undefined;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private readonly cache = new LRUCache<string, Promise<Float32Array>>({ max: CACHED_WINDOWS });
  private asked = 0;

  /** How many windows it reads at a time. */
  get width(): number {
    return Math.min(this.threads, MOST_THREADS);
  }

  /** The first window starts it too. This lets it load while that window is being parsed. */
  start(): void {
    if (!this.untold) this.child ??= this.spawn();
  }

  async encode(window: WindowText): Promise<Float32Array> {
    const { untold } = this;
    this.untold = undefined;
    if (untold) throw new LanguageModelError(untold);
    const key = JSON.stringify(window);
    const vectors = this.cache.get(key) ?? this.ask({ id: this.asked++, window });
    this.cache.set(key, vectors);
    return vectors;
  }

  stop(): void {
    this.abandon('it was stopped');
    this.untold = undefined;
  }

  private async ask(question: Question): Promise<Float32Array> {
    const child = (this.child ??= this.spawn());
    keepAlive(child, true);
    const reply = await new Promise<Reply>((resolve) => {
      this.waiting.set(question.id, resolve);
      child.send(question);
    });
    if ('vectors' in reply) return reply.vectors;
    throw new LanguageModelError(reply.failure);
  }

  private spawn(): ChildProcess {
    const child = fork(join(PACKAGE_FOLDER, 'dist', 'runtime', 'process.js'), [String(this.width)], {
      env: { ...process.env, ...ENVIRONMENT },
      // Its own code makes little garbage, for which V8 would set 48 MB aside.
      execArgv: ['--max-semi-space-size=1'],
      serialization: 'advanced',
      // Standard output may be the editor's connection.
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const fail = (cause: string): void => {
      if (child === this.child) this.abandon(cause);
    };
    child.on('error', ({ message }) => fail(message));
    child.on('exit', (status, signal) => fail(`its process ended with ${signal ?? `status ${status}`}`));
    child.on('message', (reply: Reply) => {
      if ('failure' in reply) return fail(reply.failure);
      this.waiting.get(reply.id)?.(reply);
      this.waiting.delete(reply.id);
      keepAlive(child, this.waiting.size > 0);
    });
    keepAlive(child, false);
    return child;
  }

  private abandon(failure: string): void {
    this.child?.kill();
    this.child = undefined;
    this.cache.clear();
    if (this.waiting.size === 0) this.untold = failure;
    for (const resolve of this.waiting.values()) resolve({ failure });
    this.waiting.clear();
  }
}

function keepAlive(child: ChildProcess, needed: boolean): void {
  for (const handle of [child, child.channel]) handle?.[needed ? 'ref' : 'unref']();
}
