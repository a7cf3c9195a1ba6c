# Technologies by category. Those in one category are alternatives to each other.
#   aliases                      other names in prose
#   npm, pypi, go, cargo, maven  packages or globs that show it is in use; for Maven a group, an artifact or both
#   java                         the packages that Java code imports, where they are not the Maven group
#   files, images                files at any depth, and container images, that show it is in use
#   word                         its name is also an everyday word, so prose must write it as a name
language:
  Python: { files: ["*.py"], images: [python] }
  TypeScript: { npm: [typescript], files: [tsconfig.json, "*.ts", "*.tsx"] }
  JavaScript: { files: ["*.js", "*.jsx", "*.mjs"] }
  Go: { aliases: [Golang], files: [go.mod], images: [golang], word: true }
  Rust: { files: [Cargo.toml], images: [rust], word: true }
  Java: { files: ["*.java"], images: [openjdk, eclipse-temurin] }
  Kotlin: { maven: [org.jetbrains.kotlin], java: [kotlin], files: ["*.kt"] }
  Scala: { files: ["*.scala"] }
  Ruby: { files: [Gemfile], images: [ruby] }
  PHP: { files: [composer.json], images: [php] }
  C#: { aliases: [dotnet], files: ["*.csproj"] }
  C++: { files: ["*.cpp", "*.cc"] }
  Swift: { files: ["*.swift"], word: true }
  Elixir: { files: [mix.exs] }
runtime:
  Node.js: { aliases: [NodeJS], files: [package.json], images: [node] }
  Deno: { files: [deno.json, deno.jsonc] }
  Bun: { files: [bun.lock, bun.lockb], word: true }
database:
  PostgreSQL:
    {
      aliases: [Postgres],
      npm: [pg, postgres, pg-promise],
      pypi: [psycopg, psycopg2, psycopg2-binary, asyncpg, pg8000],
      go: [github.com/jackc/pgx, github.com/lib/pq],
      cargo: [postgres, tokio-postgres],
      maven: [org.postgresql],
      images: [postgres, postgresql, postgis],
    }
  MySQL:
    {
      npm: [mysql, mysql2],
      pypi: [pymysql, mysqlclient, aiomysql, mysql-connector-python],
      go: [github.com/go-sql-driver/mysql],
      cargo: [mysql],
      maven: [com.mysql, mysql-connector-java],
      images: [mysql],
    }
  MariaDB: { npm: [mariadb], pypi: [mariadb], maven: [org.mariadb.jdbc], images: [mariadb] }
  SQLite:
    {
      npm: [sqlite3, better-sqlite3],
      pypi: [sqlite3, aiosqlite],
      go: [github.com/mattn/go-sqlite3, modernc.org/sqlite],
      cargo: [rusqlite],
      maven: [sqlite-jdbc],
      java: [org.sqlite],
    }
  MongoDB:
    {
      aliases: [Mongo],
      npm: [mongodb, mongoose],
      pypi: [pymongo, motor, mongoengine, beanie],
      go: [go.mongodb.org/mongo-driver],
      cargo: [mongodb],
      maven: [org.mongodb, spring-boot-starter-data-mongodb],
      java: [com.mongodb],
      images: [mongo, mongodb],
    }
  SQL Server:
    {
      aliases: [MSSQL],
      npm: [mssql, tedious],
      pypi: [pymssql],
      go: [github.com/microsoft/go-mssqldb],
      maven: [com.microsoft.sqlserver],
      images: [mssql/server],
    }
  Oracle Database:
    {
      aliases: [Oracle DB],
      npm: [oracledb],
      pypi: [oracledb, cx-oracle],
      maven: [com.oracle.database.jdbc],
      java: [oracle.jdbc],
    }
  Cassandra:
    {
      npm: [cassandra-driver],
      pypi: [cassandra-driver],
      go: [github.com/gocql/gocql],
      maven: [com.datastax.oss],
      images: [cassandra],
    }
  DynamoDB:
    {
      npm: ["@aws-sdk/client-dynamodb", "@aws-sdk/lib-dynamodb", dynamoose],
      pypi: [pynamodb],
      go: [github.com/aws/aws-sdk-go-v2/service/dynamodb],
      images: [dynamodb-local],
    }
  CouchDB: { npm: [nano], pypi: [couchdb], images: [couchdb] }
  Couchbase: { npm: [couchbase], pypi: [couchbase], images: [couchbase] }
  Neo4j: { npm: [neo4j-driver], pypi: [neo4j], maven: [org.neo4j.driver], images: [neo4j] }
  CockroachDB: { images: [cockroach] }
  Firestore: { npm: ["@google-cloud/firestore"], pypi: [google-cloud-firestore] }
  InfluxDB: { npm: ["@influxdata/influxdb-client"], pypi: [influxdb, influxdb-client], images: [influxdb] }
analytics database:
  ClickHouse:
    { npm: ["@clickhouse/client"], pypi: [clickhouse-connect, clickhouse-driver], images: [clickhouse-server] }
  DuckDB: { npm: [duckdb], pypi: [duckdb], cargo: [duckdb] }
  BigQuery: { npm: ["@google-cloud/bigquery"], pypi: [google-cloud-bigquery] }
  Snowflake: { npm: [snowflake-sdk], pypi: [snowflake-connector-python], word: true }
vector store:
  pgvector: { npm: [pgvector], pypi: [pgvector] }
  Qdrant: { npm: ["@qdrant/js-client-rest"], pypi: [qdrant-client], images: [qdrant] }
  Pinecone: { npm: ["@pinecone-database/pinecone"], pypi: [pinecone] }
  ChromaDB: { npm: [chromadb], pypi: [chromadb] }
cache:
  Redis:
    {
      npm: [redis, ioredis],
      pypi: [redis, aioredis],
      go: [github.com/redis/go-redis, github.com/go-redis/redis],
      cargo: [redis],
      maven: [redis.clients, io.lettuce, spring-boot-starter-data-redis],
      images: [redis],
    }
  Valkey: { npm: [iovalkey], pypi: [valkey], images: [valkey] }
  Memcached:
    { npm: [memcached, memjs], pypi: [pymemcache, pylibmc], go: [github.com/bradfitz/gomemcache], images: [memcached] }
  Hazelcast: { maven: [com.hazelcast], images: [hazelcast] }
search:
  Elasticsearch:
    {
      aliases: [Elastic Search],
      npm: ["@elastic/elasticsearch"],
      pypi: [elasticsearch],
      go: [github.com/elastic/go-elasticsearch],
      maven: [co.elastic.clients, org.elasticsearch.client],
      images: [elasticsearch],
    }
  OpenSearch: { npm: ["@opensearch-project/opensearch"], pypi: [opensearch-py], images: [opensearch] }
  Solr: { pypi: [pysolr], maven: [org.apache.solr], images: [solr] }
  Meilisearch: { npm: [meilisearch], pypi: [meilisearch], images: [meilisearch] }
  Algolia: { npm: [algoliasearch], pypi: [algoliasearch] }
messaging:
  Kafka:
    {
      aliases: [Apache Kafka],
      npm: [kafkajs, node-rdkafka],
      pypi: [kafka-python, confluent-kafka, aiokafka],
      go: [github.com/segmentio/kafka-go, github.com/IBM/sarama],
      cargo: [rdkafka],
      maven: [org.apache.kafka, org.springframework.kafka],
      images: [kafka, cp-kafka],
    }
  RabbitMQ:
    {
      npm: [amqplib],
      pypi: [pika, aio-pika],
      go: [github.com/rabbitmq/amqp091-go],
      cargo: [lapin],
      maven: [com.rabbitmq, spring-boot-starter-amqp],
      images: [rabbitmq],
    }
  NATS: { npm: [nats], pypi: [nats-py], go: [github.com/nats-io/nats.go], images: [nats] }
  SQS: { aliases: [Amazon SQS, AWS SQS], npm: ["@aws-sdk/client-sqs"], go: [github.com/aws/aws-sdk-go-v2/service/sqs] }
  Google Pub/Sub: { aliases: [Cloud Pub/Sub], npm: ["@google-cloud/pubsub"], pypi: [google-cloud-pubsub] }
  ActiveMQ: { maven: [org.apache.activemq], images: [activemq] }
  MQTT: { npm: [mqtt], pypi: [paho-mqtt], images: [eclipse-mosquitto] }
  ZeroMQ: { npm: [zeromq], pypi: [pyzmq] }
task queue:
  Celery: { pypi: [celery] }
  RQ: { pypi: [rq] }
  Dramatiq: { pypi: [dramatiq] }
  BullMQ: { npm: [bullmq, bull] }
  Temporal: { npm: ["@temporalio/*"], pypi: [temporalio], go: [go.temporal.io/sdk], word: true }
  Airflow: { pypi: [apache-airflow] }
  Prefect: { pypi: [prefect], word: true }
  Dagster: { pypi: [dagster] }
web framework:
  FastAPI: { pypi: [fastapi] }
  Django: { pypi: [django] }
  Django REST Framework: { aliases: [DRF], pypi: [djangorestframework] }
  Flask: { pypi: [flask] }
  Starlette: { pypi: [starlette] }
  Litestar: { pypi: [litestar] }
  Sanic: { pypi: [sanic] }
  Tornado: { pypi: [tornado], word: true }
  Express: { aliases: [Express.js, ExpressJS], npm: [express], word: true }
  Fastify: { npm: [fastify] }
  Koa: { npm: [koa] }
  Hapi: { npm: ["@hapi/hapi"] }
  Hono: { npm: [hono] }
  NestJS: { aliases: [Nest.js], npm: ["@nestjs/*"] }
  Spring Boot: { maven: [org.springframework.boot] }
  Quarkus: { maven: [io.quarkus] }
  Micronaut: { maven: [io.micronaut] }
  Gin: { go: [github.com/gin-gonic/gin], word: true }
  Echo: { go: [github.com/labstack/echo], word: true }
  Fiber: { go: [github.com/gofiber/fiber], word: true }
  Chi: { go: [github.com/go-chi/chi], word: true }
  Actix: { cargo: [actix-web] }
  Axum: { cargo: [axum] }
  Rails: { aliases: [Ruby on Rails], files: [config/routes.rb], word: true }
  Laravel: { files: [artisan] }
frontend framework:
  React: { aliases: [React.js, ReactJS], npm: [react, react-dom], word: true }
  Vue: { aliases: [Vue.js, VueJS], npm: [vue], word: true }
  Angular: { npm: ["@angular/*"], word: true }
  Svelte: { npm: [svelte] }
  SolidJS: { aliases: [Solid.js], npm: [solid-js] }
  Preact: { npm: [preact] }
  Ember: { aliases: [Ember.js], npm: [ember-source], word: true }
  jQuery: { npm: [jquery] }
  htmx: { npm: [htmx.org] }
site framework:
  Next.js: { aliases: [NextJS], npm: [next] }
  Nuxt: { aliases: [Nuxt.js], npm: [nuxt] }
  SvelteKit: { npm: ["@sveltejs/kit"] }
  Remix: { npm: ["@remix-run/*"], word: true }
  Astro: { npm: [astro] }
  Gatsby: { npm: [gatsby] }
app framework:
  React Native: { npm: [react-native] }
  Electron: { npm: [electron], word: true }
  Tauri: { npm: ["@tauri-apps/*"], cargo: [tauri] }
  Flutter: { files: [pubspec.yaml], word: true }
state management:
  Redux: { aliases: [Redux Toolkit], npm: [redux, react-redux, "@reduxjs/toolkit"] }
  MobX: { npm: [mobx] }
  Zustand: { npm: [zustand] }
  Jotai: { npm: [jotai] }
  Pinia: { npm: [pinia] }
  Vuex: { npm: [vuex] }
data fetching:
  TanStack Query: { aliases: [React Query], npm: ["@tanstack/react-query", react-query] }
  SWR: { npm: [swr] }
styling:
  Tailwind CSS: { aliases: [Tailwind, TailwindCSS], npm: [tailwindcss] }
  Sass: { aliases: [SCSS], npm: [sass, node-sass] }
  styled-components: { npm: [styled-components] }
  Emotion: { npm: ["@emotion/*"], word: true }
component library:
  Bootstrap: { npm: [bootstrap, react-bootstrap], word: true }
  Material UI: { aliases: [MUI], npm: ["@mui/*", "@material-ui/*"] }
  Chakra UI: { npm: ["@chakra-ui/*"] }
  Ant Design: { npm: [antd] }
orm:
  SQLAlchemy: { pypi: [sqlalchemy] }
  SQLModel: { pypi: [sqlmodel] }
  Peewee: { pypi: [peewee] }
  Tortoise ORM: { pypi: [tortoise-orm] }
  Prisma: { npm: [prisma, "@prisma/client"], files: [schema.prisma] }
  TypeORM: { npm: [typeorm] }
  Sequelize: { npm: [sequelize] }
  Drizzle: { npm: [drizzle-orm], word: true }
  Knex: { aliases: [Knex.js], npm: [knex] }
  Kysely: { npm: [kysely] }
  Mongoose: { npm: [mongoose] }
  Hibernate: { maven: [org.hibernate, org.hibernate.orm], word: true }
  jOOQ: { maven: [org.jooq] }
  MyBatis: { maven: [org.mybatis], java: [org.apache.ibatis] }
  GORM: { go: [gorm.io/gorm] }
  Diesel: { cargo: [diesel], word: true }
  SQLx: { cargo: [sqlx], go: [github.com/jmoiron/sqlx] }
migrations:
  Alembic: { pypi: [alembic], files: [alembic.ini] }
  Flyway: { maven: [org.flywaydb] }
  Liquibase: { maven: [org.liquibase], java: [liquibase] }
api:
  GraphQL:
    {
      npm: [graphql, "@apollo/*"],
      pypi: [graphql-core, graphene, strawberry-graphql, ariadne],
      go: [github.com/99designs/gqlgen],
      maven: [com.graphql-java],
      java: [graphql],
      files: ["*.graphql"],
    }
  gRPC: { npm: ["@grpc/grpc-js"], pypi: [grpcio], go: [google.golang.org/grpc], cargo: [tonic], maven: [io.grpc] }
  tRPC: { npm: ["@trpc/*"] }
  OpenAPI: { aliases: [Swagger], files: ["{openapi,swagger}.{yaml,yml,json}"] }
  Socket.IO: { npm: [socket.io, socket.io-client], pypi: [python-socketio] }
  Model Context Protocol: { aliases: [MCP], npm: ["@modelcontextprotocol/*"], pypi: [mcp, fastmcp] }
serialisation:
  Protocol Buffers:
    {
      aliases: [Protobuf],
      npm: [protobufjs],
      pypi: [protobuf],
      go: [google.golang.org/protobuf],
      cargo: [prost],
      maven: [com.google.protobuf],
      files: ["*.proto"],
    }
  Avro: { npm: [avsc], pypi: [avro, fastavro], maven: [org.apache.avro] }
  Jackson: { maven: [com.fasterxml.jackson.core], java: [com.fasterxml.jackson] }
  Gson: { maven: [com.google.code.gson], java: [com.google.gson] }
  Serde: { cargo: [serde] }
http client:
  Requests: { pypi: [requests], word: true }
  HTTPX: { pypi: [httpx] }
  aiohttp: { pypi: [aiohttp] }
  urllib3: { pypi: [urllib3] }
  Axios: { npm: [axios] }
  node-fetch: { npm: [node-fetch] }
  Undici: { npm: [undici] }
  SuperAgent: { npm: [superagent] }
  OkHttp: { maven: [com.squareup.okhttp3], java: [okhttp3] }
  reqwest: { cargo: [reqwest] }
validation:
  Pydantic: { pypi: [pydantic] }
  Marshmallow: { pypi: [marshmallow] }
  Zod: { npm: [zod] }
  Yup: { npm: [yup], word: true }
  Joi: { npm: [joi] }
  Ajv: { npm: [ajv] }
  Valibot: { npm: [valibot] }
dates:
  Moment: { aliases: [Moment.js, MomentJS], npm: [moment, moment-timezone], word: true }
  Luxon: { npm: [luxon] }
  date-fns: { npm: [date-fns] }
  Day.js: { aliases: [dayjs], npm: [dayjs] }
  Pendulum: { pypi: [pendulum], word: true }
  pytz: { pypi: [pytz] }
  Joda-Time: { maven: [joda-time], java: [org.joda.time] }
utilities:
  Lodash: { npm: [lodash, lodash-es] }
  Underscore.js: { npm: [underscore] }
  Ramda: { npm: [ramda] }
  RxJS: { npm: [rxjs] }
  Guava: { maven: [com.google.guava], java: [com.google.common] }
  Lombok: { maven: [org.projectlombok], java: [lombok] }
  Tokio: { cargo: [tokio] }
command line:
  Click: { pypi: [click], word: true }
  Typer: { pypi: [typer] }
  Commander: { aliases: [Commander.js], npm: [commander], word: true }
  yargs: { npm: [yargs] }
  Cobra: { go: [github.com/spf13/cobra], word: true }
test runner:
  pytest: { pypi: [pytest], files: [pytest.ini, conftest.py] }
  Jest: { npm: [jest, "@jest/globals", ts-jest] }
  Vitest: { npm: [vitest] }
  Mocha: { npm: [mocha] }
  Jasmine: { npm: [jasmine, jasmine-core] }
  JUnit: { maven: [junit, org.junit.jupiter], java: [org.junit] }
  TestNG: { maven: [org.testng] }
browser testing:
  Playwright: { npm: [playwright, playwright-core, "@playwright/test"], pypi: [playwright] }
  Cypress: { npm: [cypress] }
  Selenium:
    { npm: [selenium-webdriver], pypi: [selenium], maven: [org.seleniumhq.selenium], java: [org.openqa.selenium] }
  Puppeteer: { npm: [puppeteer] }
test library:
  Testing Library: { aliases: [React Testing Library], npm: ["@testing-library/*"], word: true }
  Enzyme: { npm: [enzyme] }
  MSW: { aliases: [Mock Service Worker], npm: [msw] }
  Mockito: { maven: [org.mockito] }
  Hypothesis: { pypi: [hypothesis], word: true }
  Testcontainers: { npm: [testcontainers], pypi: [testcontainers], maven: [org.testcontainers] }
  Storybook: { npm: [storybook, "@storybook/*"] }
linter:
  ESLint: { npm: [eslint] }
  Biome: { npm: ["@biomejs/biome"], files: [biome.json] }
  Ruff: { pypi: [ruff], files: [ruff.toml, .ruff.toml] }
  Flake8: { pypi: [flake8], files: [.flake8] }
  Pylint: { pypi: [pylint], files: [.pylintrc] }
formatter:
  Prettier: { npm: [prettier], word: true }
  Black: { pypi: [black], word: true }
type checker:
  mypy: { pypi: [mypy], files: [mypy.ini] }
  Pyright: { pypi: [pyright], files: [pyrightconfig.json] }
bundler:
  webpack: { npm: [webpack] }
  Vite: { npm: [vite], word: true }
  esbuild: { npm: [esbuild] }
  Rollup: { npm: [rollup], word: true }
build tool:
  Maven: { files: [pom.xml] }
  Gradle: { files: [build.gradle, build.gradle.kts] }
  Bazel: { files: [MODULE.bazel, BUILD.bazel] }
  CMake: { files: [CMakeLists.txt] }
  Nx: { npm: [nx], files: [nx.json] }
  Turborepo: { npm: [turbo], files: [turbo.json] }
  Lerna: { npm: [lerna], files: [lerna.json] }
package manager:
  npm: { files: [package-lock.json] }
  pnpm: { files: [pnpm-lock.yaml] }
  Yarn: { files: [yarn.lock] }
  Poetry: { files: [poetry.lock], word: true }
  uv: { files: [uv.lock], word: true }
  Pipenv: { files: [Pipfile] }
logging:
  structlog: { pypi: [structlog] }
  Loguru: { pypi: [loguru] }
  Winston: { npm: [winston] }
  Pino: { npm: [pino] }
  Log4j: { maven: [org.apache.logging.log4j, log4j], java: [org.apache.logging.log4j, org.apache.log4j] }
  Logback: { maven: [ch.qos.logback] }
  Zap: { go: [go.uber.org/zap], word: true }
  Logrus: { go: [github.com/sirupsen/logrus] }
observability:
  OpenTelemetry:
    {
      aliases: [OTel],
      npm: ["@opentelemetry/*"],
      pypi: [opentelemetry-api, opentelemetry-sdk],
      go: [go.opentelemetry.io/otel],
      cargo: [opentelemetry],
      maven: [io.opentelemetry],
    }
  Prometheus:
    { npm: [prom-client], pypi: [prometheus-client], go: [github.com/prometheus/client_golang], images: [prometheus] }
  Grafana: { images: [grafana] }
  Sentry: { npm: ["@sentry/*"], pypi: [sentry-sdk], go: [github.com/getsentry/sentry-go], maven: [io.sentry] }
  Datadog: { npm: [dd-trace], pypi: [ddtrace, datadog] }
authentication:
  JWT:
    {
      aliases: [JSON Web Token, JSON Web Tokens],
      npm: [jsonwebtoken, jose],
      pypi: [pyjwt, python-jose],
      go: [github.com/golang-jwt/jwt],
      maven: [io.jsonwebtoken],
    }
  Auth0: { npm: [auth0, "@auth0/*"] }
  Keycloak: { npm: [keycloak-js], pypi: [python-keycloak], maven: [org.keycloak], images: [keycloak] }
  Passport: { aliases: [Passport.js], npm: [passport], word: true }
  NextAuth: { aliases: [Auth.js, NextAuth.js], npm: [next-auth] }
cloud:
  AWS:
    {
      aliases: [Amazon Web Services],
      npm: [aws-sdk, "@aws-sdk/*"],
      pypi: [boto3, aioboto3],
      go: [github.com/aws/aws-sdk-go, github.com/aws/aws-sdk-go-v2],
      maven: [software.amazon.awssdk, com.amazonaws],
    }
  Google Cloud:
    {
      aliases: [GCP],
      npm: ["@google-cloud/*"],
      pypi: [google-cloud-storage, google-cloud-pubsub, google-cloud-bigquery],
      go: [cloud.google.com/go],
      maven: [com.google.cloud],
    }
  Azure: { npm: ["@azure/*"], pypi: [azure-identity, azure-storage-blob], maven: [com.azure] }
  Firebase: { npm: [firebase, firebase-admin], pypi: [firebase-admin], files: [firebase.json] }
  Supabase: { npm: ["@supabase/*"], pypi: [supabase] }
  Vercel: { files: [vercel.json] }
  Netlify: { files: [netlify.toml] }
  Heroku: { files: [heroku.yml] }
containers:
  Docker: { files: ["Dockerfile*", "*.Dockerfile"] }
  Docker Compose: { files: ["{docker-,}compose*.{yaml,yml}"] }
  Kubernetes:
    {
      aliases: [k8s],
      pypi: [kubernetes],
      go: [k8s.io/client-go],
      files: [kustomization.yaml, Chart.yaml, "k8s/*.{yaml,yml}"],
    }
  Helm: { files: [Chart.yaml], word: true }
infrastructure as code:
  Terraform: { files: ["*.tf"] }
  Pulumi: { npm: ["@pulumi/*"], pypi: [pulumi], files: [Pulumi.yaml] }
  AWS CDK: { aliases: [CDK], npm: [aws-cdk-lib], files: [cdk.json] }
  Ansible: { pypi: [ansible], files: [ansible.cfg] }
ci:
  GitHub Actions: { files: [".github/workflows/*.{yaml,yml}"] }
  GitLab CI: { files: [.gitlab-ci.yml] }
  CircleCI: { files: [.circleci/config.yml] }
  Jenkins: { files: [Jenkinsfile] }
  Travis CI: { files: [.travis.yml] }
server:
  nginx: { files: [nginx.conf], images: [nginx] }
  Traefik: { images: [traefik] }
  Uvicorn: { pypi: [uvicorn] }
  Gunicorn: { pypi: [gunicorn] }
data frames:
  pandas: { pypi: [pandas] }
  Polars: { pypi: [polars], cargo: [polars] }
  Spark: { aliases: [Apache Spark, PySpark], pypi: [pyspark], maven: [org.apache.spark], word: true }
machine learning:
  NumPy: { pypi: [numpy] }
  scikit-learn: { aliases: [sklearn], pypi: [scikit-learn] }
  PyTorch: { pypi: [torch] }
  TensorFlow: { npm: ["@tensorflow/*"], pypi: [tensorflow] }
language models:
  OpenAI: { npm: [openai], pypi: [openai] }
  Anthropic: { npm: ["@anthropic-ai/sdk"], pypi: [anthropic] }
  Ollama: { npm: [ollama], pypi: [ollama], images: [ollama] }
  LangChain: { npm: [langchain, "@langchain/*"], pypi: [langchain, langchain-core] }
payments:
  Stripe: { npm: [stripe, "@stripe/*"], pypi: [stripe], go: [github.com/stripe/stripe-go], maven: [com.stripe] }
  Braintree: { npm: [braintree], pypi: [braintree] }
feature flags:
  LaunchDarkly: { npm: ["@launchdarkly/*"], pypi: [launchdarkly-server-sdk] }
  Unleash: { npm: [unleash-client], word: true }
