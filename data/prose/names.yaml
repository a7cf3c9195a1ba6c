# What Bylaw needs to know to tell what a name in a sentence is, and which files a sentence is about.

# Words that add nothing to a convention or a name, in the singular.
plainWords: >-
  a all also always an and any are as be both by call calls class-level clause code codebase complete comprehensive consistent
  consistently contain define direct directly each ever every everywhere explicit explicitly file follow following for from full
  has have in include including introduce is it its keyword leave must new of on only or our pattern per plain prefer project
  proper properly provide raw repo repository require required should source specify statement style syntax the their them this to
  type use used using via with write written your add adding always anywhere create creating modern native needed pass standard
  python typescript javascript ts js go rust java option flag operator instance
# Words that make what is asked for better, and so ask for no less of it.
praise: >-
  accurate appropriate brief clear concise correct descriptive detailed extensive extensively good helpful idiomatic meaningful precise
  short simple strict strong thorough useful liberally heavily mandatory enforced everything throughout
# Words that may stand beside a name and only say what it is.
nameWords: >-
  api annotation anything attribute built-in builtin class cli command comment component constant constructor decorator default
  dependency deprecated directive driver element framework function global helper hook import legacy lib library literal macro
  method module object old orm package shell static tag template tool utility bare ad-hoc scattered stray builtins built-ins check
  access usage option flag field matcher fixture operator generic manual inline naked type hint cast exception error block synchronous sync blocking stdlib
# Beside a library's name, these mean all of it. "React hooks" are only a part of React.
libraryWords: api cli command dependency deprecated driver framework import legacy lib library module old orm package tool
# A qualifier that narrows nothing.
everywhere:
  - "(?:directly|manually|anywhere|everywhere|yourself|locally|by hand|at all|as well)(?: (?:instead|ever|again))?"
  - (?:in|across|throughout|for|within|to|into) (?:all |any |new |our |the |this |your |entire |whole |of |future |or |and |edited |changed |modified |existing |touched |committed |final )*(?:code|codebase|code base|project|repo|repository|monorepo|application|app|files|anything|everything|git|version control|source control|cases|circumstances|work)
  - under (?:any|no) circumstances?
  - (?:when|while) (?:writing|adding|editing|working on|working in) (?:new |any |the |this )*(?:code|repo|repository|project|codebase)
  - by default
  - before (?:any |all )?other code
  - in the middle of (?:the |a )?(?:code|files?)
  - (?:in|for|to) (?:any|all|every) (?:situation|reason|case)s?
  - (?:before|when) (?:committing|merging|submitting|finishing|pushing|opening|you commit)(?: \w+){0,2}
# Words in a place that only say that it is one.
placeWords: >-
  the our all any anything new every each in inside within under from of when while writing adding editing working with on
  code file files module modules layer layers package packages folder folders directory directories crate source sources
testWords: "(?:(?:unit|async|vitest|jest|pytest|automated) )?(?:tests?|testing|specs?)(?: (?:suites?|cases?|guidelines|conventions|rules|standards|patterns|practices|best practices|requirements|style|strategy))?"
# Below such a heading, a phrase without a verb is a demand.
standardsTitles: style|convention|guideline|standard|rule|practice|quality|principle|philosophy|naming|requirement|formatting|pattern|preference|^typescript|^python|imports|typing|documentation
# Below such a heading too, a ban holds for all code.
generalTitles: never|\bnot?\b|don.t|avoid|forbid|anti-?pattern|boundar|important|critical|prohibit|banned|general|constraint|gotcha|pitfall|reminder|securit|logging|error|testing|tests|dependenc|writing|code$|coding|react|rust|\bgo\b|backend|frontend|notes|stack
# Below such a heading stand the steps of one job.
jobTitles: adding|creating|porting|migrating|converting|implementing|upgrading|how to|step|add an?|create an?
# Below such a heading stand the names of other documents, or of tools.
referenceTitles: references?|see also|further reading|resources|links|consult|tools|table of contents
productWords: production|prod|library|non-test|application|shipped|business logic

files:
  tests:
    [
      "**/{test,tests,__tests__,e2e}/**",
      "**/*.{test,spec}.*",
      "**/test_*.py",
      "**/*_test.{go,py}",
      "**/conftest.py",
      "**/tests.rs",
    ]
  integration: ["**/{integration,integration[-_]tests,tests[-_]integ*}/**", "**/*.integration.*"]
  e2e: ["**/{e2e,e2e[-_]tests}/**", "**/*.e2e.*"]
  spec: ["**/*.spec.*"]
  testFiles: ["**/*.{test,spec}.{js,jsx,mjs,ts,tsx}", "**/test_*.py"]
  docs: ["**/*.{md,mdx,rst}"]
  # Frameworks and tools load these by their default export.
  frameworks:
    - "**/*.{config,conf,stories,story,d,setup}.*"
    - "**/{.storybook,.vitepress}/**"
    - "**/{pages,routes}/**"
    - "**/app/**/{page,layout,template,loading,error,global-error,not-found,default,sitemap,robots,manifest,icon,opengraph-image,twitter-image}.*"
    - "**/app/{root,entry.client,entry.server}.*"
    - "**/{middleware,proxy}.{js,ts}"
    - "**/*.{vue,svelte,astro}"

programs: >-
  git gh npm npx pnpm pnpx yarn bun bunx node deno tsc tsx ts-node pip pip3 pipx uv uvx poetry pipenv conda hatch python python3
  cargo rustfmt go gofmt make just task docker docker-compose kubectl helm terraform rm sudo curl wget chmod kill pkill killall
  sed awk cat grep find cd sleep brew apt apt-get mvn gradle ./gradlew turbo nx lerna wrangler prisma drizzle-kit alembic
  pytest tox nox ruff black isort flake8 mypy pyright pylint eslint prettier biome oxlint jest vitest mocha playwright
  pre-commit mise virtualenv rg fd jq rustup nix direnv pdm rye pyenv ty prek golangci-lint bazel cmake dotnet swift next vite
# Programs that are imported too.
alsoPackages: pytest jest vitest mocha playwright prisma

# The commands that a flag belongs to, where a sentence does not say.
flags:
  --no-verify: [git commit, git push]
  --no-gpg-sign: [git commit]
  --amend: [git commit]
  --force-with-lease: [git push]
  --legacy-peer-deps: [npm]
  --break-system-packages: [pip]
  --unsafe-fixes: [ruff]
  --all-features: [cargo]
  --frozen-lockfile: [pnpm install]
  -race: [go test]
# Libraries as people call them, and their packages or scopes.
spokenNames:
  radix: "@radix-ui"
  radix ui: "@radix-ui"
  base ui: "@base-ui"
  chakra: "@chakra-ui"
  chakra ui: "@chakra-ui"
  material ui: "@mui"
  mui: "@mui"
  mantine: "@mantine"
  headless ui: "@headlessui"
  ant design: antd
  emotion: "@emotion"
  styled-components: styled-components
  react router: react-router react-router-dom
  tanstack router: "@tanstack/react-router"
  framer motion: framer-motion
  font awesome: "@fortawesome"
  enzyme: enzyme
  vuex: vuex
  pinia: pinia

# Whoever is told to use one of these is told not to install with the others.
packageManagers:
  - npm: { lockfile: package-lock.json, commands: [npm install, npm ci, npm run] }
    pnpm: { lockfile: pnpm-lock.yaml, commands: [pnpm] }
    yarn: { lockfile: yarn.lock, commands: [yarn] }
    bun: { lockfile: bun.lock, commands: [bun install, bun run] }
  - uv: { lockfile: uv.lock, commands: [uv add, uv sync] }
    poetry: { lockfile: poetry.lock, commands: [poetry] }
    pipenv: { lockfile: Pipfile.lock, commands: [pipenv] }
    pip: { commands: [pip install] }
# Libraries of which a team that names one means no other. Their names are packages even outside code quotes.
rivals:
  npm:
    - [vitest, jest, "@jest/globals", mocha, ava]
    - [assert, chai, should, expect.js]
    - [zod, yup, joi, valibot, superstruct]
    - [date-fns, dayjs, moment, luxon]
    - [lucide-react, react-icons, "@heroicons/react", "@phosphor-icons/react", "@tabler/icons-react"]
    - [pino, winston, bunyan, consola]
    - [ofetch, ky, axios, got, node-fetch]
    - [zustand, jotai, redux, "@reduxjs/toolkit", mobx, recoil]
    - [react-hook-form, formik]
    - [swr, "@tanstack/react-query"]
    - [es-toolkit, lodash, lodash-es, underscore, ramda]
  pypi:
    - [anyio, asyncio, trio]
    - [httpx, requests, aiohttp]
    - [loguru, structlog]
    - [click, typer, argparse]
    - [polars, pandas]
    - [time_machine, freezegun]
