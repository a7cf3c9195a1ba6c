import { reviewStatements } from '../../features/compliance/statements.ts';
import type { Resource } from '../resource.ts';

export const statements: Resource = {
  uri: 'adr://statements',
  name: 'Statements',
  description: 'Each thing that the instruction files and the decisions demand, as kept, broken or unchecked.',
  sources: ['decisions', 'files'],
  list: 'statements',
  read: (_variables, call) => reviewStatements(call.workspace, call),
};
