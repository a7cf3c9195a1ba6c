import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { packagePath } from '../core/package.ts';
import { SNAPSHOT_ID, type Snapshot } from './feeds.ts';

/** How every page starts, and so how an export knows a file of its own. */
export const PAGE_START = '<!doctype html>\n<!-- bylaw ui -->';

const asset = (name: string): string => readFileSync(packagePath('dist', 'dashboard', name), 'utf8');

const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** Without a "<", no text of the project can end the element that holds it. */
const embed = (snapshot: Snapshot): string =>
  `<script type="application/json" id="${SNAPSHOT_ID}">${JSON.stringify(snapshot).replaceAll('<', '\\u003c')}</script>`;

/** The whole dashboard as one file. Its policy names the script and the styles by hash, so it holds at any address. */
export function renderPage(snapshot?: Snapshot): { html: string; policy: string } {
  const [script, styles] = [asset('main.js'), asset('main.css')];
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(styles)}`,
    'img-src data:',
    ...(snapshot ? [] : ["connect-src 'self'"]),
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ].join('; ');
  const html = `${PAGE_START}
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>Bylaw</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(asset('icon.svg'))}">
<style>${styles}</style>
</head>
<body>
<noscript>The dashboard needs JavaScript.</noscript>
<div id="app"></div>
${snapshot ? embed(snapshot) : ''}
<script>${script}</script>
</body>
</html>
`;
  return { html, policy };
}
