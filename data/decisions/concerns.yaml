# What an architecture has to settle. `categories` are those of technologies.yaml that answer a concern, and `asked`
# is a regular expression for the requirements that raise it. A requirement goes to every concern that it raises.
- name: data storage
  categories: [database]
  asked: databases?|persist(s|ed|ent|ence)?|(be|are|is) stored|(must|shall|should|will|to) store|transaction(s|al)|relational|ACID|data store
- name: authentication and access control
  categories: [authentication]
  asked: authenticat\w+|authori[sz]\w+|(log|sign)s?[ -]?(in|on)|SSO|OAuth2?|OIDC|OpenID|SAML|MFA|2FA|two-factor|passwords?|RBAC|role-based|access control|permissions?
- name: the API
  categories: [api, web framework]
  asked: APIs?|REST(ful)?|GraphQL|gRPC|endpoints?|webhooks?
- name: the user interface
  categories: [frontend framework, site framework, app framework]
  asked: responsive|web (app|application|interface|client|UI)|mobile (app|client|devices?)|iOS|Android|browsers?|WCAG|offline
- name: real-time updates
  categories: []
  asked: real[ -]?time|live updates?|WebSockets?|server-sent
- name: background work
  categories: [task queue, messaging]
  asked: background (jobs?|tasks?|process\w*)|queue[sd]?|asynchronous(ly)?|nightly|scheduled (jobs?|tasks?)|event-driven|message broker
- name: notifications
  categories: []
  asked: notif(y|ied|ications?)|SMS|(send|sends|receives?) .{0,30}e-?mails?|e-?mails? .{0,30}sent
- name: search
  categories: [search]
  asked: search(es|able|ing)?|full-text|autocomplete
- name: payments
  categories: [payments]
  asked: payments?|pay (by|with|online|for)|credit cards?|refunds?|PCI
- name: file storage
  categories: []
  asked: uploads?|uploaded|attachments?|object stor\w+
- name: performance and scale
  categories: []
  asked: latency|response times?|p9[059]|\d+ ?(ms|milliseconds)|(under|within|less than) [\d.]+ ?(s|seconds?)|concurrent|throughput|per (second|minute)|scale (to|horizontally)
- name: availability and recovery
  categories: []
  asked: uptime|availability|99(\.\d+)? ?%|failover|back(ed )?ups?|disaster recovery|RPO|RTO|downtime
- name: data protection
  categories: []
  asked: encrypt\w+|TLS|GDPR|HIPAA|SOC ?2|personal data|PII|privacy|retention|data residency|audit (logs?|trails?)
- name: tenant isolation
  categories: []
  asked: multi-?tenan\w+|tenants?
- name: deployment
  categories: [cloud, containers, infrastructure as code]
  asked: deploy\w*|on-prem\w*|self-hosted|containeri[sz]ed|hosted (on|in)
- name: observability
  categories: [observability, logging]
  asked: monitor(ed|ing)|observability|tracing|alerting|structured log\w*
- name: localisation
  categories: []
  asked: locali[sz]\w+|internationali[sz]\w+|i18n|multiple languages|multilingual|translated
- name: caching
  categories: [cache]
  asked: cach(e|es|ed|ing)
