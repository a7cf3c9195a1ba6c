import type { Resource } from '../resource.ts';
import type { Tool } from '../tool.ts';
import { compareAdrProgress } from './compare-adr-progress.ts';
import { getDevelopmentGuidance, getWorkflowGuidance } from './guidance.ts';
import { interactiveAdrPlanning } from './interactive-adr-planning.ts';
import { manageTodos } from './manage-todos.ts';
import { mcpPlanning } from './mcp-planning.ts';
import { todoById, todoList } from './todo-resources.ts';

export const planningTools: Tool[] = [
  manageTodos,
  compareAdrProgress,
  mcpPlanning,
  interactiveAdrPlanning,
  getWorkflowGuidance,
  getDevelopmentGuidance,
];

export const planningResources: Resource[] = [todoList, todoById];
