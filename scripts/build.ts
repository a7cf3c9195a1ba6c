import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { build } from 'esbuild';

const manifest: { dependencies: Record<string, string> } = JSON.parse(readFileSync('package.json', 'utf8'));

const { outputFiles } = await build({
  entryPoints: ['src/bylaw.ts', 'src/analyser.ts'],
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  mainFields: ['module', 'main'],
  // Only packages with native code or wasm are installed with Bylaw. Everything else is bundled.
  external: Object.keys(manifest.dependencies),
  // Bundled CommonJS packages still call require() for Node's own modules.
  banner: {
    js: "import { createRequire as bundleRequire } from 'node:module';\nconst require = bundleRequire(import.meta.url);",
  },
  write: false,
  logLevel: 'warning',
});

// Cached results are keyed by this id, so any change to the code or its analysers retires them.
const buildId = createHash('sha256').update(JSON.stringify(manifest.dependencies));

rmSync('dist', { recursive: true, force: true });
for (const file of outputFiles) {
  mkdirSync(dirname(file.path), { recursive: true });
  writeFileSync(file.path, file.contents, { mode: file.path.endsWith('bylaw.js') ? 0o755 : 0o644 });
  buildId.update(file.contents);
}
writeFileSync('dist/build-id', buildId.digest('hex'));
