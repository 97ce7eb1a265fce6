import { TextDocumentContentChangeEvent } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { type Chain, nameOf, type Occurrence } from '../analysis/chain';
import type { Chains } from '../analysis/chains';
import { coresOf } from '../features/highlights';
import { Pin } from '../features/pin';
import { rangeIn } from './positions';
import type { Reporter } from './reporter';

/** A document's pin, if it has one, and what the editor is told of it. */
export class PinnedChain {
  private pin: Pin | undefined;

  constructor(private readonly text: TextDocument, private readonly reporter: Reporter) {}

  /** Shows the chain as far as it is known. Background work then completes it. */
  set(occurrence: Occurrence): void {
    this.pin = new Pin(occurrence);
    this.show(occurrence.chain);
  }

  clear(): void {
    if (this.pin) this.show(undefined);
    this.pin = undefined;
  }

  beforeChange(change: TextDocumentContentChangeEvent): void {
    const range = TextDocumentContentChangeEvent.isIncremental(change) ? change.range : undefined;
    this.pin?.edit(range ? this.text.offsetAt(range.start) : 0, this.text.getText(range), change.text);
  }

  follow(chains: Chains): void {
    const chain = this.pin?.follow(chains);
    if (chain) this.show(chain);
    else this.clear();
  }

  private show(chain: Chain | undefined): void {
    const { uri, version } = this.text;
    const shown = chain ? { name: nameOf(chain), ranges: coresOf(chain).map((core) => rangeIn(this.text, core)) } : null;
    this.reporter.pinned({ uri, version, chain: shown });
  }
}
