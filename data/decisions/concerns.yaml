# What an architecture has to settle, and the usual ways to settle it.
#   asked       a regular expression for the requirements that raise it; one goes to every concern that it raises
#   categories  those of technologies.yaml that answer it
#   yieldsTo    a narrower concern, which takes a requirement that raises both
#   options     each with its `gain` and `cost`. `technologies` and `packages` show that a project has it already.
#               With `when`, it is an option only if a requirement matches that; a non-goal that matches `unless` rules it out.
- name: data storage
  categories: [database]
  asked: databases?|persist(s|ed|ent|ence)?|(be|are|is) (stored|saved)|(must|shall|should|will|to) store|transactional|relational|ACID|data store
  options:
    - name: A relational database server
      technologies: [PostgreSQL, MySQL, MariaDB, SQL Server, Oracle Database, CockroachDB]
      gain: Transactions across tables, constraints, and joins for questions that nobody has planned
      cost: A server to run, and a migration for each change of shape
    - name: An embedded database
      technologies: [SQLite]
      gain: One file, with no server to run
      cost: One writer at a time, on one machine
    - name: A document database
      technologies: [MongoDB, DynamoDB, Firestore, CouchDB, Couchbase]
      gain: Records of varying shape are read and written whole, and spread over machines by key
      cost: The code has to keep references between documents consistent
- name: authentication
  categories: [authentication]
  asked: authenticat(e|es|ion)|(log|sign)(s|ged|ed)?[ -]?(in|up)s?|MFA|2FA|two-factor|multi-factor|passwords?|passkeys?|magic links?
  yieldsTo: single sign-on
  options:
    - name: Sessions kept on the server
      technologies: [Django, Passport, NextAuth]
      packages: [express-session, flask-login, better-auth, iron-session]
      gain: A session can be ended at once, and the browser holds only a cookie
      cost: A lookup for each request, and protection against forged requests
    - name: Signed tokens
      technologies: [JWT]
      gain: Any service can check a request without shared state
      cost: A token holds until it expires, so revoking one takes short lives or a list
    - name: An identity provider
      technologies: [Auth0, Keycloak, Firebase, Supabase]
      packages: ["@clerk/*"]
      gain: Second factors, recovery and lockout come ready
      cost: A fee for each user or a server to run, and nobody signs in while it is down
- name: single sign-on
  asked: SSO|single sign[ -]on|SAML|OIDC|OpenID|SCIM|LDAP|Active Directory|identity providers?|(sign|log)[ -]?in (with|via|using) (Google|GitHub|Microsoft|Apple)|social log-?ins?
  options:
    - name: Protocol libraries in the application
      technologies: [Passport, NextAuth]
      packages:
        [authlib, python3-saml, pysaml2, mozilla-django-oidc, django-allauth, openid-client, "@node-saml/*", samlify]
      gain: No other service, and each customer's settings live beside its data
      cost: Signature checks, certificate changes and each provider's quirks are the team's to get right
    - name: A broker that the team runs
      technologies: [Keycloak]
      packages: ["@boxyhq/*"]
      gain: The application speaks only OIDC, whatever the customer uses
      cost: One more service to patch and keep available
    - name: A hosted broker
      technologies: [Auth0]
      packages: [workos, "@workos-inc/*"]
      gain: The quickest to offer, often with setup pages for customers
      cost: A fee that grows with connections, and identities pass through a third party
- name: access control
  asked: authori[sz]\w+|RBAC|role-based|access control|permissions?|(viewer|editor|read-only|read|write|admin) (access|roles?|rights)|(user|admin|their|by|assign\w*) roles?|only (the |an? )?(owners?|admin\w*|managers?|authors?)
  options:
    - name: Roles for each user or membership
      gain: Simple to check, explain and audit
      cost: Cannot give access to one object alone
    - name: Grants on each object
      packages: [django-guardian]
      gain: Sharing one object is one row, which a list query can join
      cost: Every query must apply the grants, and inherited access gets intricate
    - name: A policy engine
      packages: [casbin, pycasbin, oso, "@casl/*", openfga-sdk, "@openfga/sdk"]
      gain: All rules stand in one place, and can be tested alone
      cost: A language to learn, and filtering long lists by policy is hard
- name: tenant isolation
  asked: multi-?tenan\w+|tenants?|(organi[sz]ation|workspace|compan(y|ie)|customer|team|client|account)s?\b.{0,80}\b((visible|accessible|exposed|leak\w*) to (any )?(an)?other|isolated|segregated)|(see|access|read) (an)?other (organi[sz]ation|workspace|compan(y|ie)|customer|team|client)s?
  options:
    - name: A tenant column that every query filters by
      gain: One schema and one migration, and cheap for many small tenants
      cost: One forgotten filter shows another tenant's data
    - name: Row-level security in the database
      technologies: [PostgreSQL, SQL Server]
      gain: The database applies the filter, even where the code forgets it
      cost: Each transaction must set its tenant, and the application must not connect as the tables' owner
    - name: A schema or database for each tenant
      packages: [django-tenants]
      gain: The strongest separation, and one tenant can be restored or moved alone
      cost: Migrations and connections multiply with the tenants
- name: the API
  categories: [api, web framework]
  asked: (public|REST|HTTP|JSON|partner|an|versioned|documented) APIs?|API (access|versions?|versioning)|RESTful|GraphQL|gRPC|(expose|provide)s? .{0,40}(endpoints?|APIs?)
  options:
    - name: REST with an OpenAPI description
      technologies: [OpenAPI, FastAPI, Django REST Framework, NestJS, Express, Fastify, Hono, Flask, Spring Boot, Gin]
      gain: Every client and cache understands it, and clients can be generated
      cost: A screen may need several requests
    - name: GraphQL
      technologies: [GraphQL]
      gain: Each client asks for just the fields that it needs
      cost: The cost of a query must be bounded, and HTTP caches help little
    - name: Typed remote calls
      technologies: [gRPC, tRPC]
      gain: The compiler checks both ends
      cost: Outside callers need the same tooling
- name: webhooks
  asked: web-?hooks?|callback URLs?
  options:
    - name: An outbox table with a worker that signs and retries
      gain: The event is saved in the same transaction as the change, so none is lost
      cost: Delivery is at least once, and the worker must refuse addresses inside the network
    - name: A job for each delivery
      technologies: [Celery, RQ, Dramatiq, BullMQ, SQS]
      packages: [huey]
      gain: The queue already retries with backoff
      cost: A crash between the commit and the queueing loses the event
    - name: A delivery service
      packages: [svix]
      gain: Signing, retries, logs and replay come ready
      cost: A fee or a server, and payloads pass through it
- name: rate limits
  asked: rate[ -]limit\w*|throttl\w+|(API|usage|request) quotas?
  options:
    - name: Limits at the proxy
      technologies: [nginx, Traefik]
      gain: Excess requests never reach the application
      cost: It knows addresses and headers, not users or plans
    - name: Counters in a shared store
      technologies: [Redis, Valkey]
      packages: [slowapi, express-rate-limit, rate-limiter-flexible]
      gain: Exact limits for each user, across all instances
      cost: A round trip for each request, and a choice of what to do when the store is down
- name: the user interface
  categories: [frontend framework, site framework, app framework]
  asked: responsive (design|layout|web|UI)|(be|is) responsive|web (app|application|interface|client|UI)|(mobile|desktop|native) (app|client|devices?)s?|iOS|Android
  options:
    - name: Pages rendered on the server
      technologies: [Django, htmx, Rails, Laravel, Astro]
      gain: One codebase, and a quick first load
      cost: Rich interaction takes extra scripts
    - name: An application in the browser
      technologies: [React, Vue, Angular, Svelte, SolidJS]
      gain: Rich interaction, on any device with a browser
      cost: An API and the client's state to maintain
    - name: An installed app
      technologies: [React Native, Flutter, Electron, Tauri]
      unless: (mobile|native|desktop) (app|client)\w*|iOS|Android
      gain: Full use of the device, and reliable push
      cost: Store reviews, and old versions stay in use
- name: offline use
  asked: offline|without (an? )?(internet|network|connectivity|connection)
  options:
    - name: A read-only copy on the device
      packages: ["workbox-*", vite-plugin-pwa]
      gain: No conflicts can arise
      cost: Nothing can be changed until the connection is back
    - name: A local store with a queue of changes
      packages: [dexie, idb, pouchdb]
      gain: Work goes on, and the server still decides
      cost: A rule is needed for two changes to one record
    - name: Replicated data types
      packages: [yjs, "@automerge/*"]
      gain: Changes merge by themselves
      cost: Rules across records, such as uniqueness, cannot be enforced
- name: real-time updates
  asked: real[ -]?time|live (updates?|view|location|status|feed)|WebSockets?|server-sent|without (a )?(page )?(refresh|reload)\w*
  options:
    - name: Polling
      technologies: [TanStack Query, SWR]
      gain: Plain requests, with nothing new to run
      cost: Updates lag by the interval, and idle clients make load
    - name: Server-sent events
      packages: [sse-starlette]
      gain: Prompt updates over HTTP, and the browser reconnects by itself
      cost: One direction only, and a connection is held for each client
    - name: WebSockets
      technologies: [Socket.IO]
      packages: [ws, websockets, channels]
      gain: Prompt in both directions
      cost: Reconnection is the team's to write, and several instances need a broker between them
- name: background work
  categories: [task queue, messaging]
  asked: background (jobs?|tasks?|process\w*)|in the background|queue[sd]?|asynchronous(ly)?|nightly|every (night|hour)|(scheduled|recurring) (jobs?|tasks?|reports?|exports?)|event-driven|message broker|(are|is|be) retried|retries
  options:
    - name: Tasks in the web process
      packages: [apscheduler, node-cron]
      gain: Nothing more to run
      cost: A restart loses what is waiting
    - name: A queue in the database
      technologies: [PostgreSQL]
      packages: [pg-boss, graphile-worker, procrastinate]
      gain: A job is saved in the same transaction as its cause, with no new server
      cost: A worker to run, and load on the main database
    - name: A task queue with a broker
      technologies: [Celery, RQ, Dramatiq, BullMQ, RabbitMQ, SQS, Temporal]
      packages: [huey]
      gain: Retries, schedules and many workers come ready
      cost: A broker to run, and a job may run twice
- name: notifications
  asked: notif(y|ies|ied|ications?)|SMS|reminders?|(sends?|sent|receives?|gets?|invite\w*) .{0,30}e-?mails?|e-?mails? .{0,30}sent|e-?mailed
  options:
    - name: Email over SMTP
      packages: [emails, nodemailer, fastapi-mail, flask-mail, aiosmtplib]
      unless: e-?mails?
      gain: Works with any mail server, the customer's too
      cost: Bounces come back as mail, and delivery is hard to follow
    - name: A mail provider's API
      packages: [sendgrid, "@sendgrid/*", resend, postmark, django-anymail, "@aws-sdk/client-ses*"]
      unless: e-?mails?
      gain: Reports of deliveries and bounces, and a list of addresses to suppress
      cost: A fee for each message, and addresses go to a third party
    - name: A service for several channels
      packages: [twilio, "@novu/*", apprise, web-push]
      when: SMS|push|text messages?|Slack
      gain: One call reaches text messages, push or chat
      cost: Consent and fees differ by channel and country
    - name: An inbox in the application
      gain: No outside service
      cost: Reaches only those who come back
- name: search
  categories: [search]
  asked: search(es|able|ing)?|full-text|autocomplete
  options:
    - name: The database's own full-text search
      technologies: [PostgreSQL, MySQL, SQLite]
      gain: Always up to date, and under the same permissions as other queries
      cost: Plain ranking, and little tolerance of typing errors
    - name: A search server
      technologies: [Elasticsearch, OpenSearch, Solr, Meilisearch, Algolia]
      gain: Good ranking, facets and tolerance of typing errors
      cost: A second copy of the data to keep in step, permissions included
    - name: An index inside the program
      packages: [lunr, minisearch, fuse.js, flexsearch, whoosh, tantivy]
      gain: No server, and it can run in the browser
      cost: Suits only as much data as one process can hold
- name: payments
  categories: [payments]
  asked: payments?|pay (by|with|online|for)|credit cards?|refund(s|ed)?|PCI|billing|billed|paid (plans?|subscriptions?)
  options:
    - name: A provider's hosted checkout
      technologies: [Stripe, Braintree]
      gain: Card data never touches the product, so the least of PCI DSS applies
      cost: Little say over the page, and the outcome arrives by webhook
    - name: A provider's fields in the product's own page
      packages: ["@stripe/react-stripe-js"]
      gain: The buyer stays in the product
      cost: Failures and the bank's challenges are the team's to handle
    - name: A merchant of record
      packages: ["@paddle/*", "@lemonsqueezy/*"]
      gain: It collects and pays sales tax in each country
      cost: Higher fees, and mostly for digital goods
- name: file storage
  asked: upload(s|ed|ing)?|attachments?|attach\w* .{0,20}(files?|photos?|images?|documents?)|object stor\w+
  options:
    - name: Object storage with signed URLs
      packages:
        [
          boto3,
          django-storages,
          minio,
          "@aws-sdk/client-s3",
          google-cloud-storage,
          "@google-cloud/storage",
          azure-storage-blob,
        ]
      gain: Large files bypass the application, and space has no practical limit
      cost: Files and their rows can drift apart, and downloads are billed
    - name: A disk beside the application
      packages: [multer]
      gain: The simplest to build and test
      cost: Ties the application to one machine or a shared volume, with backups of its own
    - name: Files in the database
      gain: One transaction and one backup cover everything
      cost: Suits small files only, since backups and replicas grow with each
- name: malware scanning
  asked: (anti-?)?virus\w*|malware
  options:
    - name: A scanner that the team runs, such as ClamAV
      packages: [clamd, pyclamd, clamscan]
      gain: Files stay in the team's own systems
      cost: Gigabytes of memory, signatures to update, and a size limit to set above that of the uploads
    - name: The storage provider's scanning
      gain: Nothing to run, and it starts with each upload
      cost: A fee by size, and a file must stay locked until its verdict arrives
- name: performance and scale
  asked: latency|response times?|p9[059]|\d+ ?(ms|milliseconds)|(under|within|less than) [\d.]+ ?(s|seconds?)|concurrent|simultaneous|throughput|per second|scale (to|horizontally)
  options:
    - name: Measure first, then mend the slowest path with indexes and paging
      technologies: [PostgreSQL, MySQL, MariaDB, SQLite, MongoDB]
      gain: No new part, and answers are never stale
      cost: Needs a load test at the stated size, and each index slows writes
    - name: Cache or precompute the answers
      technologies: [Redis, Valkey, Memcached]
      gain: Repeated reads cost almost nothing
      cost: Every change, of permissions too, must clear the right entries
    - name: More instances and read replicas
      technologies: [Kubernetes]
      gain: Serves more users at once
      cost: No single request gets faster, and replicas lag
- name: availability and recovery
  asked: uptime|(high|service|system) availability|99\.\d+ ?%|failover|backed up|backups?|disaster recovery|RPO|RTO|downtime
  options:
    - name: One instance, with backups that are restored as a drill
      gain: The cheapest to run
      cost: An outage lasts as long as a restore, and loses what came after the last backup
    - name: A standby in another zone
      gain: Survives the loss of a machine or a zone within minutes
      cost: About twice the price, and a mistaken deletion is copied too
    - name: Several regions
      gain: Survives the loss of a region
      cost: Writes are slower or can conflict, and everything is run twice
- name: the audit trail
  asked: audit(s|ors?|ed|able|ing)?|(every|each|all) \w* ?(change|action|access|edit)\w*.{0,50}(recorded|logged|tracked)|tamper\w*
  options:
    - name: An append-only table that the application writes
      packages: [django-auditlog, django-simple-history, sqlalchemy-continuum]
      gain: Saved with the change itself, and it knows who acted and why
      cost: Misses whatever bypasses the application, and grows for as long as it is kept
    - name: Triggers or change capture in the database
      technologies: [PostgreSQL, MySQL]
      gain: No write escapes it
      cost: It sees rows, not intentions, and must be told the user
    - name: An export to write-once storage
      gain: Cheap for years, and not even an administrator can alter it
      cost: Slow to search, and personal data in it cannot be erased
- name: data residency
  asked: residency|sovereignty|(stay|remain|reside|stored|hosted|kept|processed|leave)s? ((only )?(in|within|inside) )?(the )?(EU|EEA|UK|Europe\w*|United States|Canada|Germany|Australia|(their|its|that) (own )?(country|region))
  options:
    - name: Everything in the strictest region
      gain: One deployment
      cost: Far users wait longer, and it fails once a second region is demanded
    - name: A whole deployment for each region
      gain: Backups, logs and files stay inside with the rest
      cost: Each release is made several times, and sign-in must find the right one
    - name: One application with a data store for each region
      gain: One release
      cost: Data still passes through shared servers, logs and mail providers
- name: erasure and retention
  asked: GDPR|CCPA|erase[ds]?|erasure|right to be forgotten|retention|retained|anonymi[sz]\w+|(kept|deleted|purged) (for|after) \w+ (days|months|years)|delete (all )?(of )?(their|my|the user.s) (own )?(account|data)
  options:
    - name: Delete the rows and files
      gain: Simple to explain and to prove
      cost: Every copy must be found, and records that have to be kept lose their subject
    - name: Blank the personal fields
      gain: History and totals stay whole
      cost: Free text and combinations of fields can still identify someone
    - name: A key for each person, which is destroyed
      gain: Reaches backups and write-once logs too
      cost: Keys to manage, and encrypted fields cannot be searched
- name: data protection
  asked: encrypt\w*|TLS|HIPAA|SOC ?2|personal data|PII|PHI
  options:
    - name: Encrypted disks and connections
      gain: No change to the code
      cost: Whoever can query the database reads everything
    - name: Encrypted fields
      packages: [cryptography, pynacl, libsodium-wrappers]
      gain: A leaked dump shows nothing of them
      cost: Keys to rotate, and those fields cannot be sorted or searched
    - name: Encryption from end to end
      when: end[ -]to[ -]end|zero-knowledge
      gain: The server never sees the content
      cost: A lost key is lost data, and the server can process nothing
- name: deployment
  categories: [cloud, containers, infrastructure as code]
  asked: deploy(s|ed|ment|able)?|on-prem\w*|self-host\w*|containeri[sz]ed|hosted on
  options:
    - name: Containers on one machine
      technologies: [Docker Compose, Docker]
      gain: Cheap, and a customer can run it too
      cost: The machine is the team's to patch, and its failure is an outage
    - name: A managed platform
      technologies: [Vercel, Netlify, Heroku, Firebase]
      gain: Releases, certificates and scaling are done for the team
      cost: Its limits and prices, and no installation at a customer's
    - name: A cluster
      technologies: [Kubernetes, Helm]
      gain: Rolling releases and recovery across machines
      cost: Someone must know it well
- name: observability
  categories: [observability, logging]
  asked: (error|performance|uptime|health|system|application) monitoring|monitoring (and|&) (logging|alert\w*)|observability|tracing|alerting|structured log\w*|telemetry|health checks?
  options:
    - name: Structured logs with an error tracker
      technologies: [Sentry, structlog, Pino, Winston, Loguru, Zap]
      gain: Shows what broke, for little work
      cost: Says little of slowness or trends
    - name: Metrics and traces on the team's own servers
      technologies: [OpenTelemetry, Prometheus, Grafana]
      gain: Alerts on latency and load, with no vendor
      cost: A second system to keep running
    - name: A hosted monitoring service
      technologies: [Datadog]
      gain: Logs, metrics and traces in one place at once
      cost: The bill grows with the volume, and logs leave the company
- name: localisation
  asked: locali[sz]\w+|internationali[sz]\w+|i18n|multiple languages|multilingual|translated|right-to-left|in English and \w+
  options:
    - name: Message files in the repository
      packages: [i18next, react-intl, next-intl, vue-i18n, "@lingui/*", babel]
      gain: Texts are reviewed and released with the code
      cost: Translators need git, and each correction a release
    - name: A translation platform
      packages: ["@crowdin/*", "@tolgee/*"]
      gain: Translators work alone, and see what is missing
      cost: A service to pay for or run, and a step to keep it in sync
- name: language models
  categories: [language models]
  asked: LLMs?|language models?|AI[ -](generated|powered|assistant|model)s?|embeddings
  options:
    - name: A hosted model
      technologies: [OpenAI, Anthropic]
      gain: The strongest models, with no hardware
      cost: A fee for each token, and the text goes to a third party
    - name: A model that the team runs
      technologies: [Ollama]
      packages: [vllm, llama-cpp-python]
      gain: The text stays inside, and the model changes only when the team says
      cost: GPUs to pay for, and usually weaker answers
- name: caching
  categories: [cache]
  asked: cach(e|es|ed|ing)
  options:
    - name: A cache in each process
      packages: [cachetools, lru-cache]
      gain: The fastest, with nothing to run
      cost: Instances disagree, and a restart empties it
    - name: A shared cache server
      technologies: [Redis, Valkey, Memcached, Hazelcast]
      gain: One copy for all instances, which can be cleared at once
      cost: A server to run, and a round trip for each read
    - name: HTTP caching
      technologies: [nginx]
      gain: Requests never reach the application
      cost: Suits only what is the same for every user
