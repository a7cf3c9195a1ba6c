import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, build } from 'esbuild';
import { describeCatalog } from '../src/catalog/describe.ts';
import { LISTING_FILE } from '../src/catalog/listing.ts';
import { parseYaml } from '../src/core/documents/yaml.ts';
import { readData } from '../src/core/package.ts';
import { buildDashboard } from './build-dashboard.ts';
import { builtApart, requiredBuiltIns } from './build-plugins.ts';
import { licencesOf } from './licences.ts';

const manifest: { dependencies: Record<string, string> } = JSON.parse(readFileSync('package.json', 'utf8'));

const options = {
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  mainFields: ['module', 'main'],
  // The SDK's default validator is Ajv, which is slow to load. It ships a light one for other runtimes.
  alias: { '@modelcontextprotocol/server/_shims': './src/mcp/sdk-shims.ts' },
  // Only packages with native code or wasm are installed with Bylaw. Everything else is bundled.
  external: Object.keys(manifest.dependencies),
  // Bundled CommonJS packages still call require() for Node's own modules.
  banner: {
    js: "import { createRequire as bundleRequire } from 'node:module';\nconst require = bundleRequire(import.meta.url);",
  },
  // Less to parse and to keep in memory. Names stay, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  write: false,
  metafile: true,
  logLevel: 'warning',
} satisfies BuildOptions;

const main = await build({
  ...options,
  entryPoints: { alone: 'src/cli/alone.ts', analyser: 'src/analyser.ts', resident: 'src/cli/resident-main.ts' },
  splitting: true,
  outExtension: { '.js': '.mjs' },
  plugins: [requiredBuiltIns],
});

// Most hooks need no more than these, and one file of CommonJS starts sooner than many modules.
const PRELUDE = "'use strict';const moduleUrl = require('node:url').pathToFileURL(__filename);";
const oneFile = { ...options, format: 'cjs', define: { 'import.meta.url': 'moduleUrl' } } satisfies BuildOptions;
const entry = await build({
  ...oneFile,
  entryPoints: ['src/bylaw.ts'],
  banner: { js: PRELUDE },
  plugins: [requiredBuiltIns, builtApart],
});
const quickHook = await build({
  ...oneFile,
  entryPoints: ['src/cli/quick-hook.ts'],
  banner: { js: `(function (module, require, __filename) {${PRELUDE}` },
  footer: { js: '})' },
  supported: { 'dynamic-import': false },
  plugins: [requiredBuiltIns],
});

// The text reader needs them at once if at all, which only require() can do.
const charsets = await build({
  entryPoints: { 'iconv-lite': 'iconv-lite', jschardet: 'jschardet' },
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  minify: true,
  write: false,
  metafile: true,
});

const tables = readdirSync('data', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.yaml'))
  .sort()
  .map((path) => ({
    path: join('dist', 'data', `${path}.json`),
    contents: JSON.stringify(parseYaml(readData(path), path).value),
  }));

// Cached results are keyed by this id, so any change to the code, the data or the analysers retires them.
const buildId = createHash('sha256').update(JSON.stringify(manifest.dependencies));

const bundles = [entry, quickHook, main, charsets, await buildDashboard()];

rmSync('dist', { recursive: true, force: true });
for (const { path, contents } of [...bundles.flatMap(({ outputFiles }) => outputFiles), ...tables]) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents, { mode: path.endsWith('bylaw.js') ? 0o755 : 0o644 });
  buildId.update(contents);
}
// Most installs never load it, so it lies packed.
const runtime = readFileSync('node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.wasm');
writeFileSync('dist/onnxruntime.wasm.gz', gzipSync(runtime, { level: 3 }));
// V8 would cache only the outermost function, and each hook would compile the rest again.
setFlagsFromString('--no-lazy');
const compiled = new Script(readFileSync('dist/quick-hook.js', 'utf8'));
setFlagsFromString('--lazy');
writeFileSync('dist/quick-hook.js.v8', compiled.createCachedData());
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
writeFileSync('dist/LICENCES.txt', licencesOf(bundles.map(({ metafile }) => metafile)));
// The catalog reads its prompts from the tables that were just written.
const { catalog } = await import('../src/catalog/index.ts');
writeFileSync(LISTING_FILE, JSON.stringify(describeCatalog(catalog)));
writeFileSync('dist/build-id', buildId.digest('hex'));
