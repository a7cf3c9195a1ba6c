# Conventions that teams keep restating, and the rule that checks each. The files of this folder form one table.
#   bans, asks   a regular expression for what a sentence forbids, or asks for
#   about        other words that the sentence may hold. Any word beyond these and `plainWords` gives no rule.
#   instead      what the sentence must ask for in place of what it forbids
#   below        what the sentence, its headings or its file's path must match
#   tests        `only` if it is about tests alone, `exempt` if they are not meant
#   nameSuffices its name alone asks for it, as in "Commits: Conventional Commits"
#   onlyOutright it is banned only outright, and not by "A rather than B", which is about one case
#   unsure       it gives a rule only where the code all but keeps it, since it may be meant for other files
#   needsPlace   it gives a rule only if the sentence says which files it is about
#   any, python, script, typescript, go, rust, java
#                the rule for files of that language, with a `bad` and a `good` example. `script` covers TypeScript too.
#                `only` is what the sentence must also match. `in` and `except` may name a list of files in names.yaml.
- id: no-import-cycles
  bans: (circular|cyclic(al)?) (imports?|dependenc(y|ies)|references)|(import|dependency) cycles?
  about: between module package
  any: { no-cycles: true }
- id: no-wildcard-imports
  bans: (wildcard|star|glob) imports?|imports? .*wildcards?|from \S+ import \*|import \*$|use \S+::\*
  about: these
  python: { lint: F403, bad: "from shop import *", good: "from shop import order" }
  script: { lint: import/no-namespace, bad: "import * as shop from 'shop';", good: "import { order } from 'shop';" }
  rust:
    {
      forbid-pattern: { kind: use_wildcard, not: { regex: "^super::|prelude" } },
      bad: "use shop::*;",
      good: "use shop::Order;",
    }
  java: { forbid-pattern: { kind: asterisk }, bad: "import java.util.*;", good: "import java.util.List;" }
- id: no-relative-imports
  bans: relative (imports?|paths? (in|for) imports?|import paths?)
  asks: absolute imports?
  about: over package internal module sorted path import
  python: { forbid-pattern: { kind: relative_import }, bad: "from . import order", good: "from shop import order" }
  script:
    lint: import/no-relative-parent-imports
    bad: "import { order } from '../order';"
    good: "import { order } from '@/order';"
- id: import-aliases
  asks: ^aliases(?= for .*imports)|(path|import) alias(es)?|alias(ed)? imports?|[@~#]/?\*? (import |path )?(alias|prefix|imports?)
  about: import internal module local project src absolute path cross-module cross-directory
  script:
    only: "[Uu]se|[Pp]refer|must|should"
    lint: import/no-relative-parent-imports
    bad: "import { order } from '../order';"
    good: "import { order } from '@/order';"
- id: imports-at-top
  bans: (inline|in-line|local([- ]scope)?|function-(level|scoped?)|nested|lazy|in-function|deferred) imports?|imports? (statements )?(inside|within|into|in) (of )?(a |the )?(functions?|methods?|function bod(y|ies))
  asks: (imports|import (statements?|everything|all|modules|packages|dependencies))\b.*\b(at|on|to) (the )?(very )?(top|beginning|start|module level)|(top|module)[- ]level imports?|top[- ]of[- ](the[- ])?file imports?
  about: module level go move belong placed put place standard group grouped live keep isort order
  python:
    {
      lint: PLC0415,
      bad: "def load():\n    import json\n    return json",
      good: "import json\n\n\ndef load():\n    return json",
    }
  script: &dynamic
    forbid-pattern: { kind: import, inside: { kind: call_expression, not: { inside: { regex: ^typeof } } } }
    bad: "const shop = await import('shop');"
    good: "import shop from 'shop';"
  rust:
    forbid-pattern: { kind: use_declaration, inside: { kind: function_item, stopBy: end } }
    bad: "fn load() { use std::fs; }"
    good: "use std::fs;\nfn load() {}"
- id: no-dynamic-imports
  bans: dynamic imports?|(await )?import\(.*\)
  about: mid-file
  script: *dynamic
- id: no-unused-imports
  bans: unused imports?
  asks: remove unused imports?
  python: { lint: F401, except: "**/__init__.py", bad: "import json", good: "import json\nprint(json)" }
- id: no-suppressions
  bans: (lint(er|ing)?|type[- ]?check(er|ing)?|clippy( rule)?)? ?(suppressions?|suppression comments?|ignore comments?|disable comments?)|(disabl|suppress|silenc)\w* (lint(er|ing)?|eslint|type|clippy) (rules?|warnings?|errors?|checks?)|clippy rule ignores
  about: inline comment
  python:
    forbid-pattern: { kind: comment, regex: '\bnoqa\b|(type|pyright|ty): *ignore|pylint: *disable' }
    bad: "limit = load()  # type: ignore"
    good: "limit = load()"
  script:
    forbid-pattern: { kind: comment, regex: "(es|ox)lint-disable|biome-ignore|@ts-(ignore|nocheck)" }
    bad: "// eslint-disable-next-line\nload();"
    good: "load();"
  go:
    {
      forbid-pattern: { kind: comment, regex: nolint },
      bad: "package p\nvar a = 1 //nolint",
      good: "package p\nvar a = 1",
    }
  rust:
    { forbid-pattern: { kind: attribute, regex: '^allow\(' }, bad: "#[allow(dead_code)]\nfn a() {}", good: "fn a() {}" }
- id: no-todo-comments
  bans: (TODO|FIXME)s?( comments?)?
  asks: (remove|clean up|resolve) (all )?`?TODOs?`?( comments?)?
  about: behind before merging main committed remain
  python: { lint: [FIX001, FIX002], bad: "# TODO: round", good: "# Rounds down." }
  script: { lint: no-warning-comments, bad: "// TODO: round", good: "// Rounds down." }
- id: no-commented-out-code
  bans: commented[- ]out code
  script:
    forbid-pattern: { kind: comment, regex: '^// *((const|let|import|export|return|await) .*[;{]|[\w.]+\(.*\);)$' }
    bad: "// const total = add(1, 2);"
    good: "// Adds the two."
  python: { lint: ERA001, bad: "# total = add(1, 2)", good: "# Adds the two." }
- id: no-emoji
  bans: emojis?
  about: comment log message output string doc documentation source commit issue pr
  any:
    {
      only: '^(?!.*(commit|issue|PR))|\bcode',
      in: code,
      forbid-text: '\p{Emoji_Presentation}',
      bad: "# Done 🎉",
      good: "# Done",
    }
- id: no-em-dashes
  bans: em([- ]?dash(es)?)?(,? or |,? and |/)en[- ]?dash(es)?|em[- ]?dash(es)?
  about: committed comment doc documentation prose text writing copy string these commit message user-facing ui markdown pr description
  any:
    {
      only: "^(?!.* in (the )?(docs|documentation|markdown|prose)$)",
      in: text,
      forbid-text: "—",
      bad: "# Fast — and safe",
      good: "# Fast and safe",
    }
- id: no-em-dashes-in-docs
  bans: em[- ]?dash(es)? in (the )?(docs|documentation|markdown|prose)$
  any: { in: docs, forbid-text: "—", bad: "Fast — and safe", good: "Fast and safe" }
- id: licence-header
  asks: (\w+ )?(SPDX|licen[sc]e|copyright)( licen[sc]e| and copyright)?( identifier)? (headers?|notices?|identifiers?)( and copyright notice)?
  about: begin start top source apache apache-2.0 mit standard 2.0 carry current year
  any:
    {
      in: code,
      require-text: '(?i)\A(.*\n){0,14}.*(SPDX-License-Identifier|copyright|licen[sc]e)',
      bad: "total",
      good: "# Copyright Shop",
    }
- id: no-print
  bans: print (statements?|calls?|debugging)|^print$|debug prints?
  about: debug debugging logging output diagnostic
  python: { lint: T201, bad: "print(total)", good: "logger.info(total)" }
- id: no-else-after-return
  bans: else (statements? |blocks? |branch(es)? )?(after (an? )?(early )?returns?|when .*(breaks|returns) early)
  asks: early returns?|return early|guard clauses?
  about: reduce nesting error condition handle handling
  python:
    lint: RET505
    severity: nice-to-have
    bad: "def sign(n):\n    if n:\n        return 1\n    else:\n        return 0"
    good: "def sign(n):\n    if n:\n        return 1\n    return 0"
  script:
    lint: no-else-return
    severity: nice-to-have
    bad: "function sign(n) { if (n) { return 1; } else { return 0; } }"
    good: "function sign(n) { if (n) { return 1; } return 0; }"
- id: no-swallowed-errors
  bans: empty (catch|except)( blocks?| clauses?)?|swallow\w* (errors?|exceptions?)( silently)?|silent(ly)? (catch|failures?)|except(\s\w+)?:\s*pass
  about: silently silent
  python:
    {
      lint: S110,
      bad: "try:\n    load()\nexcept Exception:\n    pass",
      good: "try:\n    load()\nexcept OSError:\n    log()",
    }
  script:
    forbid-pattern: { kind: catch_clause, has: { kind: statement_block, regex: '^\{\s*\}$' } }
    bad: "try { load(); } catch {}"
    good: "try { load(); } catch (error) { log(error); }"
- id: no-magic-numbers
  bans: magic (numbers?|values?)
  tests: exempt
  python: { lint: PLR2004, bad: "ok = age > 18", good: "ok = age > ADULT" }
  script:
    forbid-pattern:
      {
        kind: number,
        not: { regex: "^[0-2]$" },
        inside: { any: [{ kind: binary_expression, regex: "[<>=]" }, { kind: arguments }] },
      }
    bad: "const ok = age > 18;"
    good: "const ok = age > ADULT;"
- id: no-sleep-in-tests
  bans: ^sleeps?$|(arbitrary|fixed|hard-?coded) (time )?(sleeps?|timeouts?|delays?|waits?)
  tests: only
  python: { forbid-api: [time.sleep, asyncio.sleep, anyio.sleep], bad: "time.sleep(1)", good: "event.wait()" }
  script: { forbid-api: [.waitForTimeout, setTimeout], bad: "page.waitForTimeout(500);", good: "page.waitForURL('/');" }
  go: { forbid-api: time.Sleep, bad: "package p\nfunc f() { time.Sleep(1) }", good: "package p\nfunc f() { <-done }" }
- id: no-mocks
  onlyOutright: true
  bans: ^(mocks?|mocking|mock anything)$
  tests: only
  python:
    {
      forbid-import: [unittest.mock, mock, pytest_mock],
      bad: "from unittest.mock import patch",
      good: "import unittest",
    }
  script:
    {
      forbid-api: [vi.mock, vi.fn, vi.spyOn, jest.mock, jest.fn, jest.spyOn],
      bad: "vi.mock('./db');",
      good: "openDatabase();",
    }
- id: no-skipped-tests
  bans: (skipped|disabled) tests?|(disabl\w+|skipping) (failing )?tests?|^(it|test)?\.skip(\(\))?$
  tests: only
  python:
    {
      forbid-api: [pytest.mark.skip, unittest.skip],
      bad: "@pytest.mark.skip\ndef test_a(): ...",
      good: "def test_a(): ...",
    }
  script: { forbid-api: [it.skip, test.skip, describe.skip], bad: "it.skip('adds', f);", good: "it('adds', f);" }
- id: no-test-phase-comments
  bans: arrange,? act,? (and )?assert comments|(arrange|AAA)\S* comments
  asks: remove .*arrange,? act,? (and )?assert comments
  tests: only
  script:
    { forbid-pattern: { kind: comment, regex: '^// *(Arrange|Act|Assert)\b' }, bad: "// Act\nadd();", good: "add();" }
  python: { forbid-pattern: { kind: comment, regex: '^# *(Arrange|Act|Assert)\b' }, bad: "# Act\nadd()", good: "add()" }
- id: pinned-actions
  asks: pin\w* .*actions?.*(shas?|hash(es)?)|actions?.* pinned .*?(shas?|hash(es)?)|(sha|hash)-pinned (github )?actions
  about: github third-party workflow commit full length step full-length external 40-character version tag trailing comment
  any:
    in: .github/workflows/**
    forbid-text: '^\s*(- )?uses:\s*[''"]?(?!\./|docker:)[^\s@]+@(?![\da-f]{40}\b)'
    bad: "- uses: actions/checkout@v4"
    good: "- uses: actions/checkout@0123456789abcdef0123456789abcdef01234567"
- id: no-pull-request-target
  bans: pull_request_target
  about: workflow trigger github action
  any:
    {
      in: .github/workflows/**,
      forbid-text: '^[^#]*\bpull_request_target\b',
      bad: "on: pull_request_target",
      good: "on: pull_request",
    }
- id: exact-versions
  bans: (caret|tilde|version) ranges?
  asks: (exact|pinned) (dependency |package )?versions?|pin (all )?dependenc(y|ies)( versions?)?
  about: dependency package pin exact version
  script:
    {
      only: ^(?!.*(pyproject|Cargo|requirements|External)),
      in: "**/package.json",
      forbid-text: '^\s*"(?!node")[^"]+":\s*"[\^~]',
      bad: '"zod": "^4.0.0"',
      good: '"zod": "4.0.0"',
    }
- id: no-env-files
  bans: (commit\w*|check\w* in) .*(?<!\w)\.env\b
  about: secret credential api key or git repository
  any: { forbid-file: ["**/.env", "**/.env.local", "**/.env.production"] }
- id: no-edits-to-lockfiles
  bans: (edit|modif|chang|hand-edit)\w* (the )?lock ?files?
  any: { forbid-change: ["**/{package-lock.json,pnpm-lock.yaml,go.sum}", "*.lock"], severity: nice-to-have }
- id: use-the-logger
  asks: ^(the |a )?(project.s |shared |configured |structured |centrali[sz]ed )*(logger|logging module)(?= for (all )?logging|$)
  about: logging log output
  tests: exempt
  python:
    lint: "T201"
    severity: "nice-to-have"
    bad: "print(total)"
    good: "logger.info(total)"
  script:
    forbid-api: "console.log"
    severity: "nice-to-have"
    bad: "console.log(total);"
    good: "logger.info(total);"
- id: no-unused-variables
  bans: unused (local )?(variables?|vars|locals)
  python:
    lint: "F841"
    bad: "def f():\n    total = 1"
    good: "def f():\n    return 1"
  script:
    lint: "no-unused-vars"
    bad: "const total = 1;"
    good: "export const total = 1;"
- id: no-single-letter-names
  bans: (single|one)[- ](letter|char(acter)?) (variable|parameter|identifier|name)s?( names?)?
  any:
    symbol-names: { variable: "^(_|[ijk]|..+)$", parameter: "^(_|..+)$" }
- id: no-banner-comments
  bans: (banner|divider|separator|decorative|section[- ](header|divider|separator))( section)? comments?|comment (banners?|dividers?|separators?)
  any:
    in: "code"
    forbid-text: "^\\s*(#|//)\\s*[-=─*#]{4,}"
    bad: "# ======"
    good: "# Totals"
- id: no-issue-references-in-comments
  bans: (refs?|(cross-)?references?|referenc\w+|mention\w*) .*(issue|PR|ticket)s?( numbers?)?.* in (code )?comments|(issue|PR|ticket) (numbers|references) in (code )?comments
  about: or current task put
  any:
    in: "code"
    forbid-text: "^\\s*(#|//) .*(\\s#\\d{2,}\\b|\\b(PR|[Ii]ssue) #?\\d+)"
    bad: "# See #1234"
    good: "# Rounds down."
- id: no-edits-to-generated-files
  bans: (edit|modif|chang|hand-edit|touch)\w* (the |any )?(auto-?)?generated (files?|code|output)
  about: by hand
  any:
    forbid-change: ["**/{generated,__generated__}/**", "**/*.{gen,generated,pb}.*", "**/*_{pb2,gen,generated}.*"]
    severity: "nice-to-have"
- id: changesets
  asks: (?<!un)changesets?( exists)?$
  about: pr pull request change modify modifies user-facing user-visible that published
  any:
    only: "\\b([Aa]dd|[Ii]nclude|[Cc]reate|require|need|have|exists)"
    in: "code"
    except: "tests"
    require-change: ".changeset/*.md"
    severity: "nice-to-have"
- id: changelog
  asks: updat\w+ (the )?changelog(\.md)?|changelog(\.md)? entry
  about: pr pull request change user-facing user-visible product functionality notable
  any:
    in: "code"
    except: "tests"
    require-change: ["**/CHANGELOG*", "**/{changelog,changelog.d,changes,newsfragments,.changeset}/**"]
    severity: "nice-to-have"
- id: ascii-only
  bans: non-ascii( characters?| symbols?)?
  asks: ascii(-only| only)
  about: comment string character
  any:
    in: "code"
    forbid-text: "[^\\x00-\\x7f]"
    bad: "# a → b"
    good: "# a to b"
- id: no-deep-nesting
  bans: deep(ly)? nest\w+
  about: conditional block logic if
  python:
    lint: "PLR1702"
    severity: "nice-to-have"
    bad: "def f():\n if a:\n  if a:\n   if a:\n    if a:\n     if a:\n      if a:\n       g()"
    good: "def f():\n    g()"
  script:
    lint: "max-depth"
    severity: "nice-to-have"
    bad: "if (a) { if (a) { if (a) { if (a) { if (a) { g(); } } } } }"
    good: "if (a) g();"
- id: no-nested-functions
  bans: (nested|inner) functions?( definitions?)?
  python:
    forbid-pattern: { kind: function_definition, inside: { kind: function_definition, stopBy: end } }
    bad: "def f():\n    def g(): ..."
    good: "def g(): ..."
- id: no-boolean-parameters
  bans: (positional )?boolean (flag )?(parameters?|arguments?|traps?)
  about: positional function
  python:
    lint: "FBT001"
    bad: "def f(fast: bool): ..."
    good: "def f(*, fast: bool): ..."
- id: no-edits-to-snapshots
  bans: (edit|modif|hand-edit)\w* (the )?(\w+ )?snapshots?( files?)?
  about: by hand
  any:
    forbid-change: ["**/*.snap", "**/__snapshots__/**"]
    severity: "nice-to-have"
- id: markdown-alt-text
  below: \bdocs?\b|documentation|markdown|mdx|writing|content
  asks: alt text
  about: image screenshot
  any:
    in: "docs"
    forbid-text: "!\\[\\s*\\]\\("
    bad: "![](cart.png)"
    good: "![The cart](cart.png)"
- id: sentence-case-headings
  asks: sentence[- ]case
  bans: title[- ]case
  about: heading title header section
  any:
    in: "docs"
    forbid-text: "^#+ [A-Z][a-z]+( [A-Z][a-z]+){2,}$"
    only: "[Hh]ead"
    severity: "nice-to-have"
    bad: "## Pay The Cart"
    good: "## Pay the cart"
- id: no-click-here
  bans: click here
  about: link text
  any:
    in: "docs"
    forbid-text: "(?i)\\[(click )?here\\]\\("
    bad: "[here](a.md)"
    good: "[the guide](a.md)"
- id: no-issue-numbers-in-test-names
  bans: (issue|ticket|PR|pull request)( or (PR|pull request))? (numbers?|ids?|references?) in test (names?|titles?)
  about: put
  script:
    forbid-pattern: { kind: call_expression, regex: '^(it|test|describe)\([^\n]*#\d{2,}' }
    bad: "it('adds #123', f);"
    good: "it('adds', f);"
  python:
    forbid-pattern: { kind: function_definition, regex: '^(async )?def test\w*_(issue|pr|gh)_?\d+' }
    bad: "def test_issue_123(): ..."
    good: "def test_adds(): ..."
- id: no-hungarian-notation
  bans: hungarian notation
  any:
    symbol-names: { variable: "^(?!(str|int|arr|obj|bool|sz)[A-Z])" }
- id: no-bare-todos
  asks: TODOs?.* (issue|ticket|owner|link)\w*( \w+){0,2}
  about: reference comment link tracking
  python:
    lint: "TD003"
    bad: "# TODO: round"
    good: "# TODO: round\n# https://example.com/1"
  script:
    forbid-pattern: { kind: comment, regex: "TODO:? [^#/(]*$" }
    bad: "// TODO: round"
    good: "// TODO(#1): round"
- id: no-absolute-paths
  bans: (hard-?cod\w+ )(absolute |local |user )+paths?
  any:
    in: "code"
    forbid-text: "[\"'](/Users/|/home/\\w|[A-Z]:\\\\\\\\Users)"
    bad: "a = '/Users/a'"
    good: "a = 'data'"
- id: no-inline-comments
  bans: (trailing|end-of-line) comments?
  any:
    in: "code"
    forbid-text: "^\\s*[^\\s#/*\"\\'`][^\"\\'`]*\\s(#|//) (?!noqa|type:|pragma|eslint|nolint)"
    bad: "total = 1  # Rounded"
    good: "total = 1"
- id: no-smart-quotes
  bans: (smart|curly) quotes?
  about: comment doc
  any:
    in: "text"
    forbid-text: "[“”‘’]"
    bad: "# “Paid”"
    good: '# "Paid"'
- id: no-trailing-whitespace
  bans: trailing (white ?)?spaces?
  any:
    in: "code"
    forbid-text: "[ \\t]+$"
    bad: "total = 1 "
    good: "total = 1"
- id: no-secrets-in-code
  bans: (hard-?cod|commit|embed|inlin)\w* (\w+ )?(secrets?|credentials|api keys?|passwords?|tokens?)((/|, |,? or |,? and )(other )?(secrets?|credentials|(api |private )?keys?|passwords?|tokens?|sensitive \w+))*
  about: git repository version control
  tests: exempt
  any:
    in: code
    forbid-text: '(?i)(secret|password|api_?key|token)(_?(key|value))?["'']?\s*[:=]\s*["''](?!/)(?=[\w+/-]*\d)(?=[\w+/-]*[a-z])(?!.*(example|test|dummy|fake|xxx|your|123456|abcdef))[\w+/=-]{16,}["'']'
    bad: "api_key = 'a1a1a1a1a1a1a1a1'"
    good: "api_key = settings.key"
- id: tests-with-changes
  asks: ((bug )?fix(es)?|features?|changes?|functionality|PRs?) .*(include|have|need|require|come with|be accompanied by)s? (unit |regression |corresponding |appropriate )*tests?$|^(add|write|include) (or update )?(unit |regression )?tests for .*(features?|functionality|changes?|behaviou?r|fixes|code)$
  about: bug
  any:
    in: code
    except: tests
    require-change: ["**/{test,tests,__tests__,e2e}/**", "**/*.{test,spec}.*", "**/test_*.py", "**/*_test.*"]
    severity: nice-to-have
- id: no-new-documents
  bans: creat\w+ (new |additional |unnecessary )*(markdown|documentation|\.md|README)( or README)? files
  about: proactively readme
  any: { forbid-file: "**/*.md", severity: nice-to-have }
- id: no-comments
  onlyOutright: true
  bans: ^((add|writ|leav)\w+ )?(any )?(code |inline )?comments$
  asks: ^default to (writing )?no comments?$
  about: generated
  python:
    forbid-pattern: { kind: comment, not: { regex: "^#!|noqa|type:|pragma" } }
    severity: nice-to-have
    bad: "# Adds.\nadd()"
    good: "add()"
  script:
    forbid-pattern: { kind: comment, regex: ^//, not: { regex: "eslint|biome|@ts-|^///" } }
    severity: nice-to-have
    bad: "// Adds.\nadd();"
    good: "add();"
- id: english-comments
  asks: (comments|code|documentation)\b.* in English|English (only )?for .*comments
  about: write written must log
  any:
    in: code
    forbid-text: '^\s*(#|//|\*) .*[\p{Script=Han}\p{Script=Hiragana}\p{Script=Hangul}\p{Script=Cyrillic}]{2}'
    bad: "# 合计"
    good: "# The total"
- id: no-raw-sql
  bans: raw sql( quer(y|ies)| strings?| statements?)?
  tests: exempt
  python:
    forbid-pattern: { kind: call, regex: '^[\w.]*\b(execute|raw|text)\(\s*f?["'']+\s*(SELECT|INSERT|UPDATE|DELETE)\b' }
    bad: "cursor.execute('SELECT 1')"
    good: "Order.objects.all()"
  script:
    forbid-pattern:
      {
        kind: call_expression,
        regex: '^[\w.$]*\.(\$(query|execute)Raw|(query|raw)\(\s*.\s*(SELECT|INSERT|UPDATE|DELETE)\b)',
      }
    bad: "db.$queryRaw`SELECT 1`;"
    good: "db.order.findMany();"
- id: no-logs-with-full-stops
  bans: (trailing|ending) (punctuation|periods?) in log messages
  python:
    forbid-pattern: { kind: call, regex: '^(self\.)?_?log(ger)?\.\w+\(\s*f?"[^"]*[.!]"' }
    bad: 'logger.info("paid.")'
    good: 'logger.info("paid")'
- id: front-matter
  asks: (yaml )?front ?matter
  about: page doc markdown mdx title description start begin
  any:
    only: \b(every|each|all|Every|Each|All)\b
    in: "**/*.mdx"
    require-text: '\A---'
    bad: "# Cart"
    good: "---\ntitle: Cart\n---"
- id: no-inherited-secrets
  bans: "secrets: inherit"
  about: reusable workflow
  any: { in: .github/workflows/**, forbid-text: '^\s*secrets: *inherit', bad: "secrets: inherit", good: "secrets: {}" }
- id: no-tabs
  bans: ^tabs$
  asks: ^([24]|two|four)[- ]spaces? (for )?indent\w*|^spaces for indent\w*
  about: indentation
  python: { forbid-pattern: { kind: module, regex: '\n\t' }, bad: "if a:\n\tpay()", good: "if a:\n    pay()" }
  script: { forbid-pattern: { kind: program, regex: '\n\t' }, bad: "if (a)\n\tpay();", good: "if (a)\n  pay();" }
- id: comments-end-with-full-stops
  asks: comments .*end (with|in) (an? )?(periods?|full stops?)|end (all )?comments (with|in) (an? )?(periods?|full stops?)
  any:
    in: code
    forbid-text: '^\s*// [A-Z].*[a-z]\n(?!\s*//)'
    severity: nice-to-have
    bad: "// Rounds down\nround();"
    good: "// Rounds down.\nround();"
- id: double-quotes
  asks: double[- ]quotes?|double-quoted strings
  bans: single[- ]quotes?
  instead: double
  about: string literal quote
  unsure: true
  python:
    {
      forbid-pattern: { kind: string, regex: '^[rbf]*''[^"]*$', not: { inside: { kind: interpolation, stopBy: end } } },
      bad: "a = 'b'",
      good: 'a = "b"',
    }
  script: { forbid-pattern: { kind: string, regex: '^''[^"]*$' }, bad: "pay('a');", good: 'pay("a");' }
- id: single-quotes
  asks: single[- ]quotes?|single-quoted strings
  bans: double[- ]quotes?
  instead: single
  about: string literal quote
  unsure: true
  python:
    {
      forbid-pattern:
        { kind: string, regex: '^[rbf]*"[^"''][^'']*$', not: { inside: { kind: interpolation, stopBy: end } } },
      bad: 'a = "b"',
      good: "a = 'b'",
    }
  script:
    forbid-pattern: { kind: string, regex: '^"[^'']*$', not: { inside: { regex: '^[\w:-]+="' } } }
    bad: 'pay("a");'
    good: "pay('a');"
- id: no-logged-secrets
  bans: (log|print)\w* (\w+ )?(secrets?|credentials|passwords?|tokens?|api keys?)((,|,? or|,? and) (other )?(secrets?|credentials|(api |private )?keys?|passwords?|tokens?|PII|sensitive \w+))*
  tests: exempt
  unsure: true
  python:
    forbid-pattern:
      kind: identifier
      regex: &secret "(?i)^((access|auth|refresh|client|api)_?)?(password|secret|token|api_?key)$"
      inside: { kind: call, regex: '^(print|(self\.)?_?(log|logger|LOGGER|logging)\.\w+)\(', stopBy: { kind: call } }
      not: { inside: { any: [{ kind: attribute }, { kind: subscript }] } }
    bad: "logger.info('Signed in with %s', token)"
    good: "logger.info('Signed in with a token')"
  script:
    forbid-pattern:
      any: [{ kind: identifier }, { kind: shorthand_property_identifier }]
      regex: *secret
      inside:
        { kind: call_expression, regex: '^(this\.)?(console|log|logger)\.\w+\(', stopBy: { kind: call_expression } }
      not: { inside: { any: [{ kind: member_expression }, { kind: unary_expression }, { kind: ternary_expression }] } }
    bad: "logger.info('Signed in with', token);"
    good: "logger.info('Signed in with a token');"
