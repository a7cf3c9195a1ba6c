import { type BuildResult, build, type Plugin } from 'esbuild';

/** The pages share text helpers with the core, whose files also import Node's modules for other helpers. */
const dropUnusedNodeImports: Plugin = {
  name: 'drop-unused-node-imports',
  setup: (bundle) => bundle.onResolve({ filter: /^node:/ }, () => ({ external: true, sideEffects: false })),
};

/** The script, the styles and the icon that `src/dashboard/page.ts` puts in one page. */
export function buildDashboard(): Promise<BuildResult<{ write: false; metafile: true }>> {
  return build({
    entryPoints: ['src/dashboard/app/main.tsx', 'src/dashboard/app/icon.svg'],
    outdir: 'dist/dashboard',
    loader: { '.svg': 'copy' },
    bundle: true,
    minify: true,
    format: 'iife',
    target: ['chrome123', 'firefox120', 'safari17.5'],
    plugins: [dropUnusedNodeImports],
    write: false,
    metafile: true,
    logLevel: 'warning',
  });
}
