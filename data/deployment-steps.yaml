# What a project's files say about how it is tested and deployed. An entry applies to each file that matches `files`,
# once for each match of `holds`. A step is [phase, description, program, arguments...], in which {file} and {folder}
# come from the path, and {name} is the group of `holds`. The first test step is the project's test command.
- files: [./package-lock.json]
  steps: [[install, Install the locked packages, npm, ci]]
- files: [./pnpm-lock.yaml]
  steps: [[install, Install the locked packages, pnpm, install, --frozen-lockfile]]
- files: [./uv.lock]
  steps: [[install, Install the locked packages, uv, sync, --locked]]
- files: [./poetry.lock]
  steps: [[install, Install the locked packages, poetry, install]]
- files: [./requirements.txt]
  steps: [[install, Install the requirements, python3, -m, pip, install, -r, "{file}"]]

- files: [./package.json]
  holds: '"test"\s*:\s*"(?!echo )'
  steps: [[test, Run the test script, npm, test]]
- files: [./Makefile]
  holds: "^test *:(?!=)"
  steps: [[test, Run the test target, make, test]]
- files: [./pytest.ini, "**/conftest.py", "**/test_*.py"]
  steps: [[test, Run pytest, python3, -m, pytest]]
- files: [./go.mod]
  steps: [[test, Run the Go tests, go, test, ./...]]
- files: [./Cargo.toml]
  steps: [[test, Run the Rust tests, cargo, test]]
- files: [./pom.xml]
  steps: [[test, Run the Maven tests, mvn, --batch-mode, test]]

- files: [./package.json]
  holds: '"build"\s*:\s*"'
  steps: [[build, Run the build script, npm, run, build]]
- files: [./Makefile]
  holds: "^build *:(?!=)"
  steps: [[build, Run the build target, make, build]]
- files: ["**/Dockerfile", "**/Dockerfile.*", "**/Containerfile"]
  steps: [[build, "Build the image of {file}", docker, build, --file, "{file}", "{folder}"]]
- files: ["**/Dockerfile", "**/Dockerfile.*", "**/Containerfile"]
  holds: '^EXPOSE +(\d+)'
  steps: [[check, "See that the container listens on port {name}"]]
- files: ["**/Dockerfile", "**/Dockerfile.*", "**/Containerfile"]
  holds: "^HEALTHCHECK (?!NONE)"
  steps: [[check, "Wait until the HEALTHCHECK of {file} passes", docker, ps, --filter, health=healthy]]

- files: ["**/alembic.ini"]
  steps:
    - [migrate, Apply the Alembic migrations, alembic, --config, "{file}", upgrade, head]
    - [rollback, "Undo a migration, once for each that the release added", alembic, --config, "{file}", downgrade, "-1"]
- files: ["**/manage.py"]
  holds: DJANGO_SETTINGS_MODULE
  steps:
    - [migrate, Apply the Django migrations, python3, "{file}", migrate]
    - [check, Run Django's deployment checks, python3, "{file}", check, --deploy]
- files: ["**/schema.prisma"]
  steps: [[migrate, Apply the Prisma migrations, npx, prisma, migrate, deploy, --schema, "{file}"]]

- files: [./package.json]
  holds: '"(deploy(?:[:-][\w-]+)?)"\s*:\s*"'
  steps: [[deploy, "Run the {name} script", npm, run, "{name}"]]
- files: [./Makefile]
  holds: '^(deploy[\w-]*) *:(?!=)'
  steps: [[deploy, "Run the {name} target", make, "{name}"]]
- files: [./Makefile]
  holds: '^(rollback[\w-]*) *:(?!=)'
  steps: [[rollback, "Run the {name} target", make, "{name}"]]
- files: [".github/workflows/*.{yml,yaml}", ./.gitlab-ci.yml]
  holds: '^ {0,2}(deploy[\w-]*):[ \t]*$'
  steps: [[deploy, "Let the {name} job of {file} run"]]
- files: ["**/{docker-,}compose*.{yml,yaml}"]
  steps:
    - [deploy, "Start the services of {file}", docker, compose, --file, "{file}", up, --detach, --wait]
    - [check, "See that the services of {file} run", docker, compose, --file, "{file}", ps]
- files: ["**/*.{yml,yaml}"]
  holds: '^kind: Deployment[ \t]*\r?\n(?:.*\r?\n){0,12}?  name: "?([a-z\d][a-z\d.-]*)"?[ \t]*$'
  steps:
    - [deploy, "Apply {file}", kubectl, apply, --filename, "{file}"]
    - [check, "Wait for the rollout of {name}", kubectl, rollout, status, "deployment/{name}"]
    - [rollback, "Return {name} to its last revision", kubectl, rollout, undo, "deployment/{name}"]
- files: ["**/Chart.yaml"]
  holds: '^name: "?([a-z\d][\w.-]*)'
  steps:
    - [
        deploy,
        "Install the chart, as a release of its own name",
        helm,
        upgrade,
        --install,
        "{name}",
        "./{folder}",
        --wait,
      ]
    - [rollback, "Return the release {name} to its last revision", helm, rollback, "{name}"]
- files: ["**/*.tf"]
  holds: '^provider "'
  steps:
    - [deploy, "Review the changes to the infrastructure in {folder}", terraform, "-chdir={folder}", plan]
    - [deploy, "Apply the changes to the infrastructure in {folder}", terraform, "-chdir={folder}", apply]
- files: ["**/fly*.toml"]
  holds: "^app *="
  steps:
    - [deploy, Deploy to Fly.io, fly, deploy, --config, "{file}"]
    - [check, See that the machines run, fly, status, --config, "{file}"]
- files: ["**/serverless.{yml,yaml}"]
  steps: [[deploy, Deploy with the Serverless Framework, npx, serverless, deploy, --config, "{file}"]]
- files: ["**/*.{py,js,ts,go}"]
  holds: '(?:\.get|\.route|HandleFunc)\(["''](/(?:api/)?(?:healthz?|readyz?|livez?))/?["'']'
  steps: [[check, "See that GET {name} answers"]]
