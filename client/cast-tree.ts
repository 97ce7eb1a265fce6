import { ThemeColor, ThemeIcon, type TreeItem, TreeItemCollapsibleState, Uri } from 'vscode';
import { counted } from '../server/src/base/display';
import { CAST_GROUPS, type CastGroup } from '../server/src/features/manuscript/cast-groups';
import type { UnreadFile } from '../server/src/features/manuscript/manuscript';
import type { Cast, Member, MentionInContext } from '../server/src/lsp/manuscript/cast-protocol';
import { asRange } from './ranges';

const ICONS: Record<CastGroup, string> = { people: 'person', places: 'location', organizations: 'organization', unnamed: 'person' };

export interface CastNode extends TreeItem {
  children?(): CastNode[] | Promise<CastNode[]>;
}

type MentionSource = (id: string, uri: string) => Promise<MentionInContext[]>;

/** Groups, their members, each one's files if there are several, and then its mentions. */
export function castTree(cast: Cast, mentionsOf: MentionSource): CastNode[] {
  const groups = Object.entries(CAST_GROUPS).flatMap(([group, label]): CastNode[] => {
    const members = cast.members.filter((member) => member.group === group);
    if (members.length === 0) return [];
    return [{
      id: group,
      label,
      description: members.length.toLocaleString('en'),
      collapsibleState: group === 'unnamed' ? TreeItemCollapsibleState.Collapsed : TreeItemCollapsibleState.Expanded,
      children: () => members.map((member) => memberNode(member, cast, mentionsOf)),
    }];
  });
  return [...cast.unread.map(unreadNode), ...groups];
}

function unreadNode({ name, cause }: UnreadFile): CastNode {
  const iconPath = new ThemeIcon('warning', new ThemeColor('list.warningForeground'));
  return { label: name, description: `left out: ${cause}`, tooltip: `${name} is left out: ${cause}`, iconPath };
}

function memberNode(member: Member, { files }: Cast, mentionsOf: MentionSource): CastNode {
  const { id, name, group, aliases, pronouns, count, appearances } = member;
  const mentionsIn = async (uri: string): Promise<CastNode[]> => (await mentionsOf(id, uri)).map((mention) => mentionNode(uri, mention));
  const fileNodes = (): CastNode[] => appearances.map(({ file, count: inFile }) => ({
    id: JSON.stringify([id, files[file].uri]),
    label: files[file].name,
    description: inFile.toLocaleString('en'),
    collapsibleState: TreeItemCollapsibleState.Collapsed,
    children: () => mentionsIn(files[file].uri),
  }));
  const summary = `${counted(count, 'mention')}${files.length > 1 ? ` in ${counted(appearances.length, 'file')}` : ''}`;
  const tooltip = [name, pronouns, summary, aliases.length > 0 && `Also called ${aliases.join(', ')}`].filter(Boolean).join('\n');
  return {
    id,
    label: name,
    description: [count.toLocaleString('en'), pronouns, aliases.join(', ')].filter(Boolean).join(' · '),
    tooltip,
    iconPath: new ThemeIcon(ICONS[group]),
    collapsibleState: TreeItemCollapsibleState.Collapsed,
    children: files.length > 1 ? fileNodes : () => mentionsIn(files[0].uri),
  };
}

function mentionNode(uri: string, { range, excerpt: { text, start, end } }: MentionInContext): CastNode {
  return {
    label: { label: text, highlights: [[start, end]] },
    tooltip: `Line ${range.start.line + 1}: ${text}`,
    command: { title: 'Show Mention', command: 'vscode.open', arguments: [Uri.parse(uri), { selection: asRange(range), preserveFocus: true }] },
  };
}
