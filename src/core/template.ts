/** Values go in last and in one pass, so braces in a user's code are never read as placeholders. */
export function fillTemplate(template: string, values: Record<string, string>): string {
  return template
    .replace(
      /\{\{([#^])(\w+)\}\}\n?([\s\S]*?)\{\{\/\2\}\}\n?/g,
      (_section, kind: string, name: string, body: string) => (Boolean(values[name]) === (kind === '#') ? body : ''),
    )
    .replace(/\{\{(\w+)\}\}/g, (_placeholder, name: string) => values[name] ?? '')
    .trim();
}
