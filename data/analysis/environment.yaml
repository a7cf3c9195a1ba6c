# The kinds of files that say where and how a project runs. The first kind whose glob matches, at any depth, wins.
# `holds` is a regular expression that the text must match.
files:
  - {
      group: ci,
      kind: GitHub Actions,
      globs: [".github/workflows/*.{yml,yaml}", ".github/actions/**/action.{yml,yaml}"],
    }
  - { group: ci, kind: GitLab CI, globs: ["*.gitlab-ci.yml", ".gitlab-ci.yml"] }
  - { group: ci, kind: CircleCI, globs: [.circleci/config.yml] }
  - { group: ci, kind: Azure Pipelines, globs: ["azure-pipelines*.{yml,yaml}"] }
  - { group: ci, kind: Bitbucket Pipelines, globs: [bitbucket-pipelines.yml] }
  - { group: ci, kind: Travis CI, globs: [.travis.yml] }
  - { group: ci, kind: Jenkins, globs: [Jenkinsfile] }
  - {
      group: containers,
      kind: Dockerfile,
      globs: ["{Docker,docker,Container}file{,.*,-*}", "*.{D,d}ockerfile"],
      holds: '^[ \t]*(FROM\s|from \S+:)',
    }
  - { group: containers, kind: Compose, globs: ["{docker-,}compose*.{yml,yaml}"] }
  - { group: infrastructure, kind: Terraform, globs: ["*.tf"] }
  - { group: infrastructure, kind: Helm, globs: [Chart.yaml] }
  - { group: infrastructure, kind: Pulumi, globs: [Pulumi.yaml] }
  - { group: infrastructure, kind: Serverless, globs: ["serverless.{yml,yaml}"] }
  - { group: infrastructure, kind: Fly.io, globs: [fly.toml] }
  - { group: infrastructure, kind: Netlify, globs: [netlify.toml] }
  - { group: infrastructure, kind: Vercel, globs: [vercel.json] }
  - { group: infrastructure, kind: Cloudflare Workers, globs: ["wrangler.{toml,json,jsonc}"] }
  - { group: infrastructure, kind: Render, globs: [render.yaml] }
  - { group: infrastructure, kind: Procfile, globs: [Procfile] }
  - { group: infrastructure, kind: CloudFormation, globs: ["*.{yml,yaml}"], holds: "^AWSTemplateFormatVersion:" }
  - {
      group: infrastructure,
      kind: Kubernetes,
      globs: ["*.{yml,yaml}"],
      holds: '^apiVersion: ["'']?(\S+/)?v\d\w*["'']?\s*$',
    }

# Variables that the system, a runtime, a bundler or a CI service sets, or that are a convention. No project declares them.
provided:
  [
    PATH,
    HOME,
    USER,
    USERNAME,
    LOGNAME,
    USERPROFILE,
    APPDATA,
    LOCALAPPDATA,
    SYSTEMROOT,
    COMSPEC,
    PATHEXT,
    PWD,
    SHELL,
    TERM,
    COLORTERM,
    COLUMNS,
    LINES,
    LANG,
    "LC_*",
    TZ,
    TMP,
    TEMP,
    TMPDIR,
    HOSTNAME,
    DISPLAY,
    EDITOR,
    VISUAL,
    PAGER,
    "XDG_*",
    NO_COLOR,
    FORCE_COLOR,
    DEBUG,
    "{HTTP,HTTPS,ALL,NO}_PROXY",
    "{http,https,all,no}_proxy",
    SSL_CERT_FILE,
    SSL_CERT_DIR,
    SSLKEYLOGFILE,
    NODE_ENV,
    NODE_OPTIONS,
    NODE_PATH,
    "npm_*",
    INIT_CWD,
    NEXT_RUNTIME,
    "PYTHON{PATH,HOME}",
    VIRTUAL_ENV,
    "PYTEST_*",
    "JEST_*",
    "VITEST*",
    CI,
    "CI_*",
    "RUNNER_*",
    "CARGO_*",
    OUT_DIR,
    "VERCEL{,_ENV,_URL}",
    "AWS_LAMBDA_*",
    "GITHUB_{ACTIONS,ACTOR,BASE_REF,ENV,EVENT_*,HEAD_REF,OUTPUT,PATH,REF*,REPOSITORY*,RUN_*,SERVER_URL,SHA,STEP_SUMMARY,WORKSPACE}",
  ]

# What is compared between files: how many numbers name a release, and the images that hold it.
releases:
  node: { numbers: 1, images: [node] }
  python: { numbers: 2, images: [python] }
  go: { numbers: 2, images: [golang, go] }
  java: { numbers: 1, images: [openjdk, eclipse-temurin, amazoncorretto] }
  rust: { numbers: 2, images: [rust] }
  ruby: { numbers: 2, images: [ruby] }
  php: { numbers: 2, images: [php] }
  bun: { numbers: 2, images: [bun] }
  postgres: { numbers: 1, images: [postgres], service: true }
  mysql: { numbers: 2, images: [mysql], service: true }
  mongo: { numbers: 1, images: [mongo], service: true }
  redis: { numbers: 1, images: [redis], service: true }
