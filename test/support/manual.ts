import { readdirSync, readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { packagePath } from '../../src/core/package.ts';

/** The pages that are written, not generated. */
export const PAGES = ['README.md', ...readdirSync(packagePath('docs')).map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith('.md'),
);

export const readPage = (page) => readFileSync(packagePath(page), 'utf8').replaceAll('\r\n', '\n');
export const tokensOf = (markdown) => new MarkdownIt().parse(markdown, {});
export const inlineTokensOf = (markdown) => tokensOf(markdown).flatMap(({ children }) => children ?? []);

/** The contents of the fenced blocks in these languages. */
export const blocksOf = (markdown, ...languages) =>
  tokensOf(markdown)
    .filter(({ type, info }) => type === 'fence' && languages.includes(info))
    .map(({ content }) => content);
