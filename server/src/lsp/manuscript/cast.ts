import { basename } from 'node:path';
import { type CastMember, castOf } from '../../features/manuscript/cast';
import { excerptOf } from '../../features/manuscript/excerpt';
import { reportPage } from '../../features/report/page';
import { PendingRequests } from '../pending-requests';
import { rangeIn } from '../positions';
import type { Workspace } from '../workspace';
import { CastRequest, ChainsChangedNotification, type Member, type MentionInContext, MentionsRequest, ReportRequest } from './cast-protocol';
import type { WorkspaceFile } from './manuscripts';

/** Answers for the cast view and the report. */
export function answerCasts(workspace: Workspace): void {
  const { connection, documents, manuscripts, projects } = workspace;
  const requests = new PendingRequests(workspace.scheduler);
  let sent: CastMember<WorkspaceFile>[] = [];

  workspace.changes.on('chains', () => void connection.sendNotification(ChainsChangedNotification));
  projects.on('change', () => {
    // Nothing may be sent before the answer to `initialize`, when the folders are first heard of.
    if (documents.size > 0) void connection.sendNotification(ChainsChangedNotification);
  });

  connection.onRequest(CastRequest, async ({ textDocument, workDoneToken }, token) => {
    const document = documents.get(textDocument.uri);
    const offered = connection.window.attachWorkDoneProgress(workDoneToken);
    const manuscript = document && await manuscripts.sketch(document, { token, offered });
    if (!manuscript) return null;
    const { files, unread, scope } = manuscript;
    sent = await requests.run(token, { slow: true }, (pause) => castOf(manuscript, pause));
    const places = new Map(files.map((file, index) => [file, index]));
    const members = sent.map(({ character: { occurrences, appearances }, ...member }): Member => ({
      ...member,
      count: occurrences.length,
      appearances: appearances.map((appearance) => ({ file: places.get(appearance.file) ?? 0, count: appearance.occurrences.length })),
    }));
    return { files: files.map(({ uri, name }) => ({ uri, name })), unread, scope, members };
  });

  connection.onRequest(MentionsRequest, ({ id, uri }, token) => {
    const appearance = sent.find((member) => member.id === id)?.character.appearances.find(({ file }) => file.uri === uri);
    if (!appearance) return [];
    const { file: { lines, text }, occurrences } = appearance;
    return requests.run(token, { slow: true }, async (pause) => {
      const mentions: MentionInContext[] = [];
      for (const occurrence of occurrences) {
        await pause();
        mentions.push({ range: rangeIn(lines, occurrence), excerpt: excerptOf(text, occurrence) });
      }
      return mentions;
    });
  });

  connection.onRequest(ReportRequest, async ({ textDocument, workDoneToken }, token) => {
    const document = documents.get(textDocument.uri);
    const offered = connection.window.attachWorkDoneProgress(workDoneToken);
    await document?.configured;
    // Only with a language model does the sketch, which the cast may already have had read, differ from the final chains.
    const depth = document?.method?.engine === 'accurate' ? 'final' : 'sketch';
    const manuscript = document && await manuscripts[depth](document, { token, offered });
    if (!manuscript) return null;
    const { files, listed, engine, scope, unread } = manuscript;
    const title = listed ? basename(projects.of(textDocument.uri).file.folder ?? '') : files[0].name;
    return requests.run(token, { slow: true }, (pause) => reportPage(manuscript, { title, engine, scope, unread }, pause));
  });
}
