import type { Toolset } from '../catalog.ts';
import { findTools } from './find-tools.ts';
import { useTool, useWriteTool } from './use-tool.ts';

export const gateway: Toolset = {
  name: 'gateway',
  description: 'Find and run the tools that are not listed.',
  always: true,
  tools: [findTools, useTool, useWriteTool],
};
