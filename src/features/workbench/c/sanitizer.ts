import * as z from 'zod';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { type Frame, frameAt, frameSchema, fromRoot, ownPart } from '../frames.ts';

export const reportSchema = z.object({
  kind: z.string().describe("The sanitizer's name for the fault, such as heap-buffer-overflow, SEGV or memory-leak."),
  message: z.string(),
  file: z.string().optional(),
  line: z.int().optional(),
  frames: z.array(frameSchema),
  allocatedAt: frameSchema.optional(),
  freedAt: frameSchema.optional(),
});

export type Report = z.infer<typeof reportSchema>;

/** A null pointer is left to fault, so that it is the same SIGSEGV with and without sanitizers. */
export const SANITIZERS = ['-fsanitize=address,undefined', '-fno-sanitize=null', '-fno-omit-frame-pointer'];
const MOST_FRAMES = 32;
const FATAL = /(?:==\d+==\s*ERROR|WARNING): (Address|Leak|Thread|Memory|UndefinedBehavior)Sanitizer: (.*)/;
const UNDEFINED = /^(.{1,1000}?):(\d+)(?::\d+)?: runtime error: (.*)/m;
const FRAME = /^ +#(\d+) (?:0x[\da-f]+ +)?(?:in )?(\S+)(?: (.+?):(\d+))?/;
const DETAIL =
  /^(?:READ|WRITE) of size \d+|(?<= is located )\d+ bytes .*|(?<=^==\d+==)(?:Hint: |The signal is ).*|(?<=^SUMMARY: \w+: ).* leaked .*/gm;

/** Under a debugger a fault must stop the program where it is, and leak detection cannot work. */
export function sanitizerEnvironment(isDebugged: boolean): NodeJS.ProcessEnv {
  const shared = `color=never:allow_addr2line=1:abort_on_error=${Number(isDebugged)}`;
  return {
    ASAN_OPTIONS: `${shared}:print_legend=0:detect_stack_use_after_return=1${isDebugged ? ':detect_leaks=0' : ''}`,
    UBSAN_OPTIONS: `${shared}:print_stacktrace=1:print_summary=1:report_error_type=1:halt_on_error=${Number(isDebugged)}`,
  };
}

/** Each stack of a report, with the line above it, which says what it is the stack of. */
function stacksIn(text: string, workspace: Workspace): { heading: string; frames: Frame[] }[] {
  const stacks: { heading: string; frames: Frame[] }[] = [];
  const lines = text.split('\n');
  for (const [index, line] of lines.entries()) {
    const [, depth, name = '', file, number] = FRAME.exec(line.slice(0, 2000)) ?? [];
    if (depth === '0') stacks.push({ heading: lines[index - 1] ?? '', frames: [] });
    if (depth) stacks.at(-1)?.frames.push(frameAt(workspace, name.startsWith('(') ? '??' : name, file, number));
  }
  return stacks.map(({ heading, frames }) => ({ heading, frames: ownPart(frames).slice(0, MOST_FRAMES) }));
}

function summaryKind(text: string): string | undefined {
  return /^SUMMARY: \w+: (data race|[A-Za-z][\w-]*)/m.exec(text)?.[1]?.replace(' ', '-');
}

function fatalReport(text: string, tool: string, headline: string, workspace: Workspace): Report {
  const stacks = stacksIn(text, workspace);
  const frames = stacks[0]?.frames ?? [];
  const topOf = (heading: RegExp): Frame | undefined => stacks.find((stack) => heading.test(stack.heading))?.frames[0];
  const details = [
    headline.replace(/ (?:on (?:unknown )?(?:address )?0x|\(p[ci]).*/, ''),
    ...(text.match(DETAIL) ?? []),
  ];
  return {
    kind: tool === 'Leak' ? 'memory-leak' : (summaryKind(text) ?? headline.replace(/ .*/, '')),
    message: details.map((detail) => detail.replace(/ \[0x.*|\.$/, '').replaceAll(`${workspace.root}/`, '')).join('; '),
    file: frames[0]?.file,
    line: frames[0]?.line,
    frames,
    allocatedAt: topOf(/allocated (by|from)/),
    freedAt: topOf(/^freed by/),
  };
}

function undefinedBehaviour(stderr: string, workspace: Workspace): Report | undefined {
  const match = stderr.includes(': runtime error: ') ? UNDEFINED.exec(stderr) : null;
  if (!match) return undefined;
  const text = stderr.slice(match.index);
  const frames = stacksIn(text, workspace)[0]?.frames ?? [];
  // What the program had printed without ending its line stands before the file's name.
  const { file, line } = frames[0]?.file ? frames[0] : frameAt(workspace, '', match[1], match[2]);
  return { kind: summaryKind(text) ?? 'undefined-behavior', message: match[3] ?? '', file, line, frames };
}

/** The fault that ended the program, or else the first undefined behaviour, or else its leaks. */
export function parseSanitizerReport(printed: string, workspace: Workspace, cwd = '.'): Report | undefined {
  const stderr = fromRoot(printed, workspace, cwd);
  const match = FATAL.exec(stderr);
  const [, tool = '', headline = ''] = match ?? [];
  const fatal = match ? fatalReport(stderr.slice(match.index), tool, headline, workspace) : undefined;
  return fatal && tool !== 'Leak' ? fatal : (undefinedBehaviour(stderr, workspace) ?? fatal);
}
