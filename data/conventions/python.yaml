# Python. general.yaml explains the keys.
- id: type-hints
  bans: untyped (functions?|code|defs?)|missing type (hints?|annotations?)
  asks: type[- ](hints?|hinting|annotations?)|(fully|strictly|be|apis?|functions?|code) (typed|type-annotated|annotated)|annotate|(full|complete) annotations|strict typing( with annotations)?
  about: type-safe keep function method parameter argument return value signature public api variable class definition everything throughout modern strict
  tests: exempt
  python:
    only: ^(?!.*syntax)
    lint: [ANN001, ANN201, ANN202, ANN205, ANN206]
    bad: "def double(n):\n    return n * 2"
    good: "def double(n: int) -> int:\n    return n * 2"
- id: return-types
  asks: return[- ]type( annotation| hint)?s?|type annotations? (for|on) return (values?|types?)
  about: function method exported public api declare annotate
  python: { lint: [ANN201, ANN202], bad: "def one():\n    return 1", good: "def one() -> int:\n    return 1" }
  typescript:
    lint: typescript/explicit-module-boundary-types
    bad: "export function one() { return 1; }"
    good: "export function one(): number { return 1; }"
- id: docstrings
  asks: (?<!format )((google|numpy|sphinx|numpydoc|rest)([- ]style)? )?docstrings?|document(ed)?(?= .*public)|(?<=public .*)documented
  about: public api function method class module exported google numpy google-style numpy-style
  tests: exempt
  python:
    # A style alone does not ask for docstrings everywhere.
    only: class|^(?!.*(function|method))(?=.*([Pp]ublic|\b[Aa]ll\b|[Ee]very|require)|(?!.*([Gg]oogle|[Nn]um[Pp]y|[Ss]phinx|reST)))
    except: "**/_*/**"
    lint: [D101, D102, D103]
    bad: "def one():\n    return 1"
    good: "def one():\n    \"\"\"Give one.\"\"\"\n    return 1"
- id: function-docstrings
  asks: ((google|numpy|sphinx|numpydoc|rest)([- ]style)? )?docstrings?
  about: public api function method exported format google numpy google-style numpy-style
  tests: exempt
  python:
    only: ^(?!.*class).*(function|method)
    except: "**/_*/**"
    lint: [D102, D103]
    bad: "def one():\n    return 1"
    good: "def one():\n    \"\"\"Give one.\"\"\"\n    return 1"
- id: no-double-backticks
  bans: double backticks
  about: docstring rst sphinx-style sphinx rst-style
  python:
    forbid-pattern: { kind: string, regex: "[^`]``[^`]", inside: { kind: expression_statement } }
    bad: '"""Doubles ``n``."""'
    good: '"""Doubles `n`."""'
- id: no-bare-except
  bans: (bare|naked) (except:?|excepts|exceptions?)|^except:$
  about: clause block handler
  python:
    { lint: E722, bad: "try:\n    load()\nexcept:\n    log()", good: "try:\n    load()\nexcept OSError:\n    log()" }
- id: no-broad-except
  below: catch|except\b|handl|broad|bare|blanket
  bans: (broad|blanket|generic|catch-all|blind) (except\w*|catch\w*)|except (Base)?Exception( as \w+)?:?|catch\w* (bare |base |generic )?Exception
  asks: specific exceptions?( types?)?
  about: catch catching clause block handler handling handle exception bare or baseexception without re-raising
  python:
    lint: [BLE001, E722]
    bad: "try:\n    load()\nexcept Exception:\n    log()"
    good: "try:\n    load()\nexcept OSError:\n    log()"
- id: log-exceptions
  bans: log(ger|ging)?\.error(\(\))?
  instead: \.exception
  about: when catching exception except block handler inside
  python:
    lint: TRY400
    bad: "try:\n    load()\nexcept OSError:\n    logger.error('Failed')"
    good: "try:\n    load()\nexcept OSError:\n    logger.exception('Failed')"
- id: chain-exceptions
  asks: raise \S* ?from( \w+)?|exception chaining|chain exceptions
  about: when re-raising reraising preserve context exception
  python:
    lint: B904
    bad: "try:\n    load()\nexcept OSError:\n    raise LoadError()"
    good: "try:\n    load()\nexcept OSError as error:\n    raise LoadError() from error"
- id: lazy-logging
  bans: f-?strings?.* .*\blog\w*|f-?string logging
  asks: (lazy|%s?)[- ]?(style |string )*(logging|formatting|interpolation|placeholders?)
  about: log logging logger message
  python: { lint: G004, bad: "logger.info(f'Paid {total}')", good: "logger.info('Paid %s', total)" }
- id: f-strings
  bans: (str)?\.format\(\)|%[- ]?(style )?format\w*
  asks: f-?strings?
  about: string formatting interpolation
  python: { lint: [UP031, UP032], bad: "text = 'Paid {}'.format(total)", good: "text = f'Paid {total}'" }
- id: pathlib
  asks: ^pathlib(\.Path)?
  bans: string paths
  instead: pathlib
  about: path operation handling manipulation filesystem system path-handling object
  python: { forbid-api: os.path, use: pathlib, bad: "import os\nos.path.join(a, b)", good: "Path(a) / b" }
- id: union-syntax
  bans: (typing\.)?\b(Optional|Union)(\[.*\])?$
  asks: \w+ \| \w+|PEP ?604|union (types? )?(with )?(pipe )?(syntax|operator)
  about: optional union modern nullable hint annotation
  python:
    {
      forbid-api: [typing.Optional, typing.Union],
      bad: "from typing import Optional\nname: Optional[str]",
      good: "name: str | None",
    }
- id: built-in-generics
  bans: (typing\.)?\b(List|Dict|Tuple)(\[.*\])?$
  asks: built-?in (generics?|(collection|generic) types?)|PEP ?585|\b(list|dict|type)\[(str|int|T|K|X|\.\.\.).{0,8}\]
  about: modern hint annotation lowercase collection class
  python: { lint: UP006, bad: "from typing import List\nnames: List[str]", good: "names: list[str]" }
- id: no-implicit-optional
  bans: implicit optionals?
  python: { lint: RUF013, bad: "def f(n: int = None): ...", good: "def f(n: int | None = None): ..." }
- id: future-annotations
  asks: from __future__ import annotations
  nameSuffices: true
  about: top at module begin start first import regular beginning
  python:
    except: "**/__init__.py"
    require-pattern: { kind: future_import_statement, regex: annotations }
    bad: "import json"
    good: "from __future__ import annotations"
- id: no-future-annotations
  bans: from __future__ import annotations
  python:
    {
      forbid-pattern: { kind: future_import_statement, regex: annotations },
      bad: "from __future__ import annotations",
      good: "import json",
    }
- id: no-mutable-defaults
  bans: mutable defaults?
  about: argument parameter value function
  python: { lint: B006, bad: "def f(items=[]): ...", good: "def f(items=None): ..." }
- id: explicit-encoding
  asks: encoding(=\S*)?
  about: text text-mode open read write path.read_text read_text write_text tempfile subprocess pipe when opening reading writing utf-8
  python:
    forbid-pattern:
      kind: call
      has: { field: function, regex: '^open$|\.(read|write)_text$' }
      not: { regex: 'encoding|[''"][rwax+]*b[rwax+]*[''"]' }
    bad: "text = path.read_text()"
    good: "text = path.read_text(encoding='utf-8')"
- id: aware-datetimes
  bans: naive (datetimes?|timestamps?)
  asks: (timezone|tz)[- ]aware( datetimes?| timestamps?)?
  about: datetime utc object
  python:
    {
      lint: DTZ,
      bad: "import datetime\ndatetime.datetime.now()",
      good: "import datetime\ndatetime.datetime.now(datetime.UTC)",
    }
- id: no-test-classes
  bans: test classes|unittest([- ]style)? (test )?classes|class-based tests?|Test\*?[- ](prefixed )?classes|unittest\.TestCase|class Test\S*
  asks: (standalone|plain|top-level|flat|functional|function-based) (test_?\*? functions?|tests?)|test functions at (the )?module level
  about: group grouping prefixed pytest
  tests: only
  python:
    forbid-pattern: { kind: class_definition, regex: '^class (Test|\w+\((\w+\.)?\w*TestCase)' }
    bad: "class TestSum:\n    def test_adds(self): ..."
    good: "def test_adds(): ..."
- id: no-asserts
  bans: ^assert( statements?)?
  about: validation runtime
  tests: exempt
  python: { lint: S101, bad: "assert total", good: "if not total:\n    raise ValueError" }
- id: no-globals
  bans: ^global (statements?|keyword|variables?|state)|^global$
  about: mutable
  python: { lint: PLW0603, bad: "def f():\n    global total\n    total = 1", good: "def f():\n    return 1" }
- id: no-shell-true
  bans: shell=True
  about: subprocess
  python:
    {
      forbid-pattern: { kind: keyword_argument, regex: "^shell *= *True" },
      bad: "run(line, shell=True)",
      good: "run(words)",
    }
- id: no-private-access
  bans: (access\w*|import\w*|call\w*) (to )?(private|underscore\S*) (members?|attributes?|methods?)
  about: outside other class module
  python: { lint: SLF001, bad: "total = cart._total", good: "total = cart.total" }
- id: declare-all
  asks: __all__
  about: public api export function module name symbol list
  python: { except: "**/__main__.py", require-pattern: __all__, bad: "def one(): ...", good: "__all__ = ['one']" }
  needsPlace: true
- id: pydantic-2
  asks: pydantic`? ?v?2|@(field|model)_validator( and @(field|model)_validator)?
  nameSuffices: true
  about: model syntax api custom validation pydantic
  python:
    {
      forbid-api: [pydantic.v1, pydantic.validator, pydantic.root_validator],
      bad: "from pydantic import validator\nvalidator('a')",
      good: "from pydantic import field_validator\nfield_validator('a')",
    }
- id: module-loggers
  asks: (\w+ = )?(logging\.)?get_?logger\(__name__\)
  about: module logger logging module-level
  python:
    forbid-pattern: { kind: call, regex: '^(logging\.)?get_?[lL]ogger\(', not: { regex: __name__ } }
    bad: "logging.getLogger('shop')"
    good: "logging.getLogger(__name__)"
  tests: exempt
- id: no-logging-setup
  bans: configur\w+ (logging|(log(ging)? )?handlers)
  about: level formatter
  tests: exempt
  python:
    forbid-api: ["logging.basicConfig", "logging.StreamHandler", "logging.FileHandler"]
    bad: "logging.basicConfig()"
    good: "logging.getLogger(__name__)"
- id: lazy-log-arguments
  bans: f-?strings?
  instead: log\w*\.\w+\(|%s
  python:
    lint: "G004"
    bad: "logger.info(f'Paid {total}')"
    good: "logger.info('Paid %s', total)"
- id: no-dynamic-attributes
  bans: dynamic attribute (access|lookups?)
  python:
    forbid-api: ["getattr", "hasattr", "setattr"]
    bad: "getattr(cart, 'total')"
    good: "cart.total"
- id: no-quoted-annotations
  bans: (quoted|string(ified|-based| literal)?) (type )?(annotations?|hints?|forward references?)
  python:
    forbid-pattern: { kind: string, inside: { kind: type } }
    bad: "total: 'Money'"
    good: "total: Money"
- id: no-blanket-ignores
  bans: "(blanket|bare) (# ?)?(noqa|type: ?ignore)"
  asks: specific (error|rule) codes?
  about: comment ignore noqa suppression
  python:
    lint: ["PGH003", "PGH004"]
    bad: "total = load()  # type: ignore"
    good: "total = load()  # type: ignore[misc]"
- id: pytest-not-unittest
  asks: ^pytest$
  about: test testing framework
  python:
    only: "[Uu]se|[Ww]rite"
    forbid-pattern: { kind: class_definition, regex: '^class \w+\((unittest\.)?TestCase' }
    severity: "nice-to-have"
    bad: "class Sums(unittest.TestCase): ..."
    good: "def test_adds(): ..."
- id: pytest-parametrize
  bans: (for )?loops? (in|inside) tests?
  tests: only
  python:
    forbid-pattern:
      { kind: for_statement, inside: { kind: function_definition, regex: "^(async )?def test_", stopBy: end } }
    bad: "def test_a():\n    for n in b: ..."
    good: "def test_a(n): ..."
- id: no-blocking-in-async
  bans: block\w* (the )?event loop|blocking (calls?|i/?o|operations?)
  about: async function context coroutine
  python:
    lint: ["ASYNC210", "ASYNC220", "ASYNC221", "ASYNC230", "ASYNC251"]
    bad: "import time\nasync def f():\n    time.sleep(1)"
    good: "async def f():\n    await pause(1)"
- id: context-managers
  asks: context managers?
  about: resource file management cleanup handling
  unsure: true
  python:
    only: "[Uu]se"
    lint: "SIM115"
    severity: "nice-to-have"
    bad: "data = open('a').read()"
    good: "with open('a') as file:\n    data = file.read()"
- id: comprehensions
  asks: (list )?comprehensions?
  about: loop simple
  python:
    lint: "PERF401"
    severity: "nice-to-have"
    bad: "def f(a):\n    b = []\n    for n in a:\n        b.append(n * 2)"
    good: "b = [n * 2 for n in a]"
- id: no-vanilla-exceptions
  bans: rais\w+ (a )?(bare |generic |base |plain )+exceptions?
  asks: custom exceptions?( classes| types)?
  about: error domain-specific domain
  python:
    lint: "TRY002"
    bad: "raise Exception('late')"
    good: "raise LateError('late')"
- id: type-checking-imports
  asks: (if )?TYPE_CHECKING( blocks?| guards?)?
  about: import type-only only annotation hint
  python:
    lint: ["TC001", "TC002"]
    severity: "nice-to-have"
    bad: "from __future__ import annotations\nfrom shop import Cart\ndef f(cart: Cart): ..."
    good: "import shop\nshop.pay()"
- id: collections-abc
  asks: collections\.abc
  about: import abstract
  python:
    lint: "UP035"
    bad: "from typing import Sequence"
    good: "from collections.abc import Sequence"
- id: none-comparisons
  asks: is (not )?None
  bans: "[=!]= None"
  about: check comparison
  python:
    lint: "E711"
    bad: "ok = total == None"
    good: "ok = total is None"
- id: no-kwargs
  bans: \*\*kwargs
  about: signature
  python:
    forbid-pattern: { kind: dictionary_splat_pattern }
    bad: "def f(**kwargs): ..."
    good: "def f(total): ..."
- id: no-assigned-lambdas
  bans: assign\w* (a )?lambdas?
  about: variable name
  python:
    lint: "E731"
    bad: "pay = lambda: 1"
    good: "def pay(): ..."
- id: type-statements
  asks: type (aliases|statements?)(?<=3\.12.*)|PEP ?695
  about: 3.12 generic
  python:
    lint: ["UP040", "UP046"]
    bad: "from typing import TypeAlias\nIds: TypeAlias = list[int]"
    good: "type Ids = list[int]"
- id: no-private-imports
  bans: import\w* .*(private|underscore\S*) (modules?|names?|symbols?)
  about: other package
  python:
    lint: "PLC2701"
    bad: "from shop import _cart\n_cart.pay()"
    good: "from shop import cart\ncart.pay()"
  tests: exempt
- id: subprocess-checks
  asks: check=True
  about: subprocess subprocess.run run
  python:
    lint: "PLW1510"
    bad: "import subprocess\nsubprocess.run(a)"
    good: "import subprocess\nsubprocess.run(a, check=True)"
- id: request-timeouts
  asks: timeouts?(?= .*(requests?|calls?))
  about: http network request set
  python:
    lint: "S113"
    bad: "import requests\nrequests.get(a)"
    good: "import requests\nrequests.get(a, timeout=5)"
- id: no-asyncio-marks
  bans: '@?pytest\.mark\.asyncio'
  about: decorator marker test async
  python:
    forbid-api: "pytest.mark.asyncio"
    bad: "@pytest.mark.asyncio\nasync def test_a(): ..."
    good: "async def test_a(): ..."
- id: no-breakpoints
  bans: breakpoints?(\(\))?|debug(ger|ging)? (statements?|code)
  python:
    lint: "T100"
    bad: "breakpoint()"
    good: "pay()"
  script:
    lint: "no-debugger"
    bad: "debugger;"
    good: "pay();"
- id: pep-8
  asks: PEP[- ]?8
  about: convention guideline guide coding compliant compliance adhere
  python: { lint: [N801, N802, E711, E712, E713, E714, E722], bad: "def PayCart(): ...", good: "def pay_cart(): ..." }
- id: standard-imports-first
  asks: (standard lib(rary)?|stdlib)( imports)?( first)?(,| →| ->|,? then) (then )?third[- ]party.*
  about: import order group grouped organize organized sorted by
  python:
    forbid-pattern:
      any: [{ kind: import_statement }, { kind: import_from_statement }]
      regex: '^(import|from) (os|sys|re|json|time|typing|pathlib|logging|asyncio|datetime|collections|dataclasses|functools|itertools|enum)\b'
      inside: { kind: module }
      follows:
        any: [{ kind: import_statement }, { kind: import_from_statement }]
        regex: '^from \.|^(import|from) (pydantic|fastapi|django|flask|httpx|requests|numpy|pandas|pytest|sqlalchemy|openai|click|rich|loguru|yaml|torch|aiohttp|anyio)\b'
        stopBy: end
    bad: "import httpx\nimport os"
    good: "import os\n\nimport httpx"
- id: no-type-comments
  bans: type comments
  python:
    forbid-pattern: { kind: comment, regex: "^# type: [^i]" }
    bad: "total = 1  # type: float"
    good: "total: float = 1"
- id: no-unittest-assertions
  bans: self\.assert\S*
  tests: only
  python:
    forbid-pattern: { kind: call, regex: '^self\.assert[A-Z]' }
    bad: "self.assertEqual(a, 1)"
    good: "assert a == 1"
- id: matched-raises
  asks: match=?(?=.* pytest\.raises)|pytest\.raises(\(.*match=.*\)| with match=?)
  about: pytest.raises parameter argument exception message
  tests: only
  python:
    forbid-pattern: { kind: call, regex: '^pytest\.raises\([\w.]+\)$' }
    bad: "pytest.raises(OSError)"
    good: "pytest.raises(OSError, match='late')"
- id: frozen-dataclasses
  asks: frozen(=True)? dataclass(es)?
  python:
    forbid-pattern: { kind: decorator, regex: '^@(dataclasses\.)?dataclass\b', not: { regex: frozen=True } }
    bad: "@dataclass\nclass Cart: ..."
    good: "@dataclass(frozen=True)\nclass Cart: ..."
- id: no-path-tricks
  bans: sys\.path( hacks?| manipulation|\.(append|insert)(\(.*\))?)|(modif|manipulat)\w+ sys\.path
  python: { forbid-api: [sys.path.append, sys.path.insert], bad: "sys.path.append(a)", good: "import cart" }
- id: no-code-in-init
  bans: (logic|code|implementations?) in __init__\.py
  python:
    in: "**/__init__.py"
    forbid-pattern: { any: [{ kind: function_definition }, { kind: class_definition }], not: { regex: ^def __ } }
    bad: "def pay(): ..."
    good: "from shop.cart import pay"
- id: no-attribute-probes
  bans: (getattr|hasattr)(\(\))?(/| or | and )(getattr|hasattr)(\(\))?
  about: guard check
  python: { forbid-api: [getattr, hasattr], bad: "hasattr(cart, 'total')", good: "cart.total" }
- id: error-messages-in-variables
  asks: (error|exception) (text|messages?) in an? msg variable|msg variable
  about: build assign raise error exception message
  python:
    lint: [EM101, EM102]
    bad: "raise ValueError('late')"
    good: "msg = 'late'\nraise ValueError(msg)"
- id: one-import-per-line
  asks: (single|one) import per line
  python:
    forbid-pattern: { any: [{ kind: import_statement }, { kind: import_from_statement }], regex: "," }
    bad: "from os import path, sep"
    good: "from os import path"
- id: google-docstrings
  asks: google([- ]style| format)?( format)? docstrings?|docstrings? .*google([- ]style| format)?
  about: public api function method class module format convention
  python:
    forbid-pattern:
      {
        kind: string,
        regex: '\n *(:(param|returns?|rtype)\b|(Parameters|Returns)\n *---)',
        inside: { kind: expression_statement },
      }
    bad: "def one(a):\n    \"\"\"Give one.\n\n    :param a: Anything.\n    \"\"\""
    good: "def one(a):\n    \"\"\"Give one.\n\n    Args:\n        a: Anything.\n    \"\"\""
- id: numpy-docstrings
  asks: numpy(doc)?([- ]style| format)?( format)? docstrings?|docstrings? .*numpy(doc)?([- ]style| format)?
  about: public api function method class module format convention
  python:
    forbid-pattern:
      { kind: string, regex: '\n *(:(param|returns?|rtype)\b|Args:\n)', inside: { kind: expression_statement } }
    bad: "def one(a):\n    \"\"\"Give one.\n\n    Args:\n        a: Anything.\n    \"\"\""
    good: "def one(a):\n    \"\"\"Give one.\n\n    Parameters\n    ----------\n    a : int\n    \"\"\""
- id: sphinx-docstrings
  asks: (sphinx|rest|restructuredtext)([- ]style| format)?( format)? docstrings?|docstrings? .*(sphinx|restructuredtext)([- ]style| format)?
  about: public api function method class module format convention
  python:
    forbid-pattern:
      { kind: string, regex: '\n *(Args:\n|(Parameters|Returns)\n *---)', inside: { kind: expression_statement } }
    bad: "def one(a):\n    \"\"\"Give one.\n\n    Args:\n        a: Anything.\n    \"\"\""
    good: "def one(a):\n    \"\"\"Give one.\n\n    :param a: Anything.\n    \"\"\""
- id: pep-8-names
  asks: PEP[- ]?8 naming|naming .*PEP[- ]?8
  about: convention guideline
  python: { lint: [N801, N802], bad: "def PayCart(): ...", good: "def pay_cart(): ..." }
- id: assertion-methods
  bans: (bare|plain|raw) assert
  instead: self\.assert
  tests: only
  python: { lint: S101, bad: "assert total == 1", good: "self.assertEqual(total, 1)" }
- id: no-set-up-methods
  bans: setUp(\(\))?(/| and | or )tearDown(\(\))?
  about: method function unittest-style
  tests: only
  python:
    forbid-pattern: { kind: function_definition, regex: '(?i)^def (setup|teardown)_?(method|function|class|module)?\(' }
    bad: "def setup_function(): ..."
    good: "def cart(): ..."
- id: no-django-fixtures
  bans: django fixtures
  about: test
  python:
    forbid-pattern: { kind: assignment, regex: '^fixtures *= *[\[(]', inside: { kind: class_definition, stopBy: end } }
    bad: "class Carts:\n    fixtures = ['carts.json']"
    good: "class Carts:\n    factory = CartFactory"
- id: no-endless-loops
  bans: while True
  about: loop
  python:
    forbid-pattern: { kind: while_statement, regex: "^while True:" }
    bad: "while True:\n    poll()"
    good: "for _ in range(3):\n    poll()"
- id: module-docstrings
  asks: module(-level)? docstrings?|(modules|files) (start|begin) with (an? )?(\w+ )?docstrings?
  about: explaining purpose top
  tests: exempt
  python:
    only: ^(?!.*(function|class|method))
    lint: D100
    bad: "TOTAL = 1"
    good: "\"\"\"Sums.\"\"\"\n\nTOTAL = 1"
