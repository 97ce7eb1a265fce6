import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type CancellationToken, CancellationTokenSource, type Connection, ResponseError } from 'vscode-languageserver/node';
import { check, type Problem } from '../../features/checks/check';
import { isBeingTyped } from '../../features/checks/typing';
import type { Policy } from '../../project/checks';
import type { Guidance } from '../../project/format';
import { changeBetween } from '../../text/change';
import { diagnosticOf } from '../diagnostics';
import { THINKING_PAUSE } from '../live-analysis';
import type { OpenDocument } from '../open-document';

/** A document that has a preset, and the problems that the editor shows for it. */
export class CheckedDocument {
  /** Those of the current text, once they are known. */
  problems: Problem[] | undefined;
  private text: string;
  /** All that the problems depend on. */
  private inputs: unknown;
  private run = new CancellationTokenSource();
  private shown = 0;
  /** Where the last edit ended, for as long as the writer may be typing there, and where the cursor has since been seen. */
  private typing: number[] = [];

  constructor(readonly document: OpenDocument, private readonly connection: Connection) {
    this.text = document.text.getText();
  }

  /** Checks again, if anything has changed. The old findings go at once. */
  update(policy: Policy, guidance: Guidance): void {
    const { text, method } = this.document;
    const inputs = [text.version, method, policy, guidance];
    const current = text.getText();
    if (current !== this.text) this.typing = [changeBetween(this.text, current).end];
    else if (isDeepStrictEqual(inputs, this.inputs)) return;
    this.text = current;
    this.inputs = inputs;
    this.stop();
    this.run = new CancellationTokenSource();
    this.check(policy, this.run.token).catch((error: unknown) => {
      if (!(error instanceof ResponseError)) this.connection.console.error(String(error));
    });
  }

  stop(): void {
    this.run.cancel();
    this.problems = undefined;
    this.publish();
  }

  cursorAt(offset: number): void {
    if (this.typing.length > 0) this.typing[1] = offset;
    this.publish();
  }

  typingEnded(): void {
    this.typing = [];
    this.publish();
  }

  isShown({ sentence }: Problem): boolean {
    return this.typing.length === 0 || !this.typing.every((offset) => isBeingTyped(sentence, this.text, offset));
  }

  private async check(policy: Policy, token: CancellationToken): Promise<void> {
    await sleep(THINKING_PAUSE);
    const problems = await this.document.answer(token, { patient: true }, (readings, pause) => (
      check(readings.withinReach(0), policy, pause)
    ));
    if (token.isCancellationRequested) return;
    this.problems = problems ?? [];
    this.publish();
  }

  /** Between two edits, findings only ever come, so their number tells whether the editor has them all. */
  private publish(): void {
    const { text } = this.document;
    const visible = this.problems?.filter((problem) => this.isShown(problem)) ?? [];
    // A finding that has been shown stays when the cursor comes back to it.
    if (visible.length === this.problems?.length) this.typing = [];
    if (visible.length === this.shown) return;
    this.shown = visible.length;
    const diagnostics = visible.map((problem) => diagnosticOf(problem, text));
    void this.connection.sendDiagnostics({ uri: text.uri, version: text.version, diagnostics });
  }
}
