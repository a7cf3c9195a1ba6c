import { rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { SHOP, STUDIO } from '../../../test/support/analysis.ts';
import { createProject } from '../../../test/support/project.ts';

const analyse = (files, args = {}) => createProject(files).call('analyze_project_ecosystem', args);
const names = (list) => list.map(({ name }) => name);
const dependencies = ({ modules }) => Object.fromEntries(modules.map(({ id, dependsOn }) => [id, dependsOn]));

describe('analyze_project_ecosystem', () => {
  it('describes a layered Python service', async () => {
    const result = await analyse(SHOP);
    expect(result.languages).toEqual([{ name: 'Python', files: 6, lines: 17, percent: 100 }]);
    expect(names(result.technologies)).toEqual(['Python', 'PostgreSQL', 'FastAPI']);
    expect(result.technologies[2]).toMatchObject({
      version: '>=0.110',
      evidence: [{ file: 'pyproject.toml', line: 4 }],
    });
    expect(names(result.patterns)).toEqual(['layered', 'http-api']);
    expect(result.patterns[0].exceptions).toEqual([{ file: 'shop/db/audit.py', line: 1, text: 'db imports api' }]);
    expect(dependencies(result)).toMatchObject({ 'shop/api': ['shop/services'], tests: ['shop/services'] });
    expect(result.cycles).toEqual([['shop/api', 'shop/services', 'shop/db']]);
  });

  it('describes a TypeScript monorepo, with imports between its packages', async () => {
    const result = await analyse(STUDIO);
    expect(names(result.languages)).toEqual(['TypeScript']);
    expect(names(result.patterns)).toEqual(['monorepo', 'component-ui']);
    expect(result.packages).toMatchObject([
      { path: 'packages/ui', files: 2, dependencies: ['react'] },
      { path: 'packages/web', files: 1 },
    ]);
    expect(dependencies(result)['packages/web/src']).toEqual(['packages/ui/src']);
    expect(result.cycles).toEqual([]);
  });

  it('keeps to includePatterns', async () => {
    const result = await analyse(STUDIO, { includePatterns: ['packages/web'], analysisDepth: 'basic' });
    expect(Object.keys(dependencies(result))).toEqual(['packages/web/src']);
    expect(names(result.technologies)).not.toContain('React');
    expect(result.ignoredArguments).toEqual(['analysisDepth']);
  });

  it('gives empty lists for an empty project', async () => {
    const { mermaid, ...lists } = await analyse({});
    expect([mermaid, ...Object.values(lists).flat()]).toEqual(['']);
  });

  it('takes nothing from comments, strings or the input of tests', async () => {
    const result = await analyse({
      'app.py': '# class UserRepository:\nHELP = "use Depends(x)"\n',
      'tests/fixtures/package.json': '{"dependencies":{"express":"4"}}',
    });
    expect([names(result.patterns), names(result.technologies)]).toEqual([[], ['Python']]);
  });

  it('finds services by their own frameworks and container files', async () => {
    const service = (name) => ({
      [`${name}/requirements.txt`]: 'flask\n',
      [`${name}/Dockerfile`]: 'FROM python:3.12\n',
      [`${name}/main.py`]: 'import flask\n',
    });
    expect(names((await analyse({ ...service('cart'), ...service('mail') })).patterns)).toContain('microservices');
    expect(names((await analyse(service('cart'))).patterns)).toEqual([]);
  });

  it('ranks hotspots by churn and complexity, through a rename', async () => {
    const branching = (count, turn) =>
      `def pick(x):\n${Array.from({ length: count }, (_, n) => `    if x == ${n}:\n        return ${n}\n`).join('')}    return ${turn}\n`;
    const project = createProject({ 'still.py': branching(20, 0) });
    for (const turn of [1, 2, 3]) {
      project.write({ 'old.py': branching(6, turn), 'plain.py': branching(1, turn), 'names.py': `TURN = ${turn}\n` });
      project.write({ 'api_pb2.py': branching(30, turn), 'test_old.py': branching(30, turn) });
      project.commit();
    }
    project.git('mv', 'old.py', 'new name.py');
    project.commit();
    expect((await project.call('analyze_project_ecosystem')).hotspots).toMatchObject([
      { file: 'new name.py', commits: 3, complexity: 7, score: 21, mostComplex: { name: 'pick', line: 1 } },
      { file: 'plain.py', score: 6 },
    ]);
  });

  it('ranks Go code too, in a clone that lacks the old contents', async () => {
    const code = (turn) =>
      `package a\n\nfunc Pick(x int) int {\n\tif x > 0 {\n\t\treturn 1\n\t}\n\treturn ${turn}\n}\n`;
    const project = createProject({ 'old.go': code(0) });
    project.commit();
    const blob = project.git('rev-parse', 'HEAD:old.go').trim();
    project.git('mv', 'old.go', 'new.go');
    for (const turn of [1, 2]) {
      project.write({ 'new.go': code(turn) });
      project.commit();
    }
    rmSync(project.path(`.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`));
    expect((await project.call('analyze_project_ecosystem')).hotspots).toMatchObject([
      { file: 'new.go', commits: 2, complexity: 2, mostComplex: { name: 'Pick', line: 3 } },
    ]);
  });

  it('takes the stack from every manifest of the product, and not from examples or copied code', async () => {
    const example = { 'examples/mongo/requirements.txt': 'pymongo\n', 'examples/mongo/main.py': 'import pymongo\n' };
    const result = await analyse({
      ...example,
      'pyproject.toml': '[project]\nname = "shop"\n',
      'requirements.txt': 'flask\n',
      'app.py': 'import flask\n',
      'static/chart.min.js': 'a();\n',
    });
    expect(names(result.technologies)).toEqual(['Python', 'Flask']);
    expect(result.packages).toMatchObject([{ path: '.', dependencies: ['flask'] }]);
    expect(names((await analyse(example)).technologies)).toContain('MongoDB');
  });

  it('shows the URL of a private package without its credentials', async () => {
    const { technologies } = await analyse({
      'package.json': JSON.stringify({ dependencies: { express: 'https://example.com/express-4.tgz?key=hunter2' } }),
      'requirements.txt': `flask @ git+https://bot:${'hunter2'}@example.com/flask.git@3\n`,
    });
    expect(JSON.stringify(technologies)).toContain('git+https://example.com/flask.git@3');
    expect(JSON.stringify(technologies)).not.toContain('hunter2');
  });

  it('takes the folder around all layers for no layer', async () => {
    const { patterns } = await analyse({
      'api/schemas.py': 'ORDER = 1\n',
      'api/services/orders.py': 'from api.schemas import ORDER\n',
      'api/routes/list.py': 'from api.services.orders import ORDER\n',
      'api/routes/show.py': 'from api.services.orders import ORDER\n',
    });
    expect(patterns).toMatchObject([{ name: 'layered' }]);
    expect(patterns[0].exceptions ?? []).toEqual([]);
  });

  it('counts neither generated code nor the indirect packages of compiled requirements', async () => {
    const result = await analyse({
      'requirements.in': 'flask\n',
      'requirements.txt': 'flask==3.0.0\npyzmq==27.0.0\n',
      'app.py': 'import flask\n',
      'static/chart.min.js': 'a();\nb();\n',
    });
    expect([names(result.languages), names(result.patterns)]).toEqual([['Python'], []]);
  });

  it("reads no role into the names of Java's packages", async () => {
    const { modules, mermaid } = await analyse({
      'src/main/java/com/example/samples/web/A.java': 'class A {}\n',
      'src/main/java/com/example/samples/store/B.java': 'class B {}\n',
      'src/test/java/com/example/samples/ATest.java': 'class ATest {}\n',
    });
    expect(modules.map(({ role }) => role)).toEqual(['product', 'product', 'tests']);
    expect(mermaid).toContain('m1["web"]');
  });

  it('says what it cannot tell', async () => {
    const { unknown, hotspots } = await analyse({ 'src/main.rb': 'puts 1\n' });
    expect(hotspots).toEqual([]);
    expect(unknown).toEqual([
      expect.stringContaining('need commits'),
      expect.stringContaining('Imports are not read for Ruby'),
      expect.stringContaining('not measured for Ruby'),
    ]);
  });

  it("keeps a folder's name as text in the diagram", async () => {
    const { mermaid } = await analyse({ 'a]; b#/one.py': 'X = 1\n', 'end/two.py': 'X = 2\n' });
    expect(mermaid).toBe('flowchart LR\n  m0["a#93;#59; b#35;"]\n  m1["end"]');
  });
});
