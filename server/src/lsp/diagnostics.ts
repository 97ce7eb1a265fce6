import { type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Problem } from '../features/checks/check';
import { PLAIN_TEXT } from '../features/markup';
import type { Level } from '../project/check-names';
import { rangeIn } from './positions';

export const SOURCE = 'Antecedent';

const SEVERITIES: Record<Level, DiagnosticSeverity> = {
  info: DiagnosticSeverity.Information,
  warning: DiagnosticSeverity.Warning,
  error: DiagnosticSeverity.Error,
};

export function diagnosticOf(problem: Problem, text: TextDocument): Diagnostic {
  const { level, rule, message, meanings } = problem;
  return {
    range: rangeIn(text, problem),
    severity: SEVERITIES[level],
    source: SOURCE,
    code: rule,
    message: PLAIN_TEXT.text(message),
    relatedInformation: meanings.map((meaning) => (
      { location: { uri: text.uri, range: rangeIn(text, meaning) }, message: PLAIN_TEXT.text(`Candidate: "${meaning.name}"`) }
    )),
  };
}
