import { stringify } from 'yaml';
import { isRecord } from '../../core/documents/document.ts';
import { readData } from '../../core/package.ts';
import { codeBlock, uriPart } from '../../core/strings.ts';
import type { Call } from '../call.ts';
import { shorten } from '../pipeline/budget.ts';
import { answerOf } from '../pipeline/call-tool.ts';
import { readResource } from '../pipeline/resources/read.ts';

/** Live data for a prompt. In a URI or a tool's argument, `{name}` stands for the prompt's argument of that name. */
export interface Datum {
  tool?: string;
  arguments?: Record<string, unknown>;
  resource?: string;
  /** Texts in `data/` that something else shows too. */
  files?: string[];
  /** It is fetched only if the prompt was given this argument, or with `!name` only if it was not. */
  when?: string;
  /** The fields to show, each with the fields of its items to keep, if not all. */
  show?: Record<string, string[] | null>;
}

type Arguments = Readonly<Record<string, string | undefined>>;
type Fields = Record<string, unknown>;

/** A prompt holds a few of these, and should leave most of a context for the work. */
const MOST_CHARACTERS = 6000;
const PLACEHOLDER = /\{(\w+)\}/g;

function fetch({ tool, arguments: template = {}, resource = '' }: Datum, args: Arguments, call: Call): Promise<Fields> {
  if (tool === undefined) {
    const uri = resource.replace(PLACEHOLDER, (_all, name: string) => uriPart(args[name] ?? ''));
    return readResource(uri, { ...call, budget: Infinity }).then(({ text }) => JSON.parse(text));
  }
  const filled = JSON.parse(JSON.stringify(template), (_key, value: unknown) => {
    const name = typeof value === 'string' ? /^\{(\w+)\}$/.exec(value)?.[1] : undefined;
    return name === undefined ? value : args[name];
  });
  return answerOf(call.catalog.tool(tool), filled, call);
}

function pick(value: unknown, names: readonly string[] | null): unknown {
  if (names === null) return value;
  if (Array.isArray(value)) return value.map((item) => pick(item, names));
  if (!isRecord(value)) return value;
  const isTelling = (name: string): boolean => JSON.stringify(value[name] ?? []) !== '[]';
  return Object.fromEntries(names.filter(isTelling).map((name) => [name, value[name]]));
}

/** The data as YAML in a code block, so that a project's text stays text. It says what it leaves out. */
export async function showDatum(datum: Datum, args: Arguments, call: Call): Promise<string> {
  const { when, show, tool, resource } = datum;
  if (when && (args[when.replace('!', '')] === undefined) !== when.startsWith('!')) return '';
  if (datum.files) return datum.files.map(readData).join('').trimEnd();
  const whole = await fetch(datum, args, call);
  const fields = show
    ? Object.entries({ ...show, warnings: null }).map(([name, kept]) => [name, pick(whole[name], kept)])
    : undefined;
  const { kept, omitted } = shorten(fields ? Object.fromEntries(fields) : whole, MOST_CHARACTERS);
  const cuts = omitted.map(({ field, kept: count, total }) => `${count} of ${total} in ${field}`);
  const block = codeBlock(stringify(kept, { lineWidth: 0, aliasDuplicateObjects: false }), 'yaml');
  return cuts.length > 0
    ? `${block}\nThis is shortened to ${cuts.join(', ')}. ${tool ?? resource} has all of it.`
    : block;
}
