import { describe, expect, it } from 'vitest';
import { SHOP, STUDIO } from '../../../test/support/analysis.ts';
import { createProject } from '../../../test/support/project.ts';

describe('the resources of the analysis', () => {
  it('puts a violation on the edge that it crosses, until it is mended', async () => {
    const project = createProject(SHOP);
    const { edges, mermaid } = await project.json('adr://module_graph');
    expect(edges.filter(({ violations }) => violations.length > 0)).toMatchObject([
      {
        from: 'shop/db',
        to: 'shop/api',
        imports: 1,
        violations: [{ rule: 'layers', file: 'shop/db/audit.py', line: 1, decision: 'adr://adr/0001-layers' }],
      },
    ]);
    expect(mermaid).toContain('linkStyle 0 ');
    project.write({ 'shop/db/audit.py': '' });
    expect((await project.json('adr://module_graph')).mermaid).not.toContain('linkStyle');
  });

  it('gives the status, also with a broken rule', async () => {
    const project = createProject({
      ...SHOP,
      'TODO.md': '- [x] One\n- [ ] Two\n',
      '.bylaw/rules/bad.yaml': '- id: bad\n',
    });
    expect(await project.json('adr://project_status')).toMatchObject({
      scores: { task_completion: 50, architecture_compliance: 50 },
      findings: { topRules: [{ rule: 'layers', count: 1 }] },
      decisions: { total: 2, violated: [{ id: '0001-layers', violations: 1 }] },
      rules: { total: 1, broken: 1 },
      tasks: { total: 2, open: 1 },
      git: null,
      warnings: [expect.stringContaining('bad.yaml')],
    });
    expect(await createProject().json('adr://project_status')).toMatchObject({
      scores: { overall: null },
      code: { files: 0 },
    });
  });

  it('reports what the tools do, whatever the tasks say', async () => {
    const project = createProject(SHOP);
    const report = await project.json('adr://analysis_report');
    expect(report).toMatchObject({ ...(await project.call('analyze_project_ecosystem')), ruleViolations: 1 });
    expect(await project.json('adr://environment_analysis')).toMatchObject(await project.call('analyze_environment'));
    project.write({ 'TODO.md': '- [ ] One\n' });
    expect((await project.json('adr://analysis_report'))._meta.etag).toBe(report._meta.etag);
  });

  it('measures the code', async () => {
    expect(await createProject(SHOP).json('adr://project_metrics')).toMatchObject({
      byRole: { product: { files: 5 }, tests: { files: 1, lines: 3 } },
      functions: { count: 2, meanComplexity: 1.5, mostComplex: [{ name: 'total', line: 4, complexity: 2 }] },
      activity: null,
    });
    expect((await createProject().json('adr://project_metrics')).functions.meanComplexity).toBeNull();
  });

  it('shows a technology and a pattern under any of their names', async () => {
    const [shop, studio] = [createProject(SHOP), createProject(STUDIO)];
    expect(await shop.json('adr://technology/postgres')).toMatchObject({
      name: 'PostgreSQL',
      decisions: [{ id: '0002-postgres', stance: 'chooses' }],
    });
    expect((await studio.json('adr://technology/React')).importedBy).toEqual([
      { file: 'packages/ui/src/components/Button.tsx', line: 1, text: 'react' },
    ]);
    expect((await shop.json('adr://pattern/REST_API')).evidence).toEqual([
      { file: 'shop/api/orders.py', line: 4, text: '@router.get' },
    ]);
  });

  it.each([
    ['technology/react', 'does not use React'],
    ['technology/fastapy', 'no technology named "fastapy"'],
    ['pattern/microservices', 'no evidence of the pattern microservices'],
    ['pattern/constructor', 'no pattern named "constructor"'],
  ])('explains why there is no %s', async (path, message) => {
    await expect(createProject(SHOP).resource(`adr://${path}`)).rejects.toThrow(message);
  });
});
