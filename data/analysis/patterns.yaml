# A pattern is reported when one package shows `need` of its signs (1 by default) in the product's own code.
# A sign is one of:
#   path: a regular expression for a file's path, in any letter case
#   code: a regular expression for code outside comments and strings
#   category: a category of technologies.yaml
# The patterns without signs are found in src/features/overview/patterns/structure.ts.
monorepo:
  description: Several packages in one repository, each with its own manifest.
microservices:
  description: Several services, each with its own package and container file.
  aliases: [microservice, services]
layered:
  description: The code lies in layers, such as routes above services or data access, and imports run down.
  aliases: [layers, layered-architecture]
  tiers:
    - [api, routes, routers, controllers, handlers, endpoints, views, presentation]
    - [services, service, application, usecases, use_cases, use-cases]
    - [repositories, repository, crud, dao, persistence, storage, db, models, domain]
ports-and-adapters:
  description: The domain lies apart from the infrastructure or the adapters that serve it.
  aliases: [hexagonal, hexagonal-architecture, clean-architecture, onion]
  need: 2
  signs:
    - path: (^|/)(domain|ports)/
    - path: (^|/)(infrastructure|adapters)/
domain-driven-design:
  description: The model is built of aggregates and value objects.
  aliases: [ddd]
  need: 2
  signs:
    - path: (^|/)domain/
    - code: \bclass \w+(<[^>\n]*>)?( extends |\()(AggregateRoot|ValueObject)\b
    - path: (^|/)(aggregates|value[-_]?objects)/
cqrs:
  description: Commands that change state and queries that read it have separate handlers.
  need: 2
  signs:
    - code: \bclass \w*CommandHandler\b
    - code: \bclass \w*QueryHandler\b
model-view-controller:
  description: Models, views and controllers lie apart.
  aliases: [mvc]
  need: 3
  signs:
    - path: (^|/)models?(/|\.\w+$)
    - path: (^|/)views?(/|\.\w+$)
    - path: (^|/)controllers?(/|\.\w+$)
repository:
  description: Data is reached through repositories.
  aliases: [repository-pattern]
  signs:
    - code: \b(class|interface|type) [A-Z]\w*Repository(Impl)?\b
    - path: (^|/)repositories/
dependency-injection:
  description: Code is handed what it depends on by a container or the framework.
  aliases: [di]
  signs:
    - code: \bDepends\(|@(Injectable|Inject|Autowired|injectable|inject)\b|\bcreateContainer(<[^>\n]*>)?\(|\bDeclarativeContainer\b
http-api:
  description: The code serves routes over HTTP.
  aliases: [rest, rest-api]
  signs:
    - code: '@\w+\.(get|post|put|patch|delete|route)\(\s*["''](/|["''])|\b(app|router|server|fastify|r|e)\.(get|post|put|patch|delete|GET|POST|PUT|PATCH|DELETE)\(\s*["''`]/|@(RestController|Controller)\b|\.HandleFunc\(|\burlpatterns = '
    - path: (^|/)(pages/api/|app/(.*/)?route\.[jt]s$)
component-ui:
  description: The user interface is composed of components.
  aliases: [components, component-based]
  need: 2
  signs:
    - category: frontend framework
    - path: (^|/)components/.*\.([jt]sx|vue|svelte)$|\.component\.ts$
event-driven:
  description: Parts talk through events or a message broker.
  aliases: [events, messaging, pub-sub]
  signs:
    - category: messaging
    - code: \bclass \w*(EventBus|EventStore|DomainEvent)\b
background-jobs:
  description: Work is put on a queue and done outside the request.
  aliases: [task-queue]
  signs:
    - category: task queue
serverless:
  description: Functions are run by a cloud platform.
  signs:
    - code: \bdef (lambda_)?handler\(event\b[^,\n]*, *_?context|\bAPIGatewayProxy(Event|Handler)|\blambda\.Start\(
generated-client:
  description: The client of an API is generated from its schema, and is not edited by hand.
  signs:
    - path: (^|/)(client|sdk|api)/.*\.(gen|generated)\.\w+$|_pb2_grpc\.py$|_grpc\.pb\.go$
