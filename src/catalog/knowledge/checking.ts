import { openBase } from '../../features/knowledge/base.ts';
import { checkLinks as findBrokenLinks, linkReport } from '../../features/knowledge/links.ts';
import { validateSchemas as applySchemas, schemaReport } from '../../features/knowledge/validate.ts';
import { defineTool } from '../tool.ts';

export const validateSchemas = defineTool({
  name: 'validate_schemas',
  title: 'Validate the knowledge base',
  description: "Check the knowledge base's data against its JSON Schemas.",
  listed: 'with a knowledge base',
  input: {},
  output: schemaReport.shape,
  run: (_args, call) => applySchemas(openBase(call.workspace), call),
});

export const checkLinks = defineTool({
  name: 'check_links',
  title: "Check the knowledge base's links",
  description: 'Find ids and links in the knowledge base that lead nowhere.',
  listed: 'with a knowledge base',
  input: {},
  output: linkReport.shape,
  paged: 'broken_links',
  run: (_args, call) => findBrokenLinks(openBase(call.workspace), call),
});
