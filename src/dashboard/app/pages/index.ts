import type { FunctionComponent } from 'preact';
import type { IconName } from '../parts/icon.tsx';
import type { Params } from '../route.ts';
import type { ProjectStatus } from '../shapes.ts';
import { Decisions } from './decisions.tsx';
import { Findings } from './findings.tsx';
import { Guide } from './guide.tsx';
import { Memory } from './memory.tsx';
import { Modules } from './modules.tsx';
import { Overview } from './overview.tsx';
import { Rules } from './rules.tsx';
import { Standards } from './standards.tsx';
import { Tasks } from './tasks.tsx';

interface Page {
  path: string;
  title: string;
  icon: IconName;
  View: FunctionComponent<{ params: Params }>;
  /** The number beside its name. */
  tally?(status: ProjectStatus): number;
}

export const PAGES: Page[] = [
  { path: '', title: 'Overview', icon: 'overview', View: Overview },
  { path: 'standards', title: 'Standards', icon: 'list', View: Standards },
  { path: 'decisions', title: 'Decisions', icon: 'record', View: Decisions, tally: ({ decisions }) => decisions.total },
  { path: 'rules', title: 'Rules', icon: 'shield', View: Rules, tally: ({ rules }) => rules.total + rules.broken },
  { path: 'modules', title: 'Modules', icon: 'graph', View: Modules },
  { path: 'findings', title: 'Findings', icon: 'alert', View: Findings, tally: ({ findings }) => findings.total },
  { path: 'guide', title: 'Guide', icon: 'book', View: Guide },
  { path: 'memory', title: 'Memory', icon: 'bookmark', View: Memory },
  { path: 'tasks', title: 'Tasks', icon: 'check', View: Tasks, tally: ({ tasks }) => tasks.open },
];
