import { expect, test } from 'vitest';
import { createProject } from '../../../../test/support/project.ts';

const SHARED = {
  'src/shop/__init__.py': '',
  'src/shop/schemas/__init__.py': 'from .users import PublicUser, StoredUser\n',
  'src/shop/schemas/users.py': `from pydantic import BaseModel
class PublicUser(BaseModel):
    name: str
class StoredUser(PublicUser):
    hashed_password: str
`,
  'src/shop/deps.py': `from typing import Annotated
from fastapi import Depends
from sqlalchemy.orm import Session, sessionmaker
Local = sessionmaker()
def open_db():
    with Local() as session:
        yield session
def get_pager():
    return lambda page=1: page
def owned(order_id: int) -> int:
    return order_id
def tenant(x_tenant: str) -> str:
    return x_tenant
Db = Annotated[Session, Depends(open_db)]
Owned = Annotated[int, Depends(owned)]
`,
  'src/shop/mail.py': `class Mailer:
    async def send(self) -> None: ...
    def queue(self) -> None: ...
async def notify() -> None: ...
mailer = Mailer()
`,
};

async function seriousIn(routes, files = SHARED) {
  const header = 'from fastapi import APIRouter, Depends\nrouter = APIRouter()\n';
  const text = header + routes;
  const project = createProject({ ...files, 'src/shop/api/routes.py': text });
  const { violations } = await project.call('review_project', { paths: ['src/shop/api'] });
  const marked = text
    .split('\n')
    .flatMap((line, index) => (line.includes('# ') ? [`${index + 1} ${line.split('# ')[1]}`] : []));
  const found = violations
    .filter(({ severity }) => severity !== 'nice-to-have')
    .map(({ line, rule }) => `${line} ${rule}`);
  return { found: found.sort(), marked: marked.sort() };
}

test('mistakes that show only beside other files are found', async () => {
  const { found, marked } = await seriousIn(`from shop import mail
from shop.deps import Db, open_db, tenant
from ..mail import mailer, notify
from ..schemas import StoredUser
@router.get("/a", response_model=list[StoredUser])  # response-exposes-password
async def a(db: Db):
    notify()  # coroutine-never-awaited
    mail.notify()  # coroutine-never-awaited
    mailer.send()  # coroutine-never-awaited
    db.commit()  # sync-db-in-async-route
@router.get("/b")
async def b(db=Depends(open_db)):
    db.commit()  # sync-db-in-async-route
@router.get("/c/{order_id}")  # path-parameter-mismatch
def c(name=Depends(tenant)): ...
def d(db=Depends(open_db())): ...  # depends-called
`);
  expect(found).toEqual(marked);
});

test('other files clear what looks wrong alone', async () => {
  const { found } = await seriousIn(`from shop.deps import Owned, get_pager
from shop.mail import mailer
from shop.schemas import PublicUser
@router.get("/a/{order_id}")
async def a(order: Owned, line_id: int, page=Depends(get_pager())) -> PublicUser:
    mailer.queue()
`);
  expect(found).toEqual([]);
});

test('import cycles, missing modules and imports from outside the project are passed over', async () => {
  const { found } = await seriousIn(
    `from shop.a import Loop
from shop.gone import work
from .......outside import other
async def run(loop: Loop):
    loop.spin()
    work()
    other()
`,
    { 'src/shop/a/__init__.py': 'from shop.b import Loop\n', 'src/shop/b/__init__.py': 'from shop.a import Loop\n' },
  );
  expect(found).toEqual([]);
});

test('in a monorepo, a call is followed through the same import that a rule sees', async () => {
  const project = createProject({
    '.bylaw/rules/mail.yaml': '- { id: no-mail, in: services/**, forbid-import: libs/common/src/common/mail.py }\n',
    'libs/common/pyproject.toml': '',
    'libs/common/src/common/__init__.py': '',
    'libs/common/src/common/mail.py': 'async def send() -> None: ...\n',
    'services/api/pyproject.toml': '',
    'services/api/app.py': 'from common.mail import send\n\n\nasync def signup() -> None:\n    send()\n',
  });
  for (const paths of [[], ['services/api/app.py']]) {
    const { violations } = JSON.parse(project.run(['review', ...paths, '--format', 'json']).stdout);
    expect(violations.map(({ rule }) => rule)).toEqual(['no-mail', 'coroutine-never-awaited']);
  }
});

test('a module that no check had to parse still answers', async () => {
  const files = { 'src/shop/__init__.py': '', 'src/shop/flags.py': 'def defaults():\n    return {}\n' };
  const routes =
    'from shop.flags import defaults\n@router.get("/")\ndef home(flags=Depends(defaults())) -> None: ...\n';
  expect(JSON.stringify(await seriousIn(routes, files))).toContain('depends-called');
});
