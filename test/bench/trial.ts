import type { EngineName } from '../../server/src/engines/names';
import type { Row } from './figures';
import { type Input, type Inputs, LONG_NOVEL } from './inputs';
import { Server, type ServerOptions } from './server';
import { type Sitting, sit } from './sitting';

/** One table. */
export interface Section {
  title: string;
  /** Whether it is in the run with no options. */
  isUsual(trial: Trial): boolean;
  /** Whether it can be asked for at all. */
  isPossible?(trial: Trial): boolean;
  measure(trial: Trial): Promise<Row[]>;
}

/** For the engines that have one. */
export type Targets = Partial<Record<EngineName, number>>;

/** In words: what `accurate` reads in some ten seconds. */
const SHORT = 5000;

/** One engine on one input. */
export class Trial {
  private readonly servers: Server[] = [];
  private shared: Promise<Sitting> | undefined;

  constructor(readonly engine: EngineName, readonly input: Input, readonly inputs: Inputs, readonly full: boolean) {}

  /** Whether there is time for `accurate`, or a repeat. */
  get isShort(): boolean {
    return this.full || this.input.words <= SHORT;
  }

  get canReadWhole(): boolean {
    return this.engine !== 'accurate' || this.isShort;
  }

  /** The usual run has time for the long novel only once. */
  get isLongNovelTurn(): boolean {
    return this.on(LONG_NOVEL) && this.engine === 'fast';
  }

  on(...names: string[]): boolean {
    return names.includes(this.input.name);
  }

  /** A server that has read the input. Sections share it, since a book takes long to read. */
  sitting(): Promise<Sitting> {
    return (this.shared ??= this.startServer().then((server) => sit(server, this.input)));
  }

  async withFreshServer<Result>(use: (server: Server) => Promise<Result>, options?: ServerOptions): Promise<Result> {
    const server = await this.startServer(options);
    return use(server).finally(() => server.editor.stop());
  }

  end(): void {
    for (const { editor } of this.servers) editor.stop();
  }

  private async startServer(options?: ServerOptions): Promise<Server> {
    const server = await Server.start(this.engine, options);
    this.servers.push(server);
    return server;
  }
}
