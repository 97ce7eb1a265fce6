import type { Mention, Sentence } from './types';

/** Whether a mention stands where a transcript or a play names its speaker: "Ann: I agree." */
export function standsAsLabel({ tokens, head }: Mention, sentence: Sentence): boolean {
  return head.quotation < 0 && tokens[0].index === 0 && sentence[tokens.length]?.word === ':';
}

function labelsTurn(mention: Mention, sentence: Sentence): boolean {
  return (mention.entity === 'person' || mention.name?.title !== undefined) && standsAsLabel(mention, sentence);
}

/** What follows a label is speech without its quotation marks. Were it narration, every speaker's "I" would be one narrator. */
export function quoteTurns(sentences: Sentence[], mentions: Mention[]): void {
  const labels = mentions.filter((mention) => labelsTurn(mention, sentences[mention.sentence]));
  if (labels[0]?.sentence !== 0) return;
  let turn = -1;
  sentences.forEach((sentence, position) => {
    const opens = labels[turn + 1]?.sentence === position;
    if (opens) turn++;
    for (const token of sentence.slice(opens ? labels[turn].tokens.length + 1 : 0)) token.quotation = turn;
  });
}
