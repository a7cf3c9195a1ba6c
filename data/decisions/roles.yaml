# The categories of technologies.yaml that are worth a decision record, each with the words for its role.
# A project seldom wants two of one of these, so a second one is drift.
database: the database
analytics database: the analytics database
vector store: the vector store
cache: the cache
search: the search engine
messaging: the message broker
task queue: the task queue
web framework: the web framework
frontend framework: the frontend framework
site framework: the site framework
app framework: the app framework
state management: the state store
orm: the database access layer
http client: the HTTP client
infrastructure as code: the infrastructure tool
payments: the payment provider
