import { execFileSync } from 'node:child_process';

/** Tests run the real command and real analyser processes, so they need a fresh bundle. */
export default function build() {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { stdio: 'inherit' });
}
