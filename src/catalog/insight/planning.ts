import type { Resource } from '../resource.ts';
import type { Tool } from '../tool.ts';
import { compareAdrProgress } from './compare-adr-progress.ts';
import { manageTodos } from './manage-todos.ts';
import { todoById, todoList } from './todo-resources.ts';

export const planningTools: Tool[] = [manageTodos, compareAdrProgress];

export const planningResources: Resource[] = [todoList, todoById];
