import { Catalog } from './catalog.ts';
import { decisions } from './decisions/index.ts';
import { delivery } from './delivery/index.ts';
import { experts } from './experts/index.ts';
import { gateway } from './gateway/index.ts';
import { insight } from './insight/index.ts';
import { knowledge } from './knowledge/index.ts';
import { memory } from './memory/index.ts';
import { practices } from './practices/index.ts';
import { workbench } from './workbench/index.ts';

export const catalog = new Catalog([
  practices,
  decisions,
  memory,
  knowledge,
  insight,
  experts,
  delivery,
  workbench,
  gateway,
]);
