/** A record as adr-tools writes it. */
export function record(
  title,
  { status = 'Accepted', decision = 'We do so.', context = 'It came up.', rules = '' } = {},
) {
  const block = rules && `\n\`\`\`bylaw\n${rules}\n\`\`\`\n`;
  return `# ${title}\n\nDate: 2024-01-05\n\n## Status\n\n${status}\n\n## Context\n\n${context}\n\n## Decision\n\n${decision}\n${block}\n## Consequences\n\nSome.\n`;
}

export function decisionData(fields = {}) {
  return {
    title: 'Use PostgreSQL',
    context: 'Orders need transactions.',
    decision: 'We use it.',
    consequences: 'One more server.',
    ...fields,
  };
}
