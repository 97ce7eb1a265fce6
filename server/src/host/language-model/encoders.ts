import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Input } from './runtime';

/** The encoder on up to so many threads. Each holds its own copy of the weights, so one starts only when the others are busy. */
export class Encoders {
  private readonly idle: Worker[] = [];
  private readonly waiting: ((worker: Worker) => void)[] = [];
  private started = 0;

  constructor(private readonly threads: number, private readonly fail: (error: Error) => void) {
    this.idle.push(this.start());
  }

  /** Takes a thread at once, which can load while the inputs are being made. */
  async run(inputs: Promise<Record<string, Input>>): Promise<Float32Array> {
    const [worker, message] = await Promise.all([this.take(), inputs]);
    worker.postMessage(message);
    const [vectors] = await once(worker, 'message') as [Float32Array];
    const next = this.waiting.shift();
    if (next) next(worker);
    else this.idle.push(worker);
    return vectors;
  }

  private async take(): Promise<Worker> {
    return this.idle.pop() ?? (this.started < this.threads ? this.start() : new Promise((resolve) => this.waiting.push(resolve)));
  }

  private start(): Worker {
    this.started++;
    return new Worker(join(__dirname, 'encoder-thread.js')).on('error', this.fail);
  }
}
