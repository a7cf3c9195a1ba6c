import type { Resource } from '../resource.ts';
import type { Tool } from '../tool.ts';
import { compareAdrProgress } from './compare-adr-progress.ts';
import { manageTodos } from './manage-todos.ts';
import { mcpPlanning } from './mcp-planning.ts';
import { todoById, todoList } from './todo-resources.ts';

export const planningTools: Tool[] = [manageTodos, compareAdrProgress, mcpPlanning];

export const planningResources: Resource[] = [todoList, todoById];
