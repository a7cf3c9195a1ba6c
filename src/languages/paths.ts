const TEST_PATH =
  /(^|\/)(tests?|__tests__|spec|e2e|[\w-]+_tests?)\/|(^|\/)(test_[^/]*|tests|conftest)\.\w+$|[._-](test|spec)\.\w+$/i;

/** Whether a project path holds tests, by the conventions of the common test runners. */
export function isTestFile(path: string): boolean {
  return TEST_PATH.test(path);
}

const SCRIPT_PATH =
  /(^|\/)(scripts?|tools|bin|deploy|docker([_-](assets|files|build|scripts))?|extras|contrib|hack|\.?ci|seeds?|seeders|migrations?|revisions|alembic|examples?|docs?|[\w-]*benchmarks?|(\w+_)?evals?|experiment(s|al)|testing|__mocks__|dev|\.(github|claude|cursor|agents|husky)|management\/commands)\/|^tasks\/|(^|\/)(seed|demo|populate|probe|health_?check|setup|manage|gulpfile|noxfile)[\w-]*\.\w+$|(^|\/)(cli|build|\w*migrat\w+)\.\w+$|\.config\.\w+$/i;

/** Whether a project path holds code that a developer or a build runs, and that serves no requests. */
export function isScriptFile(path: string): boolean {
  // In a web page's assets, `scripts` is the application itself. Under `src`, so are `tools` and `docs`,
  // and a controller for migration imports a user's data.
  return SCRIPT_PATH.test(
    path.replace(
      /(static|public|assets|js)\/scripts?\/|(?<=(src|app|api)\/.*)(tools|docs?|deploy)\/|(?<=(controllers|routes)\/)migration\//g,
      '',
    ),
  );
}

/** Whether a project path is input to tests. Such code is often wrong on purpose, and never runs as part of the program. */
export function isTestData(path: string): boolean {
  return (
    /(^|\/)(test[-_]?(data|files)|__fixtures__)\//.test(path) ||
    /(^|\/)(tests?|__tests__)\/(.*\/)?([\w-]*data|fixtures?|samples)\//i.test(path)
  );
}

/** Whether a project path holds settings for development or CI alone, whose passwords guard nothing. */
export function isDevelopmentFile(path: string): boolean {
  return /(^|[/._-])(ci|dev|devcontainer|development|local|localhost|testing|e2e|cypress|demo|sample)[/._-]/i.test(
    path,
  );
}
