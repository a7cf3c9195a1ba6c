import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { brokenAt } from '../../../test/support/rules.ts';
import { loadImportGraph } from '../../features/inventory/imports/graph.ts';
import { measureCode } from '../measure/measures.ts';
import { functionSizes } from '../measure/metrics.ts';
import { parsedFile } from '../parse.ts';

const WORKSPACE = {
  'Cargo.toml': '[workspace]\nmembers = ["crates/*"]\n[workspace.dependencies]\nshop-db = { path = "crates/db" }\n',
  'crates/db/Cargo.toml': '[package]\nname = "shop-db"\n',
  'crates/db/src/lib.rs': 'pub mod pool;\n',
  'crates/db/src/pool.rs': '',
  'crates/mail/Cargo.toml': '[package]\nname = "shop-mail"\n[lib]\npath = "mail.rs"\n',
  'crates/mail/mail.rs': '',
  'crates/app/Cargo.toml': `[package]
name = "shop-app"
[dependencies]
shop-db.workspace = true
post = { package = "shop-mail", path = "../mail/" }
async-trait = "0.1"
`,
  'crates/app/src/lib.rs': 'mod domain;\npub mod web;\npub struct Error;\n',
  'crates/app/src/main.rs': '',
  'crates/app/src/domain.rs': 'mod order;\n',
  'crates/app/src/domain/order.rs': 'use crate::Error;\n',
  'crates/app/src/web/mod.rs': 'pub mod views;\n',
  'crates/app/src/web/views.rs': '',
  'crates/app/tests/common/mod.rs': '',
};
const APP = 'crates/app/src';

test.each([
  ['lib.rs', 'mod domain;\npub(crate) mod web;', [`${APP}/domain.rs`, `${APP}/web/mod.rs`]],
  ['domain.rs', 'mod order;\nuse order::Order;', [`${APP}/domain/order.rs`, `${APP}/domain/order.rs`]],
  ['domain.rs', 'mod later;', [`missing ${APP}/domain/later.rs`]],
  ['domain.rs', '#[path = "web/views.rs"]\n#[cfg(unix)]\nmod other;', [`${APP}/web/views.rs`]],
  ['lib.rs', 'mod web { mod views; }', [`${APP}/web/views.rs`]],
  [
    'domain/order.rs',
    'use crate::{web::{self, views::Page as P}, Error};',
    ['web/mod.rs', 'web/views.rs', 'lib.rs'].map((path) => `${APP}/${path}`),
  ],
  ['domain/order.rs', 'use super::*;\nuse super::super::web::views;', [`${APP}/domain.rs`, `${APP}/web/views.rs`]],
  ['domain/order.rs', 'mod tests { use super::*; use super::super::Thing; }', [`${APP}/domain.rs`]],
  ['domain.rs', 'use shop_db::pool::Pool;\nuse ::post::send;', ['crates/db/src/pool.rs', 'crates/mail/mail.rs']],
  ['main.rs', 'fn main() { shop_app::web::views::show(); shop_app::web::views::show(); }', [`${APP}/web/views.rs`]],
  ['../tests/api.rs', 'mod common;\nuse shop_app::Error;', ['crates/app/tests/common/mod.rs', `${APP}/lib.rs`]],
  ['domain.rs', 'use std::fs;\nfn f() { fs::read(u8::MAX); Vec::<u8>::new(); }', ['std::fs']],
  ['domain.rs', '// use crate::web;\nconst S: &str = r#"use crate::web;"#;\nextern crate libc;', ['libc']],
])('in %s, %j leads to %j', async (name, code, expected) => {
  const from = `${APP}/${name}`.replace('src/../', '');
  const graph = await loadImportGraph({ workspace: createProject({ ...WORKSPACE, [from]: code }).workspace });
  const found = graph
    .importsOf(from)
    .map(({ targets, missing, specifier }) => targets[0] ?? (missing ? `missing ${missing}` : specifier));
  expect(found).toEqual(expected);
});

test.each([
  'crate::web',
  'crates/app/src/web',
  'shop_app::web::views',
  'shop-db',
  'shop_db::pool',
  'async-trait',
  'std::fs',
])('a rule can forbid %s', async (name) => {
  const code = 'use {crate::web::views::Page, shop_db::pool, async_trait::async_trait, std::fs::File};\nuse std::fmt;';
  const rule = { in: `${APP}/domain/**`, 'forbid-import': name };
  expect(await brokenAt(rule, { ...WORKSPACE, [`${APP}/domain/order.rs`]: code })).toEqual([
    `${APP}/domain/order.rs:1`,
  ]);
});

test('declaring a module makes neither a cycle nor a chain', async () => {
  expect(await brokenAt({ 'no-cycles': true }, WORKSPACE)).toEqual([]);
  const rule = { in: `${APP}/domain/**`, 'forbid-import': `${APP}/web`, transitive: true };
  expect(await brokenAt(rule, WORKSPACE)).toEqual([]);
  const circular = {
    ...WORKSPACE,
    [`${APP}/web/views.rs`]: 'use crate::domain::X;',
    [`${APP}/domain.rs`]: 'use crate::web::views;',
  };
  expect(await brokenAt({ 'no-cycles': true }, circular)).toEqual([`${APP}/domain.rs:1`]);
});

const CODE = `#[derive(Debug)]
struct Store { items: Rc<RefCell<u8>> }
impl<'a> Find for Store<'a> {
    /// Finds it, if .unwrap() allows.
    fn find(&mut self, key: &str, mut limit: u8) -> u8 {
        if key.is_empty() && limit > 0 {
            println!("none");
        } else if let Some(found) = self.get(key) {
            return unsafe { found.unwrap() };
        }
        match limit {
            0 => 1,
            _ => todo!(),
        }
    }
}
#[cfg(test)]
mod tests {
    fn helper() {}
}
`;

test.each([
  ['$X.unwrap()', [9]],
  ['println!($$$)', [7]],
  ['todo!()', [13]],
  ['unsafe { $$$ }', [9]],
  ['Rc<RefCell<$T>>', [2]],
  ['#[derive(Debug)]', [1]],
  ['impl<$L> Find for $T { $$$ }', [3]],
])('the pattern %s is found', async (pattern, lines) => {
  const found = await brokenAt({ 'forbid-pattern': pattern, language: 'rust' }, { 'a.rs': CODE });
  expect(found).toEqual(lines.map((line) => `a.rs:${line}`));
});

test('functions are measured, and tests beside them are left out of the sizes', async () => {
  const { functions } = await measureCode({ language: 'rust', text: CODE });
  expect(functions[0]).toMatchObject({
    name: 'find',
    className: 'Store',
    parameters: ['key', 'limit'],
    complexity: 5,
    nesting: 1,
    cognitiveComplexity: 4,
  });
  const sizes = functionSizes(parsedFile({ path: 'a.rs', language: 'rust', text: CODE }));
  expect(sizes).toEqual([{ name: 'Store.find', line: 5, lines: 11, complexity: 5 }]);
});
