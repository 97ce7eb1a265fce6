import { type CodeAction, CodeActionKind, TextDocumentEdit } from 'vscode-languageserver/node';
import type { Problem } from '../../features/checks/check';
import { silencing } from '../../features/checks/silence';
import { withoutIcons } from '../../features/markup';
import type { Edit } from '../../text/rewrite';
import { SILENCERS } from '../../text/silencer';
import { FIXED_COMMAND } from './check-protocol';
import { diagnosticOf } from '../diagnostics';
import type { OpenDocument } from '../open-document';
import type { Projects } from '../corrections/projects';

/** For one pronoun: a fix for each thing that it could mean, and one to silence it. None is preferred, since only the writer knows. */
export function quickFixes(problems: Problem[], document: OpenDocument, projects: Projects): CodeAction[] {
  const { text, method } = document;
  const { uri, version } = text;
  const source = text.getText();
  const actionOf = (title: string, edits: Edit[]): CodeAction => {
    const own = TextDocumentEdit.create({ uri, version }, edits.map((edit) => ({ range: document.rangeOf(edit), newText: edit.text })));
    return {
      title: withoutIcons(title),
      kind: CodeActionKind.QuickFix,
      diagnostics: problems.map((problem) => diagnosticOf(problem, text)),
      edit: { documentChanges: [own, ...projects.editsFollowing(uri, source, edits)] },
      command: { title: '', command: FIXED_COMMAND, arguments: [uri] },
    };
  };
  const pronoun = source.slice(problems[0].start, problems[0].end);
  const fixes = new Map(problems.flatMap(({ meanings }) => meanings).map(({ wording, fix }) => [wording, fix]));
  const isMdx = method?.format === 'markdown' && /\.mdx$/i.test(uri);
  return [
    ...[...fixes].map(([wording, fix]) => actionOf(`Replace “${pronoun}” with “${wording}”`, fix)),
    actionOf(`Keep “${pronoun}” and silence this finding`, [silencing(source, problems[0], SILENCERS[isMdx ? 'mdx' : method?.format ?? 'plaintext'])]),
  ];
}
