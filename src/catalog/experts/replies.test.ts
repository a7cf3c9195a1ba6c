import { expect, test } from 'vitest';
import { CART, serveModel } from '../../../test/support/model.ts';
import { createProject } from '../../../test/support/project.ts';

// The pipeline parses each result with the tool's output schema, so a result that breaks it fails the call.
const project = createProject({}, { readOnly: true });
async function reviewOf(reply) {
  await serveModel([reply]);
  const result = await project.call('ask_bob', { code: CART });
  expect(JSON.stringify(result)).not.toMatch(/\[object|undefined|<\/?think>/);
  return { ...result, advice: result.suggestions.filter((suggestion) => !suggestion.includes('1.0825')) };
}

const REVIEW = 'The tax is hidden in checkout.';
const ADVICE = 'Validate the item in addItem.';
const GOOD = { review: REVIEW, suggestions: [ADVICE], rating: 2 };
const TEXT = JSON.stringify(GOOD);

test('objects in place of strings become prose with nothing lost', async () => {
  const result = await reviewOf({
    review: {
      cleanCodePrinciples: { meaningfulNames: 'Names are clear', smallFunctions: true },
      summary: 'It needs a better separation of concerns.',
    },
    suggestions: [
      { method: 'calculateTotal', improvement: 'Name it after the action being performed.' },
      { method: 'checkout', improvement: 'Extract the tax to make code more readable.', priority: 'high' },
      { method: 'addItem', improvement: 'Validate what is being added to the cart.' },
    ],
    rating: 3,
  });
  expect(result).toMatchObject({ source: 'model', model: 'tiny:latest', rating: 3 });
  expect(result.review.split('\n')).toEqual([
    'Clean code principles:',
    '  Meaningful names: Names are clear.',
    '  Small functions: true.',
    'Summary: It needs a better separation of concerns.',
  ]);
  expect(result.advice).toEqual([
    'calculateTotal, line 8: Name it after the action being performed.',
    'checkout, line 11: Extract the tax to make code more readable. Priority: high.',
    'addItem, line 5: Validate what is being added to the cart.',
  ]);
  expect(result.notice).toBeUndefined();
});

test.each([
  ['a fence', `\`\`\`json\n${TEXT}\n\`\`\``],
  ['a bare fence', `\`\`\`\n${TEXT}\n\`\`\``],
  ['prose around it', `Sure! For { this } code:\n${TEXT}\nI hope that {helps}.`],
  ['thinking', `<think>Perhaps {"rating": 5}?</think>\n${TEXT}`],
  ['thinking that was never opened', `Let me see {"rating": 5}.</think>${TEXT}`],
  ['a BOM', `\ufeff${TEXT}`],
  ['trailing commas', TEXT.replace('"]', '",]').replace('2}', '2,}')],
  ['single quotes', TEXT.replaceAll('"', "'")],
  ['bare keys', TEXT.replace(/"(\w+)":/g, '$1:')],
  ['a comment', TEXT.replace('"rating"', '// out of five\n"rating"')],
  ['no closing brace', TEXT.slice(0, -1)],
  ['JSON inside a string', JSON.stringify(TEXT)],
  ['two objects', `${TEXT}\n${TEXT}`],
  ['a wrapper', { response: GOOD }],
  ['a wrapper named review', { review: GOOD }],
  ['a list around it', [GOOD]],
  ['other keys', { Summary: REVIEW, Recommendations: [ADVICE], overall_score: 2 }],
  ['the review as a list', { ...GOOD, review: [REVIEW] }],
  ['one suggestion as text', { ...GOOD, suggestions: `- ${ADVICE}` }],
  ['one suggestion as an object', { ...GOOD, suggestions: { text: ADVICE } }],
  ['numbered suggestions', { ...GOOD, suggestions: { 1: ADVICE } }],
  ['empty and repeated suggestions', { ...GOOD, suggestions: [null, '', {}, 7, [ADVICE], ADVICE] }],
  ['Markdown', `${REVIEW}\n\n**Suggestions:**\n1. ${ADVICE}\n\n**Rating:** 2/5`],
])('a reply with %s gives the same review', async (_, reply) => {
  expect(await reviewOf(reply)).toMatchObject({ source: 'model', review: REVIEW, advice: [ADVICE], rating: 2 });
});

test.each(['2', '2/5', '4 out of 10', 2.4, 'two stars', '★★☆☆☆', { score: 2 }])(
  'the rating %j is 2',
  async (rating) => {
    expect((await reviewOf({ ...GOOD, rating })).rating).toBe(2);
  },
);

test.each([undefined, null, 0, -3, 9, 'good', true])('for the rating %j, the measured one is given', async (rating) => {
  const result = await reviewOf({ ...GOOD, rating });
  expect(result).toMatchObject({
    source: 'model',
    rating: result.measuredRating,
    notice: expect.stringContaining('no usable rating'),
  });
});

test.each([
  '',
  'null',
  '{}',
  '[1, 2]',
  '{"review": "", "suggestions": [], "rating": 5}',
  '{"error": "overloaded"}',
  'I cannot help with that.',
  '<think>Hmm, calculateTotal',
  CART,
  '{"a":'.repeat(5000),
  JSON.stringify({ review: 'the code is '.repeat(40), rating: 5 }),
])('nonsense gives the measured review and says so: %#', async (reply) => {
  const result = await reviewOf(reply);
  expect(result).toMatchObject({ source: 'static', notice: expect.stringContaining('was not a review') });
  expect(result.model).toBeUndefined();
});

test('what cites a line or name that the code lacks is dropped, and what proposes one is kept', async () => {
  const kept = [
    'Extract `applyTax` from `checkout`. Then test applyTax alone.',
    'Rename addItem to appendItem.',
    'Introduce a constant such as TAX_RATE on line 12.',
    'Port it to TypeScript, and keep camelCase.',
  ];
  const invented = [
    { function: 'processPayment', advice: 'Split it.' },
    { function: 'checkout', line: 90, advice: 'Simplify it.' },
    'Remove the loop on lines 12-40.',
    'Rename `tmpVal` to `total`.',
    'Add validation to processPayment.',
    'refund() does too much.',
    'The PaymentGateway class is too large.',
  ];
  const result = await reviewOf({
    ...GOOD,
    review: `${REVIEW} Line 300 is slow.`,
    suggestions: [...invented, ...kept],
  });
  expect(result).toMatchObject({ review: REVIEW, advice: kept, notice: expect.stringContaining('Dropped 8 remarks') });
});
