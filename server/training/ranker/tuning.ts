import { availableParallelism } from 'node:os';
import type { Encode } from '../../src/engines/engine';
import type { DecoderModel, Shares } from '../../src/engines/ranker/decoder';
import { RankerEngine, type RankerModel } from '../../src/engines/ranker/engine';
import { SORTS } from '../../src/engines/ranker/sorts';
import { loadLexicons } from '../../src/host/language';
import { readModel } from '../../src/host/model-files';
import { languageModel } from '../../src/host/models';
import { align, type AlignedDocument, readAligned } from '../aligned';
import type { Step, Trained } from '../step';
import { calibrate } from './calibration';
import { learnDecoder } from './decoder';
import { labelChains } from './labelled';
import { withSingularThey } from './singular-they';

type Caution = Partial<Record<typeof SORTS[number], number>>;

// Chosen on the development splits. Left alone, the networks start too many new entities.
const FAST_CAUTION: Caution = {
  I: -2, you: -2, heShe: -1, it: -0.5, they: -2.5, name: 0.5, definite: -0.7, indefinite: -0.7, coordination: -1,
};
const ACCURATE_CAUTION: Caution = { I: -1, you: -1, it: -1, they: -2.5, definite: -0.5, indefinite: -0.5, coordination: -1 };
const FAST_SHARES: Shares = { entity: 0.9, sequel: 1.5 };
const ACCURATE_SHARES: Shares = { entity: 0.8, sequel: 2.5 };

function bySort(caution: Caution): number[] {
  return SORTS.map((sort) => caution[sort] ?? 0);
}

/** Each novel again, with a character rewritten as "they". */
function theyNovels(documents: AlignedDocument[]): AlignedDocument[] {
  return documents.filter(({ gold }) => gold.scope === 'ace').map((novel, index) => align(withSingularThey(novel, index % 2).document));
}

async function calibrated(name: string, decoder: DecoderModel, corpora: string, encode?: Encode): Promise<Trained> {
  const engine = new RankerEngine({ network: readModel(`${name}-network`), decoder, calibration: [] }, loadLexicons(), encode);
  const documents = readAligned(corpora, 'dev');
  const { calibration, pronounsRight } = await calibrate(engine, documents, theyNovels(documents));
  return { model: { decoder, calibration }, scores: { pronounsRight } };
}

export const fastStep: Step = {
  data: 'The decoder: the training splits of LitBank (also with "they") and GUM. The confidence: their development splits',
  train(corpora) {
    const documents = readAligned(corpora, 'train');
    const weights = learnDecoder([...documents, ...theyNovels(documents)].map(labelChains), readModel('fast-network'));
    return calibrated('fast', { weights, shares: FAST_SHARES, caution: bySort(FAST_CAUTION) }, corpora);
  },
};

export const accurateStep: Step = {
  data: 'The decoder of fast. The confidence: the development splits of LitBank (also with "they") and GUM',
  train(corpora) {
    // This network knows its training texts too well for its mistakes there to teach a decoder.
    const { weights } = readModel<RankerModel>('fast').decoder;
    languageModel.threads = availableParallelism();
    const decoder = { weights, shares: ACCURATE_SHARES, caution: bySort(ACCURATE_CAUTION) };
    return calibrated('accurate', decoder, corpora, (window) => languageModel.encode(window));
  },
};
