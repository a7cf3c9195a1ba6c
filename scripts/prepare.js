// Builds the package wherever npm prepares it. Plain JavaScript, because the build tools may not be there yet.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** @param {string[]} args */
function node(args) {
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', process.stderr, process.stderr] });
  if (status !== 0) process.exit(status ?? 1);
}

const { npm_execpath: npm = '', npm_config_global: global, npm_config_install_links: copies } = process.env;

// In a global install from git, npm passes --global on to the step that should fetch the build tools, so it fetches none.
if (!existsSync('node_modules/tsx')) {
  if (global === 'true' && copies !== 'true') {
    process.stderr.write(
      'Add --install-links to this command. Without it, npm installs only a link to its own temporary clone.\n',
    );
    process.exit(1);
  }
  node([
    npm,
    'ci',
    '--global=false',
    '--install-links=false',
    '--prefix=.',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
  ]);
}
node(['--import', 'tsx', 'scripts/build.ts']);
