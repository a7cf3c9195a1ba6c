import type { Toolset } from '../catalog.ts';
import { planningResources, planningTools } from './planning.ts';
import { requestActionConfirmation } from './request-action-confirmation.ts';

export const insight: Toolset = {
  name: 'insight',
  description: 'Understand a project, and plan the work on it.',
  tools: [requestActionConfirmation, ...planningTools],
  resources: [...planningResources],
};
