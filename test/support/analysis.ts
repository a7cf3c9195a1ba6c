const record = (title, rules) =>
  `# ${title}\n\n## Status\n\nAccepted\n\n## Decision\n\n${title}.\n${rules ? `\n\`\`\`bylaw\n${rules}\n\`\`\`\n` : ''}`;

/** A layered Python service, in which one import runs against its decision. */
export const SHOP = {
  'pyproject.toml':
    '[project]\nname = "shop"\nrequires-python = ">=3.12"\ndependencies = ["fastapi>=0.110", "psycopg"]\n',
  'shop/__init__.py': '',
  'shop/api/orders.py': [
    'from fastapi import APIRouter',
    'from shop.services.pricing import total',
    'router = APIRouter()',
    '@router.get("/orders")',
    'def orders() -> int:',
    '    return total(1)',
    '',
  ].join('\n'),
  'shop/services/pricing.py':
    'from shop.db.rows import ROWS\n\n\ndef total(count: int) -> int:\n    if count > 1:\n        return len(ROWS)\n    return 0\n',
  'shop/db/rows.py': 'ROWS = [1]\n',
  'shop/db/audit.py': 'from shop.api.orders import router\n\nROUTER = router\n',
  'tests/test_pricing.py':
    'from shop.services.pricing import total\n\n\ndef test_total() -> None:\n    assert total(1) == 0\n',
  'docs/adr/0001-layers.md': record('Keep layers', '- id: layers\n  layers: [shop/api, shop/services, shop/db]'),
  'docs/adr/0002-postgres.md': record('Use PostgreSQL'),
};

/** A TypeScript monorepo with no decisions. */
export const STUDIO = {
  'package.json': JSON.stringify({ private: true, workspaces: ['packages/*'] }),
  'packages/ui/package.json': JSON.stringify({
    name: '@studio/ui',
    main: 'src/index.ts',
    dependencies: { react: '^19.0.0' },
  }),
  'packages/ui/src/index.ts': "export { Button } from './components/Button';\n",
  'packages/ui/src/components/Button.tsx':
    'import { memo } from \'react\';\n\nexport const Button = memo(() => <button type="button" />);\n',
  'packages/web/package.json': JSON.stringify({ name: '@studio/web', dependencies: { '@studio/ui': '*' } }),
  'packages/web/src/main.ts': "import { Button } from '@studio/ui';\n\nexport const parts = [Button];\n",
};
