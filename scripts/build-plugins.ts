import type { Plugin } from 'esbuild';

/**
 * Importing one of Node's modules reads every export of it, which loads web streams, web crypto and more that Bylaw
 * never uses. Requiring it does not, and so takes a good part off the start of each hook.
 */
export const requiredBuiltIns: Plugin = {
  name: 'required-built-ins',
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'built-in', sideEffects: false } : { path, external: true },
    );
    build.onLoad({ filter: /./, namespace: 'built-in' }, ({ path }) => ({
      contents: `module.exports = require(${JSON.stringify(path)});`,
    }));
  },
};

const STAND_INS: Record<string, string> = {
  './alone.ts': "export const runAlone = async (...args) => (await import('./alone.mjs')).runAlone(...args);",
  './quick-hook.ts': "module.exports = require('./quick-hook.js');",
};

/** Keeps what the entry point loads on demand out of its file, and leads to the files that are built of those. */
export const builtApart: Plugin = {
  name: 'built-apart',
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ path, namespace }) => {
      if (namespace === 'apart') return { path, external: true };
      return path in STAND_INS ? { path, namespace: 'apart' } : undefined;
    });
    build.onLoad({ filter: /./, namespace: 'apart' }, ({ path }) => ({ contents: STAND_INS[path] }));
  },
};
