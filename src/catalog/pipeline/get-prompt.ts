import { BylawError } from '../../core/errors.ts';
import { readData } from '../../core/package.ts';
import { announce } from '../../core/requests.ts';
import { abbreviate } from '../../core/strings.ts';
import { didYouMean } from '../../core/suggest.ts';
import { fillTemplate } from '../../core/template.ts';
import type { Request } from '../call.ts';
import type { Prompt } from '../prompt.ts';
import { openCall } from './call-tool.ts';
import { maskerFor, maskingErrors } from './mask.ts';

function checkArguments(prompt: Prompt, args: Record<string, string>): void {
  const names = prompt.arguments.filter(({ unlisted }) => !unlisted).map(({ name }) => name);
  const usage = `${prompt.name} takes ${names.join(', ') || 'no arguments'}.`;
  const unknown = Object.keys(args).find((name) => !prompt.arguments.some((argument) => argument.name === name));
  if (unknown !== undefined) {
    const message = `${prompt.name} has no argument "${abbreviate(unknown)}".`;
    throw new BylawError('invalid_argument', message, [...didYouMean(unknown, names), usage]);
  }
  const missing = prompt.arguments.find(({ name, required }) => required && !args[name]?.trim());
  if (missing) throw new BylawError('invalid_argument', `${prompt.name} needs the argument ${missing.name}.`, [usage]);
}

export async function getPrompt(
  name: string,
  args: Record<string, string>,
  request: Request,
): Promise<{ description: string; text: string }> {
  const prompt = request.catalog.prompt(name);
  announce('prompt', name, Object.keys(args));
  checkArguments(prompt, args);
  // A form sends an empty string for each field that the person left blank.
  const given = Object.fromEntries(Object.entries(args).filter(([, value]) => value.trim() !== ''));
  const call = openCall(request, new Set());
  const mask = maskerFor([request.workspace], call);
  const values = await mask(await maskingErrors(mask, () => prompt.fill(given, call)));
  const template = `${readData(`prompts/${name}.md`).trimEnd()}\n${readData('prompts/ending.md')}`;
  return { description: prompt.description, text: fillTemplate(template, values) };
}

/** An unknown prompt or argument has none, as an unknown template has none. */
export async function argumentValues(name: string, argument: string, request: Request): Promise<string[]> {
  const prompt = request.catalog.prompts.find((candidate) => candidate.name === name);
  const declared = prompt?.arguments.find((candidate) => candidate.name === argument);
  return (await declared?.values?.(openCall(request, new Set()))) ?? [];
}
