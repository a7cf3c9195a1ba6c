import type { Resource } from '../resource.ts';
import type { Tool } from '../tool.ts';
import { todoById, todoList } from './todo-resources.ts';

export const planningTools: Tool[] = [];

export const planningResources: Resource[] = [todoList, todoById];
