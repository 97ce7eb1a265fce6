import { words } from '../base/words';

/** Lemmas of the verbs that attribute a quotation. */
export const SPEECH_VERBS = words(`
  say ask reply answer cry exclaim shout whisper murmur mutter add continue return repeat remark observe call demand inquire enquire
  declare explain insist suggest agree admit begin interrupt protest retort respond resume rejoin sigh laugh growl snap gasp stammer
  scream yell plead urge tell write think note warn announce conclude persist pursue echo groan grumble roar sob wonder
`);
