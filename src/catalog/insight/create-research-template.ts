import * as z from 'zod';
import { wholeProject } from '../../features/compliance/bylaws.ts';
import { createNote } from '../../features/research/new-note.ts';
import { loadNotes, researchFolder } from '../../features/research/notes.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';

export const createResearchTemplate = defineTool({
  name: 'create_research_template',
  title: 'Start a research note',
  description:
    'Write an empty research note into docs/research, with links to what the project already says on its subject.',
  input: { title: nonBlank.max(200), category: nonBlank.max(100).default('general') },
  unlisted: { researchPath: z.string().optional() },
  paths: ['researchPath'],
  output: {
    path: z.string(),
    uri: z.string().optional().describe('Only inside the research folder.'),
    content: z.string(),
  },
  effects: ['write'],
  async run({ title, category, researchPath }, call) {
    const { workspace } = call;
    const folder = researchPath ?? (await researchFolder(workspace, call));
    const path = await createNote(await wholeProject(workspace, call), folder, title, category);
    const uri = (await loadNotes(workspace, call)).find((note) => note.path === path)?.uri;
    return { path, uri, content: workspace.read(path).text };
  },
});
