# What the checks know of libraries and of naming habits. Each entry is a regular expression.
routes:
  # Words in the name of a dependency, decorator or middleware that make it a guard.
  guard:
    - auth(?!or(?!i))
    - login_?required
    - logged_?in
    - (member|access)_?(validator|check)
    - current_?\w*user
    - (require|verify|check|ensure|validate)d?s?_?\w*(user|token|key|session|scope|member|access)
    - permission|admin|superuser|staff|manager|owner|roles?\b|jwt|guard|protect(?!ed_)|user_passes_test
  permission: [permission|admin|superuser|staff|manager|owner|role]
  # Words in the path or the name of a route that anyone must be able to reach.
  open:
    - log_?-?(in|out)|sign_?-?(in|up|out)|regist|token|oauth|sso|saml|oidc|callback|/auth|session
    - password|forgot|reset|recover|verif|confirm|activat|invit|unsubscribe|setup|install
    - hook|health|ping|status|version|public|anonymous|guest|share
  # Words in a decorator or a dependency that declare a route open.
  openMark: [public|anonymous|allow_?any|exempt|skip_?auth|no_?auth|not_required|optional]
  # Signs that a handler guards itself.
  checksItself:
    - authenticat|authoriz|permission|forbidden|\b(40[13]|410)\b|is_?(admin|superuser|staff)|signature|secret|api_?key
    - \b(has|can|check|verify|ensure|assert|require)_?[a-z]*(access|owner|perm|role|user|token)
  ownership: ['(owner|user|author)(_?id|\.id)?\s*[!=]==?\s*(current_?user|req(uest)?\.user|user\.id)']

python:
  neverReturns:
    [
      "_?exit",
      quit,
      abort,
      fail,
      die,
      skip,
      "assert_never",
      '_?(raise|throw)\w*',
      '\w+_(exit|abort)',
      '(fail|exit|abort)_\w+',
    ]
  # Functions whose result still holds the text of their arguments, and methods that keep that of their object.
  keepsArguments:
    - str|repr|bytes|format|join|joinpath|Path|PurePath|abspath|realpath|normpath|expanduser|urljoin|unquote|URL
    - Request|dedent|(urlsafe_)?b64decode|fromhex|decompress|BytesIO|StringIO|list|tuple|sorted|map
  keepsObject:
    - format|join|joinpath|resolve|absolute|expanduser|with_suffix|[lr]?strip|lower|upper|replace|removeprefix|split
    - encode|decode|get|getlist|items|keys|values|read|json|body|form|model_dump|dict|as_posix
  # Calls that vouch for a value, by answering yes or by not raising.
  validators:
    - ^(starts|ends)with$|relative_to$|match$|^search$|^common(path|prefix)$|^is(alnum|alpha|digit|identifier)$
    - inside|within|is_?(sub|child|under|in_)|contained
    - valid|safe|allow|trust|verif|ensure|assert_|compare_digest|^_?check_\w*(path|name|url|host|sig|column|table|field)
  # Calls whose first argument must not be the client's to choose, as seen from another function.
  sinks:
    path: ['(aiofiles\.)?open', '.*\.FileResponse', 'os\.(remove|unlink)', 'shutil\.rmtree']
    url: ['(requests|httpx)\.(get|post|put|patch|delete|head)', 'urllib\.request\.urlopen']
  # Calls that wait for the network, a process or a timer.
  blocks:
    - time\.sleep
    - (requests|httpx)\.(get|post|put|patch|delete|head|request)
    - urllib\.request\.url(open|retrieve)
    - subprocess\.(run|call|check_call|check_output)
    - smtplib\.SMTP(_SSL)?
  coroutines:
    - asyncio\.(sleep|wait|wait_for|to_thread|Queue\.(put|join)|Event\.wait|Lock\.acquire)
    - httpx\.AsyncClient\.(get|post|put|patch|delete|request|aclose)
    - (fastapi|starlette\.\w+)\.(Request\.(json|body)|UploadFile\.(read|seek|close))
    - (fastapi|starlette\.\w+)\.WebSocket\.(accept|close|(send|receive)_\w+)
    - (sqlalchemy\.ext\.asyncio|sqlmodel\.ext\.asyncio\.session)\.AsyncSession\.(commit|rollback|flush|refresh|execute|exec|scalars?|get|delete|merge|close)
  # Methods of a Django manager that run a query at once. Each has a twin with an `a` in front.
  djangoQueries:
    - get|first|last|exists|count|create|update|delete|aggregate|earliest|latest|in_bulk
    - get_or_create|update_or_create|bulk_create|bulk_update
  # What gives a database session or connection that must be closed.
  connections:
    - sqlalchemy\.orm\.(session\.)?(sessionmaker|Session)|sqlmodel\.Session
    - (psycopg2?|pymysql|mysql\.connector)\.connect

script:
  # Library calls that give a promise, as `module name`. A global has no module.
  promises:
    - " fetch"
    - (node:)?fs/promises (default\.)?(?!watch|glob)\w+
    - (node:)?fs (default\.)?promises\.(?!watch|glob)\w+
    - (node:)?(timers|stream)/promises (setTimeout|pipeline|finished)
    - axios default(\.(get|post|put|patch|delete|request))?
    - bcrypt(js)? (default\.)?(compare|hash)
    - sequelize(-typescript)? Model\.(save|update|destroy|reload|create|findOne|findAll|findByPk)
    - typeorm Repository\.(save|update|delete|remove|insert|findOne|findOneBy|find)
    - '@prisma/client PrismaClient\.\w+\.(create|update|upsert|delete|find)\w*'
  # Values that the sender of a request chooses.
  sources: ['^(req|request|ctx|ctx\.request)\.(query|params|body|headers|cookies|url|originalUrl|path)\b']
  sanitisers:
    ["escape|sanit|quote|encode|purify", '^(Number|parseInt|parseFloat|Math\.\w+)\(', '\.(length|toFixed\(\d*\))$']
  validators: ["^(test|includes|has|match)$", valid|safe|allow|verif|assert]
