import { testedPackages } from '../inventory/packages.ts';
import type { Command } from './command.ts';
import { commandFor, type ProjectCommands } from './find.ts';

/** The test commands that together cover every package, and the packages with tests that none covers. */
export function testSuites(project: ProjectCommands): { suites: Command[]; uncovered: string[] } {
  const tested = testedPackages(project.survey.packages);
  const serving = tested.map(
    ({ tests: [test = ''] }) => commandFor(project, 'test', test) ?? commandFor(project, 'e2e', test),
  );
  const all = project.commands.filter(({ purpose }) => purpose === 'test');
  // The root's script, where the root has no tests, mostly calls the others again.
  const repeats = ({ owner, tools }: Command): boolean =>
    (owner?.folder ?? '.') === '.' &&
    !tools.some((tool) => owner && tool.cwd === '.') &&
    all.some(
      (other) => other.owner && other.owner.folder !== '.' && (!owner || other.owner.toolchain === owner.toolchain),
    );
  return {
    suites: [
      ...new Set([...all.filter((command) => !repeats(command)), ...serving.flatMap((command) => command ?? [])]),
    ],
    uncovered: tested.filter((_, index) => !serving[index]).map(({ folder }) => folder),
  };
}
