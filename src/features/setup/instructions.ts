import { posix } from 'node:path';
import { stringsAt } from '../../core/documents/document.ts';
import { readData } from '../../core/package.ts';
import { fillTemplate } from '../../core/template.ts';
import { readFolder } from '../../core/workspace/listing.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import type { Client } from './clients.ts';
import { type Connection, settingsText } from './connections.ts';
import { commandLine } from './launch.ts';
import { parseSettings, settingAt, withJsonValue, withParagraph } from './merge.ts';

const hasNote = (text: string): boolean => text.includes('<!-- bylaw -->');
const leadsToNote = (text: string): boolean => hasNote(text) || /(^|\s)@[./]*agents\.md\b/i.test(text);

function noteIn(root: string, path: string): Connection {
  const lines = fillTemplate(readData('setup/agents.md'), { command: commandLine(root) });
  return {
    path,
    purpose: 'a few lines that tell agents when to ask Bylaw',
    isIn: hasNote,
    addTo: (text) => withParagraph(text, lines),
  };
}

/** Claude Code reads AGENTS.md only where it finds no file of its own. */
function forClaude(workspace: Workspace, agents: string): Connection[] {
  const own = ['CLAUDE.md', '.claude/CLAUDE.md'].filter((path) => workspace.exists(path));
  const [path = 'CLAUDE.md'] = own;
  if (own.length === 0 && !workspace.exists('CLAUDE.local.md')) return [];
  if (own.some((each) => leadsToNote(settingsText(workspace, each)))) return [];
  // A copy of AGENTS.md stays one, where an import would say everything twice.
  const text = settingsText(workspace, path);
  if (text !== '' && text === settingsText(workspace, agents)) return [noteIn(workspace.root, path)];
  return [
    {
      path,
      purpose: `an import of ${agents}, which Claude Code would ignore`,
      isIn: leadsToNote,
      addTo: (current) => withParagraph(current, `@${posix.relative(posix.dirname(path), agents)}`),
    },
  ];
}

/** Gemini CLI reads only the files that its settings name. */
function forGemini(workspace: Workspace, agents: string, path: string): Connection[] {
  const isLinked = workspace.locate('GEMINI.md') === workspace.locate(agents);
  if (isLinked || leadsToNote(settingsText(workspace, 'GEMINI.md'))) return [];
  const keys = ['context', 'fileName'];
  const namesIn = (text: string): string[] => stringsAt(settingAt(parseSettings(text, path), keys), []);
  return [
    {
      path,
      purpose: `${agents} as its context`,
      isIn: (text) => namesIn(text).includes(agents),
      // The first name is the file that Gemini saves memories in.
      addTo: (text) =>
        withJsonValue(text, keys, [...(namesIn(text).length > 0 ? namesIn(text) : ['GEMINI.md']), agents]),
    },
  ];
}

/** Bylaw's note in AGENTS.md, and what leads each client to that file. */
export function instructionConnections(workspace: Workspace, clients: readonly Client[]): Connection[] {
  const agents = readFolder(workspace.root, '.').find(({ name }) => /^agents\.md$/i.test(name))?.name ?? 'AGENTS.md';
  return [
    noteIn(workspace.root, agents),
    ...clients.flatMap(({ name, file }) => {
      if (name === 'claude') return forClaude(workspace, agents);
      return name === 'gemini' && file ? forGemini(workspace, agents, file) : [];
    }),
  ];
}
