import type { Step } from '../step';
import { fetchFromHub } from './python';

export const subwordsStep: Step = {
  data: 'The tokenizer of FacebookAI/roberta-base',
  train: () => ({ model: JSON.parse(fetchFromHub('tokenizer.json')), scores: {} }),
};
