import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { WindowText } from '../../engines/ranker/window-text';
import { PACKAGE_FOLDER } from '../model-files';
import type { Question, Reply } from './messages';

/** About 30,000 words' worth, and 40 MB: enough that an edit reads only the windows that it changed. */
const CACHED_WINDOWS = 160;

export class LanguageModelError extends Error {
  constructor(cause: string) {
    super(`the language model failed (${cause})`);
  }
}

/** Runs the language model in a child process, which starts with the first window and never keeps this one alive while idle. */
export class LanguageModel {
  /** Takes effect when the process next starts. */
  threads = 1;
  private child: ChildProcess | undefined;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private readonly cache = new LRUCache<string, Promise<Float32Array>>({ max: CACHED_WINDOWS });
  private asked = 0;

  encode(window: WindowText): Promise<Float32Array> {
    const key = JSON.stringify(window);
    const vectors = this.cache.get(key) ?? this.ask({ id: this.asked++, window });
    this.cache.set(key, vectors);
    return vectors;
  }

  stop(): void {
    this.abandon('it was stopped');
  }

  private async ask(question: Question): Promise<Float32Array> {
    const child = (this.child ??= this.start());
    child.ref();
    child.channel?.ref();
    const reply = await new Promise<Reply>((resolve) => {
      this.waiting.set(question.id, resolve);
      child.send(question);
    });
    if ('vectors' in reply) return reply.vectors;
    throw new LanguageModelError(reply.failure);
  }

  private start(): ChildProcess {
    const child = fork(join(PACKAGE_FOLDER, 'dist', 'runtime', 'process.js'), [String(this.threads)], {
      env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
      execArgv: [],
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
      if (this.waiting.size > 0) return;
      child.unref();
      child.channel?.unref();
    });
    return child;
  }

  private abandon(failure: string): void {
    this.child?.kill();
    this.child = undefined;
    this.cache.clear();
    for (const [id, resolve] of this.waiting) resolve({ id, failure });
    this.waiting.clear();
  }
}
