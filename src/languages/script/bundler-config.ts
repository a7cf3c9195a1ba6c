import type { Fact } from '../facts/fact.ts';

/** What a bundler's or a framework's config says in literals. Paths are project paths. */
export interface BundlerConfig {
  /** A name stands for a path, and so does whatever lies below it, unless the alias is `exact`. */
  aliases: { name: string; paths: string[]; exact?: boolean }[];
  /** Vite's `root`, Nuxt's `srcDir`, SvelteKit's `files.lib`, and webpack's `resolve.modules`. */
  folders: Partial<Record<'root' | 'srcDir' | 'lib' | 'modules', string[]>>;
}

export const BUNDLER_CONFIG =
  /^((electron\.)?vite|nuxt|svelte|astro|vue|next|craco|rspack|rsbuild|rollup|babel)\.config\.[cm]?[jt]s$|^webpack(\.[\w-]+)*\.[cm]?[jt]s$/;

export const bundlerConfigFact: Fact<null, BundlerConfig> = {
  name: 'bundler-config',
  extract: async (file) => (await import('./read-bundler-config.ts')).readBundlerConfig(file),
};
