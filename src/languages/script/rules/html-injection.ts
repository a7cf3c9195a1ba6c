import { abbreviate } from '../../../core/strings.ts';
import type { Node } from '../../../core/syntax/tree.ts';
import type { ParsedFile } from '../../language.ts';
import type { Hit, TreeRule } from '../../tree-rule.ts';
import { nodesWith } from '../../tree-rule.ts';
import { isChecked } from '../control.ts';
import {
  argumentsOf,
  bindingOf,
  builtText,
  calleeName,
  comesFromCaller,
  comesFromRequest,
  FUNCTIONS,
  isEscaped,
  quote,
} from '../expressions.ts';

/** What people write, unlike a size, a count or an id. */
const FREE_TEXT = /(name|title|message|text|description|query|comment|(?<!text)content|body|input|term|email|search)$/i;

/** Markup that a server builds from the request and sends back. */
function* inResponses(file: ParsedFile): Generator<Hit> {
  for (const call of nodesWith(file, ['call_expression'], /\b(res|response|reply)\b.*\.(send|end|write)\(/)) {
    const [body] = /^(send|end|write)$/.test(calleeName(call)) ? argumentsOf(call) : [];
    const { text = '', holes = [] } = body ? builtText(body) : {};
    const hole = holes.find(({ value }) => comesFromRequest(value) && !isEscaped(value) && !isChecked(value, call));
    if (!hole || !/<[a-z!]/i.test(text)) continue;
    yield {
      at: call,
      issue: `${quote(hole.value)} comes from the request and goes into the HTML response unescaped, so any markup in it runs.`,
      advice: 'Escape the value for HTML, or render a template that does.',
    };
  }
}

/** A callback's parameter holds what a promise gave, such as markup that the application's own server rendered. */
function isFetched(value: Node): boolean {
  const binding = value.is('identifier') ? bindingOf(value) : undefined;
  const call = binding?.parent?.parent;
  return call?.is('call_expression') === true && calleeName(call) === 'then' && /\.text\(\)/.test(call.text);
}

function isParameter(value: Node): boolean {
  const [name] = value.find('identifier');
  return (
    name !== undefined && !/config|options|settings/i.test(name.text) && bindingOf(name)?.is(...FUNCTIONS) === true
  );
}

/** The address or a field of a form. In Vue, `value` is any reactive variable's. */
function isTyped(file: ParsedFile, { text }: Node): boolean {
  return /\blocation\./.test(text) || (text.endsWith('.value') && !/from ['"]vue['"]/.test(file.text));
}

export const htmlInjection: TreeRule<ParsedFile> = {
  name: 'html-injection',
  *check(file) {
    yield* inResponses(file);
    for (const assignment of nodesWith(
      file,
      ['assignment_expression', 'augmented_assignment_expression'],
      /\.(inner|outer)HTML\b/,
    )) {
      const [target, value] = [assignment.field('left')?.field('property'), assignment.field('right')];
      if (!target || !value || !/^(inner|outer)HTML$/.test(target.text)) continue;
      // A value that is named as markup, or rendered by a function, is meant to be HTML.
      const { text, holes } = builtText(value);
      const hole = holes.find(
        (found) =>
          !/html|markup|svg|template|render/i.test(found.value.text) &&
          !isEscaped(found.value) &&
          !isFetched(found.value) &&
          !found.value.text.includes(' ? ') &&
          (comesFromCaller(found.value) || isTyped(file, found.value)),
      );
      if (hole)
        yield {
          at: assignment,
          // A value that is assigned whole is as likely to be markup as text, and one from settings is the program's own.
          severity:
            (text.includes('<') && (file.isPasted || (isParameter(hole.value) && FREE_TEXT.test(hole.value.text)))) ||
            isTyped(file, hole.value)
              ? undefined
              : 'nice-to-have',
          issue: `\`${abbreviate(hole.value.text, 40)}\` goes into \`${target.text}\` unescaped, so any markup in it runs.`,
        };
    }
  },
};
