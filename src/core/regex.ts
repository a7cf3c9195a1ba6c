/**
 * Compiles a team's regular expression. Flags lead it as in `(?i)todo`, and Python's named groups work.
 * Compiling is safe anywhere. Matching can take for ever, so it belongs in an analyser.
 */
export function compileRegex(source: string): RegExp {
  const [prefix = '', flags = ''] = /^\(\?([ims]+)\)/.exec(source) ?? [];
  const body = source.slice(prefix.length).replaceAll('(?P<', '(?<');
  // The "u" flag refuses harmless escapes such as "\-", so it is set only where it is needed.
  const unicode = /\\[pPu]\{|[\u{10000}-\u{10ffff}]/u.test(body) ? 'u' : '';
  const anchored = body.replace(/\\./g, (token) => ({ '\\A': '(?<![^])', '\\Z': '(?![^])' })[token] ?? token);
  return new RegExp(anchored, [...new Set(`gm${flags}${unicode}`)].join(''));
}
