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
    build.onLoad({ filter: /./, namespace: 'built-in' }, async ({ path }) => {
      const names = Object.keys(await import(path)).filter((name) => name !== 'default');
      // Marked as pure, so that the bundle keeps only those that are used.
      const load = (member: string): string => `/* @__PURE__ */ (() => require('${path}')${member})()`;
      const exports = names.map((name) => `const _${name} = ${load(`.${name}`)}; export { _${name} as ${name} };`);
      return { contents: [...exports, `export default ${load('')};`].join('\n') };
    });
  },
};

const STAND_INS: Record<string, string> = {
  './alone.ts': "export const runAlone = async (...args) => (await import('./alone.mjs')).runAlone(...args);",
  // V8 takes the compiled form if it is the version that ran the build, and otherwise compiles the text.
  './quick-hook.ts': `
    const { readFileSync } = require('node:fs');
    const filename = require('node:path').join(__dirname, 'quick-hook.js');
    const cachedData = readFileSync(filename + '.v8');
    const script = new (require('node:vm').Script)(readFileSync(filename, 'utf8'), { filename, cachedData });
    script.runInThisContext()(module, process.getBuiltinModule, filename);`,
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
