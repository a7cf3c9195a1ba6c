# Beyond those of roles.yaml, the categories of technologies.yaml in which one technology takes the place of another.
categories:
  [
    styling,
    component library,
    migrations,
    validation,
    dates,
    command line,
    test runner,
    browser testing,
    linter,
    formatter,
    type checker,
    bundler,
    package manager,
    logging,
    data fetching,
    ci,
  ]
# Each is built on those that it lists, so having both is no choice.
builtOn:
  FastAPI: [Starlette]
  Django REST Framework: [Django]
  NestJS: [Express, Fastify]
  SQLModel: [SQLAlchemy]
  Requests: [urllib3]
  Vite: [esbuild, Rollup]
  Valkey: [Redis]
