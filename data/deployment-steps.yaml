# How a deployment is recognised. The first three lists are regular expressions for a step of CI: for a command as it
# is typed, or for an action's name followed by its inputs as name=value.

# What puts code into service.
deploys:
  - '^(kubectl|oc) .*\b(apply|set image|rollout restart)\b'
  - '^(helm|helmfile) .*\b(upgrade|install|apply)\b'
  - '^(terraform|tofu|terragrunt) .*\bapply\b'
  - '^(pulumi|railway) up\b|^ansible-playbook |^argocd app sync|^git push (heroku|dokku)|^wrangler publish|^gcloud (run|app|functions) deploy'
  - '^vercel\b.*--prod|^aws (s3 sync|ecs update-service|lambda update-function-code)|^mkdocs gh-deploy|^gh-pages '
  - '^(?!git |gh |mvn|curl |prisma |cp |mv |rm |mkdir |cat |test |\[)[\w.-]+( (?!prisma|migrate|-C|--prefix)[\w@/.=:-]+){0,4} deploy([:_-][\w:-]+)?( |$)'
  - '^((ba)?sh |python |node |tsx )?(\S*/)?[\w-]*deploy[\w-]*\.(sh|py|[cm]?[jt]s)\b'
  - '^[\w.-]+/[\w./-]*(deploy(?!ment)|gh-pages|github-pages|wrangler-action|pages-action|vercel-action|netlify)'

# What publishes a package, an image or a release.
publishes:
  - '^(npm|pnpm|yarn|bun|lerna|changeset|cargo|uv|poetry|hatch|flit|pdm|jsr|vsce|ovsx)( \S+){0,4} publish( |$)'
  - '^twine upload|^goreleaser( release|$)|^semantic-release|^gh release (create|upload)|^helm push|^gem push|^mvnw? .*\bdeploy\b'
  - '^(docker|podman) (push|(buildx )?(build|bake)\b.* --push|compose\b.* push)'
  - '^[\w.-]+/(build-push|bake)-action .*push=(?!false)'
  - "^(make|just|task) .*push"
  - '^[\w.-]+/(gh-action-pypi-publish|goreleaser-action|action-gh-release|(upload-)?release-action|npm-publish|semantic-release-action|chart-releaser-action)|^changesets/action .*publish='

# What only tries one of those.
pretends:
  [
    "--dry-run(?!=false)",
    "--snapshot",
    "--build-only",
    "--skip[-=]publish",
    'test\.pypi\.org',
    '^\S*goreleaser-action .*args=(check|build)',
  ]

# What other files say. An entry applies to each file that matches `files` and lacks the text `unless`, once for each
# match of `holds`. A step is [phase, description, program, arguments...], in which {file} and {folder} come from the
# path, and {name} is the group of `holds`. With "cd" before the program, it runs in the file's folder.
recipes:
  - files: ["**/Dockerfile", "**/Dockerfile.*", "**/Containerfile"]
    holds: '^EXPOSE +(\d+)'
    steps: [[check, "See that the container listens on port {name}"]]
  - files: ["**/Dockerfile", "**/Dockerfile.*", "**/Containerfile"]
    holds: "^HEALTHCHECK (?!NONE)"
    steps: [[check, "Wait until the HEALTHCHECK of {file} passes", docker, ps, --filter, health=healthy]]

  - files: ["**/alembic.ini"]
    steps:
      - [migrate, Apply the Alembic migrations, cd, alembic, upgrade, head]
      - [rollback, "Undo a migration, once for each that the release added", cd, alembic, downgrade, "-1"]
  - files: ["**/manage.py"]
    holds: DJANGO_SETTINGS_MODULE
    steps:
      - [migrate, Apply the Django migrations, python3, "{file}", migrate]
      - [check, Run Django's deployment checks, python3, "{file}", check, --deploy]
  - files: ["**/schema.prisma"]
    steps: [[migrate, Apply the Prisma migrations, npx, prisma, migrate, deploy, --schema, "{file}"]]

  - files: ["**/*.{yml,yaml}"]
    holds: '^kind: Deployment[ \t]*\r?\n(?:.*\r?\n){0,12}?  name: "?([a-z\d][a-z\d.-]*)"?[ \t]*$'
    unless: "{{"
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
