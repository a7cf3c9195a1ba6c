# What the secret scanner knows beyond secretlint's recommended rules.

# The secretlint rules that run, and the type that each reports. The others are covered here: their ranges take in
# more than the secret (URLs, AWS, GCP), or they miss encrypted and cut-off keys.
secretlint:
  1password: 1password-token
  anthropic: anthropic-api-key
  databricks: databricks-token
  docker: docker-token
  figma: figma-token
  github: github-token
  gitlab: gitlab-token
  grafana: grafana-token
  groq: groq-api-key
  hashicorp-vault: vault-token
  huggingface: huggingface-token
  linear: linear-api-key
  notion: notion-token
  npm: npm-token
  openai: openai-api-key
  sendgrid: sendgrid-api-key
  shopify: shopify-token
  slack: slack-token
  vercel: vercel-token

# Tokens with a shape of their own. Where a pattern has a group, that is the secret. Every repeat is bounded.
tokens:
  age-secret-key: '\bAGE-SECRET-KEY-1[0-9A-Z]{58}\b'
  anthropic-api-key: '\bsk-ant-[a-z]{3,5}\d\d-[\w-]{32,200}'
  atlassian-token: '\bATATT3[\w=-]{100,400}'
  aws-access-key-id: '\bA(?:KI|SI|BI|CC)A[A-Z0-9]{16}\b'
  azure-storage-key: '\b(?:AccountKey|SharedAccessKey)=([A-Za-z0-9+/]{43,86}={1,2})'
  digitalocean-token: '\bdo[opr]_v1_[a-f0-9]{64}\b'
  discord-webhook: 'discord(?:app)?\.com/api/webhooks/\d{15,22}/([\w-]{60,80})'
  doppler-token: '\bdp\.(?:pt|st|sa|ct)\.(?:[\w-]{2,35}\.)?[A-Za-z0-9]{40,44}\b'
  gitlab-token: '\bgl(?:ptt|rt|dt|cbt|soat|oas)-[\w-]{20,128}'
  google-api-key: '\bAIza[\w-]{35}(?![\w-])'
  google-oauth-secret: '\bGOCSPX-[\w-]{28}(?![\w-])'
  google-oauth-token: '\bya29\.[\w-]{40,2000}'
  # A search is far quicker from fixed text, so this and the Terraform token start there and look back.
  mailchimp-api-key: '-us\d{1,2}\b(?<=\b([a-f0-9]{32}-us\d{1,2}))'
  mailgun-api-key: '(?<![\w-])key-[a-f0-9]{32}\b'
  new-relic-api-key: '\bNRAK-[A-Z0-9]{27}\b'
  openai-api-key: '\bsk-(?:(?:proj|svcacct|admin)-[\w-]{40,250}|[A-Za-z0-9]{48}\b)'
  openrouter-api-key: '\bsk-or-v1-[a-f0-9]{64}\b'
  planetscale-token: '\bpscale_(?:tkn|pw|oauth)_[\w-]{32,64}'
  postman-api-key: '\bPMAK-[a-f0-9]{24}-[a-f0-9]{34}\b'
  pulumi-token: '\bpul-[a-f0-9]{40}\b'
  pypi-token: '\bpypi-AgE[\w-]{50,1000}'
  rubygems-api-key: '\brubygems_[a-f0-9]{48}\b'
  sendgrid-api-key: '\bSG\.[\w-]{22}\.[\w-]{43}(?![\w-])'
  sentry-token: '\bsntry[su]_[\w+/=]{60,400}'
  square-token: '\bsq0(?:atp|csp)-[\w-]{22,43}'
  stripe-secret-key: '\b[sr]k_(?:live|test)_[A-Za-z0-9]{20,250}\b'
  stripe-webhook-secret: '\bwhsec_[A-Za-z0-9+/]{32,64}'
  supabase-token: '\b(?:sbp_[a-f0-9]{40}\b|sb_secret_[\w-]{30,64})'
  tailscale-key: '\btskey-[a-z]{3,8}-[A-Za-z0-9]{8,20}-[A-Za-z0-9]{20,64}\b'
  telegram-bot-token: '(?<!\d)\d{8,10}:AA[\w-]{33}(?![\w-])'
  terraform-cloud-token: '\.atlasv1\.[\w=-]{60,70}(?<=\b([A-Za-z0-9]{14}\.atlasv1\.[\w=-]{60,70}))'
  twilio-api-key: '\bSK[a-f0-9]{32}\b'

# Other ways to give a name its value. Without a `name`, the value is a password.
pairs:
  - ' --(?<name>(?:[a-z]{1,20}-){0,3}(?:password|secret|token|key)) ["'']?(?<value>[^\s"''`-][^\s"''`]{5,500})'
  - '(?:ENV|#define) (?<name>[A-Z_]{4,60}) {1,40}["'']?(?<value>[^\s"'']{6,500})'
  - '\(["''](?<name>[A-Z_]{4,60})["''], ?["''](?<value>[^\s"'']{6,500})["'']'
  - 'name: ["'']?(?<name>[A-Z_]{4,60})["'']?\r?\n {1,40}value: ["'']?(?<value>[^\s"'']{6,500})'
  - '(?<name>Bearer) (?<value>[\w+/=.~-]{20,2000})'
  - ' (?:-u|--user) ["'']?[\w.@-]{1,60}:(?<value>[^\s"''`]{6,500})'
  - 'login \S{1,100}\s{1,20}password (?<value>\S{6,500})'
  # A default in a shell, Compose or Spring, named by its own variable or by the setting that it fills.
  - '\$\{(?<name>[\w.-]{3,60}):(?:[-=]|(?![-=]))(?<value>[^\s"''}$?+][^\s"''}]{5,500})\}'
  - '\$\{(?<=(?<name>\w{3,60})["'']?(?:: | ?= ?)["'']?\$\{)[\w.-]{1,60}:(?:[-=]|(?![-=]))(?<value>[^\s"''}$?+][^\s"''}]{5,500})\}'
  # XML settings.
  - '\s(?:[Kk]ey|[Nn]ame)=["''](?<name>[\w.:-]{3,80})["''](?:\s{1,60}[Vv]alue=["'']|>\s{0,60}<value>|>)(?<value>[^\s"''<]{6,500})["''<]'
  - '\s[Vv]alue=["''](?<value>[^\s"''<]{6,500})["'']\s{1,60}(?:[Kk]ey|[Nn]ame)=["''](?<name>[\w.:-]{3,80})["'']'

# How a name ends, in snake_case, when its value is a password, which may be any word.
passwordNames: [password, passwd, pwd, pass, passphrase, secret, secret_key, secretkey, secret_key_base]
# These also name things that are no secret, such as a lexer's tokens, so their values must look random.
keyNames:
  [
    token,
    apikey,
    api_key,
    access_key,
    account_key,
    app_key,
    auth_key,
    client_key,
    encryption_key,
    hmac_key,
    jwt_key,
    license_key,
    master_key,
    private_key,
    service_key,
    session_key,
    signing_key,
    subscription_key,
    key_data,
    credential,
    credentials,
    auth,
    authorization,
  ]
# Words in a name which say that its value is public, or only points at something.
harmlessNames:
  [
    public,
    publishable,
    anon,
    website,
    site,
    page,
    next,
    continuation,
    cursor,
    csrf,
    xsrf,
    sync,
    idempotency,
    hashed,
    example,
    encrypted,
    sealed,
  ]
# How a name ends when its value is the name of a secret that is kept elsewhere.
referenceNames:
  [
    existing_(?:\w+_)?secret(?:_\w+_key|_key)?,
    pull_secret,
    tls_secret,
    external_secret,
    from_secret,
    k8s_secret,
    kubernetes_secret,
  ]
# How a value starts when it is ciphertext, a reference to a store of secrets, or a public address.
harmlessValues:
  - "Ag[A-D][A-Za-z0-9+/]{300}" # Sealed Secrets
  - 'ENC[\[(]' # SOPS, Jasypt
  - 'EJ\[1:'
  - "AQICAH" # AWS KMS
  - "vault:"
  - "encrypted:"
  - "arn:aws"
  - 'projects/[\w-]+/secrets/'
  - "0x[0-9a-fA-F]{40}$"
  - "(?:bc|tb|ltc|cosmos|osmo|terra|addr)1[02-9ac-hj-np-z]{38,100}$"

# A value that holds one of these stands in for a secret.
placeholderParts:
  [
    your,
    example,
    dummy,
    fake,
    placeholder,
    redacted,
    changeme,
    change_me,
    change-me,
    changethis,
    changeit,
    replace,
    insert,
    sample,
    xxx,
    todo,
    notreal,
    foobar,
    _here,
    -here,
  ]
# A password made only of these words is what manuals write.
placeholderWords:
  [
    a,
    abc,
    admin,
    and,
    any,
    api,
    app,
    bar,
    baz,
    bool,
    boolean,
    client,
    db,
    default,
    demo,
    dev,
    empty,
    "false",
    foo,
    guest,
    hidden,
    internal,
    invalid,
    is,
    key,
    mysql,
    masked,
    my,
    new,
    nil,
    "no",
    none,
    not,
    "null",
    old,
    optional,
    or,
    other,
    p,
    pass,
    passwd,
    passphrase,
    password,
    postgres,
    pw,
    pwd,
    required,
    root,
    secret,
    secretpassword,
    some,
    str,
    string,
    test,
    testing,
    text,
    the,
    tiger,
    token,
    top,
    "true",
    undefined,
    user,
    username,
    value,
    wrong,
    "yes",
  ]
