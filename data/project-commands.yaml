# How a project's own commands are recognised.

# The names of scripts and targets for each purpose, the most usual first.
scripts:
  test: [test, tests, "test:unit", test-unit, unit-test, unit-tests, unittest, unit, "test:run", "test:ci", test-ci]
  e2e: ["test:e2e", e2e, test-e2e, e2e-test, e2e-tests, "e2e:test"]
  build: [build, all, compile]
  lint: [lint, "lint:check", "check:lint"]
  typecheck: [typecheck, type-check, "check:types", "check:type", check-types, "types:check", "test:types", tsc, mypy]
  format: [format, fmt]
  install: []

# Programs, by the words that they start with. For a test runner, `byName` selects a test, where {name} is its name
# and {pattern} a regular expression for it. `byFile` says that it takes a file. `ran` matches its output if a test passed.
tools:
  pytest: { purpose: test, ecosystem: pypi, byName: [-k, "{name}"], byFile: true }
  unittest: { purpose: test, ecosystem: pypi, byName: [-k, "{name}"], ran: "^Ran [1-9]" }
  manage.py test: { purpose: test, ecosystem: pypi, byName: [-k, "{name}"], ran: "^Ran [1-9]" }
  django-admin test: { purpose: test, ecosystem: pypi, byName: [-k, "{name}"], ran: "^Ran [1-9]" }
  hatch test: { purpose: test, ecosystem: pypi, byName: [-k, "{name}"], byFile: true }
  runtests.py: { purpose: test, ecosystem: pypi }
  ruff check: { purpose: lint, ecosystem: pypi }
  flake8: { purpose: lint, ecosystem: pypi }
  pylint: { purpose: lint, ecosystem: pypi }
  ruff format: { purpose: format, ecosystem: pypi }
  black: { purpose: format, ecosystem: pypi }
  mypy: { purpose: typecheck, ecosystem: pypi }
  pyright: { purpose: typecheck, ecosystem: pypi }
  basedpyright: { purpose: typecheck, ecosystem: pypi }
  ty check: { purpose: typecheck, ecosystem: pypi }
  uv build: { purpose: build, ecosystem: pypi }
  poetry build: { purpose: build, ecosystem: pypi }

  vitest: { purpose: test, ecosystem: npm, byName: [-t, "{pattern}"], byFile: true, ran: 'Tests .*\d passed' }
  jest: { purpose: test, ecosystem: npm, byName: [-t, "{pattern}"], byFile: true, ran: 'Tests: .*\d passed' }
  mocha: { purpose: test, ecosystem: npm, byName: [--grep, "{pattern}"], ran: '\b[1-9]\d* passing' }
  node --test:
    { purpose: test, ecosystem: npm, byName: ["--test-name-pattern={pattern}"], byFile: true, ran: " pass [1-9]" }
  tsx --test:
    { purpose: test, ecosystem: npm, byName: ["--test-name-pattern={pattern}"], byFile: true, ran: " pass [1-9]" }
  bun test: { purpose: test, ecosystem: npm, byName: [-t, "{pattern}"], byFile: true, ran: '\b[1-9]\d* pass' }
  ava: { purpose: test, ecosystem: npm, byName: ["--match=*{name}*"], byFile: true }
  playwright test: { purpose: e2e, ecosystem: npm, byName: [--grep, "{pattern}"], byFile: true }
  cypress run: { purpose: e2e, ecosystem: npm }
  eslint: { purpose: lint, ecosystem: npm }
  oxlint: { purpose: lint, ecosystem: npm }
  biome ci: { purpose: lint, ecosystem: npm }
  tsc --noEmit: { purpose: typecheck, ecosystem: npm }

  go test: { purpose: test, ecosystem: go, byName: [-run, "{pattern}"], ran: '^ok\s(?!.*no tests to run)' }
  gotestsum: { purpose: test, ecosystem: go }
  go build: { purpose: build, ecosystem: go }
  go vet: { purpose: lint, ecosystem: go }
  golangci-lint run: { purpose: lint, ecosystem: go }

  cargo test: { purpose: test, ecosystem: cargo, byName: ["{name}"], ran: '\b[1-9]\d* passed' }
  cargo nextest: { purpose: test, ecosystem: cargo, byName: ["{name}"] }
  cargo build: { purpose: build, ecosystem: cargo }
  cargo clippy: { purpose: lint, ecosystem: cargo }
  cargo check: { purpose: typecheck, ecosystem: cargo }

  mvn test: { purpose: test, ecosystem: maven, byName: ["-Dtest={name}"] }
  mvnw test: { purpose: test, ecosystem: maven, byName: ["-Dtest={name}"] }
  gradle test: { purpose: test, ecosystem: maven, byName: [--tests, "{name}"] }
  gradlew test: { purpose: test, ecosystem: maven, byName: [--tests, "{name}"] }

  ctest: { purpose: test, ecosystem: c, byName: [-R, "{pattern}"], ran: "% tests passed" }
  meson test: { purpose: test, ecosystem: c, byName: ["{name}"] }

# What a file in a package's folder implies, where nothing says otherwise. The first entry for a purpose counts.
conventions:
  - { file: package-lock.json, ecosystem: npm, install: [npm, ci] }
  - { file: pnpm-lock.yaml, ecosystem: npm, install: [pnpm, install, --frozen-lockfile] }
  - { file: yarn.lock, ecosystem: npm, install: [yarn, install] }
  - { file: bun.lock, ecosystem: npm, install: [bun, install, --frozen-lockfile] }
  - { file: uv.lock, ecosystem: pypi, install: [uv, sync, --locked] }
  - { file: poetry.lock, ecosystem: pypi, install: [poetry, install] }
  - { file: requirements.txt, ecosystem: pypi, install: [python3, -m, pip, install, -r, requirements.txt] }
  - { file: go.mod, ecosystem: go, test: [go, test, ./...], build: [go, build, ./...], lint: [go, vet, ./...] }
  - { file: Cargo.toml, holds: "[workspace]", ecosystem: cargo, test: [cargo, test, --workspace] }
  - { file: Cargo.toml, ecosystem: cargo, test: [cargo, test], build: [cargo, build] }
  - { file: mvnw, ecosystem: maven, test: [./mvnw, --batch-mode, test], build: [./mvnw, --batch-mode, package] }
  - { file: gradlew, ecosystem: maven, test: [./gradlew, test], build: [./gradlew, build] }
  - { file: pom.xml, ecosystem: maven, test: [mvn, --batch-mode, test], build: [mvn, --batch-mode, package] }
