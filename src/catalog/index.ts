import { Catalog } from './catalog.ts';
import { gateway } from './gateway/index.ts';
import { memory } from './memory/index.ts';
import { workbench } from './workbench/index.ts';

export const catalog = new Catalog([memory, workbench, gateway]);
