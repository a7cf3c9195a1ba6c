/** A tag on a line of its own takes that line along. */
const SECTION = /(?<=^|\n)\{\{([#^])(\w+)\}\}\n([\s\S]*?)\{\{\/\2\}\}\n?|\{\{([#^])(\w+)\}\}([\s\S]*?)\{\{\/\5\}\}/g;

function withSections(template: string, values: Record<string, string>): string {
  return template.replace(SECTION, (_section, ...groups: (string | undefined)[]) => {
    const [kind, name = '', body = ''] = groups.slice(groups[0] ? 0 : 3);
    return Boolean(values[name]) === (kind === '#') ? withSections(body, values) : '';
  });
}

/** Values go in last and in one pass, so braces in a user's code are never read as placeholders. */
export function fillTemplate(template: string, values: Record<string, string>): string {
  return withSections(template, values)
    .replace(/\{\{(\w+)\}\}/g, (_placeholder, name: string) => values[name] ?? '')
    .trim();
}
