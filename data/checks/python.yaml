# Correctness
syntax-error:
  severity: critical
  practice: code_quality/static_analysis
  recommendation: >-
    Correct the syntax. Python cannot load this file, and the rest of it cannot be reviewed until it parses.
  areas: [correctness]
misplaced-statement:
  severity: critical
  practice: code_quality/static_analysis
  recommendation: Move the statement to where Python allows it. As it stands, the code fails to compile or to run.
  areas: [correctness]
  codes: [F404, F701, F702, F704, F706, F707, PLE0101, PLE0117, PLE1142]
  inTests: nice-to-have
undefined-name:
  habit: true
  severity: important
  practice: code_quality/static_analysis
  recommendation: Define or import the name, or correct its spelling. This line raises an error when it runs.
  areas: [correctness]
  codes: [F821, F822, F823]
  inTests: nice-to-have
invalid-format-string:
  severity: important
  practice: general_coding/string_formatting
  recommendation: Make the placeholders and the values agree. Formatting fails when this line runs.
  areas: [correctness]
  codes: [F501, F502, F503, F505, F506, F507, F509, F521, F524, F525, PLE1205, PLE1206]
  inTests: nice-to-have
mutable-default-argument:
  mildInScripts: true
  severity: important
  habit: true
  practice: general_coding/mutable_default_arguments
  recommendation: >-
    Default to `None` and create the value inside the function. A default is created once and shared by every call.
  areas: [correctness]
  codes: [B006, B039]
  inTests: nice-to-have
shared-mutable-value:
  severity: important
  practice: general_coding/copying_and_aliasing
  recommendation: Use a dict comprehension, so that each key gets its own value.
  areas: [correctness]
  codes: [RUF024]
mutable-dataclass-default:
  severity: important
  practice: general_coding/dataclasses
  recommendation: Use `field(default_factory=...)`. A dataclass refuses a list, dict or set as a default.
  areas: [correctness]
  codes: [RUF008]
model-default-evaluated-once:
  mildInScripts: true
  severity: important
  practice: general_coding/default_factories
  recommendation: >-
    Pass a function that makes the value, as `default_factory` or as a column's `default`, so that each instance gets
    its own.
  areas: [correctness]
  akin: [RUF009]
loop-variable-closure:
  severity: important
  practice: general_coding/closures
  recommendation: >-
    Bind the value now, with a default argument or `functools.partial`. A closure that runs later sees only the loop's
    last value.
  areas: [correctness]
  codes: [B023]
  inTests: nice-to-have
identity-comparison:
  severity: important
  practice: general_coding/comparisons
  recommendation: >-
    Compare values with `==`, and test for NaN with `math.isnan`. Whether two equal literals are one object is an
    accident.
  areas: [correctness]
  codes: [F632, PLW0177]
  inTests: nice-to-have
always-true-condition:
  severity: important
  practice: general_coding/assertions
  recommendation: >-
    Remove the parentheses or add the missing condition. A tuple or string that is not empty is always true.
  areas: [correctness, testing]
  codes: [F631, F634, PLW0129]
statement-without-effect:
  severity: important
  practice: code_quality/dead_code
  recommendation: Add the missing `assert`, `raise` or assignment, or remove the line.
  areas: [correctness]
  codes: [B015, PLW0133]
  inTests: nice-to-have
duplicate-key:
  severity: important
  practice: general_coding/dictionaries
  recommendation: Keep one entry for each key. The later value silently replaces the earlier.
  areas: [correctness]
  codes: [F601, B035]
  fix: none
  inTests: nice-to-have
naive-utc-datetime:
  severity: important
  habit: '\.utc(now|fromtimestamp)\b'
  practice: general_coding/datetime_timezones
  recommendation: >-
    Use `datetime.now(UTC)` or `datetime.fromtimestamp(value, UTC)`. A naive value is taken for local time wherever it
    is converted.
  areas: [correctness]
  codes: [DTZ003, DTZ004]
  inTests: nice-to-have
float-to-decimal:
  severity: nice-to-have
  practice: general_coding/decimal_money
  recommendation: Build a `Decimal` from a string. A float literal is already rounded.
  areas: [correctness]
  codes: [RUF032]
debugger-call:
  severity: important
  practice: code_quality/dead_code
  recommendation: Remove the breakpoint. It stops the process and waits for a terminal.
  areas: [correctness]
  codes: [T100]
  inTests: nice-to-have
python-operator-in-sql-filter:
  severity: critical
  practice: general_coding/sqlalchemy_filters
  recommendation: >-
    Use `.is_()`, `.in_()`, `and_()`, `or_()` and `~`. SQLAlchemy cannot overload `is`, `in`, `and`, `or` or `not`.
  areas: [correctness, database]

# Errors
bare-except:
  severity: important
  habit: true
  mildInScripts: true
  practice: general_coding/error_handling
  recommendation: >-
    Catch the exceptions that you expect, or re-raise. Catching everything hides bugs and swallows Ctrl-C and
    cancellation.
  areas: [error_handling]
  codes: [E722]
  akin: [BLE001]
  inTests: nice-to-have
silenced-exception:
  severity: nice-to-have
  habit: true
  practice: general_coding/error_handling
  recommendation: Catch the specific exception, or log it. A failure that leaves no trace cannot be diagnosed.
  areas: [error_handling]
  codes: [S110, S112]
  inTests: off
invalid-exception:
  severity: important
  practice: general_coding/custom_exceptions
  recommendation: Raise and catch exception classes, each in one place, and list several in a tuple.
  areas: [error_handling, correctness]
  codes: [B016, B025, B030, F901, PLW0711]
  inTests: nice-to-have
jump-in-finally:
  severity: important
  practice: general_coding/finally_cleanup
  recommendation: >-
    Move the `return`, `break` or `continue` out of `finally`, where it discards any exception on its way up.
  areas: [error_handling, correctness]
  codes: [B012]
  inTests: nice-to-have
raise-without-cause:
  severity: nice-to-have
  habit: true
  practice: general_coding/exception_chaining
  recommendation: Write `raise ... from error` to keep the cause, or `from None` to drop it on purpose.
  areas: [error_handling]
  codes: [B904]
  inTests: off
generic-exception:
  severity: nice-to-have
  habit: true
  practice: general_coding/custom_exceptions
  recommendation: Raise a specific built-in exception or one of your own, so that callers can catch just this failure.
  areas: [error_handling]
  codes: [TRY002]
  inTests: off
unclosed-file:
  severity: nice-to-have
  habit: true
  practice: general_coding/context_managers
  recommendation: Open the file in a `with` statement, which closes it even when an exception is raised.
  areas: [error_handling, resources]
  codes: [SIM115]
  inTests: off
request-without-timeout:
  severity: important
  habit: true
  mildInScripts: true
  practice: general_coding/http_timeouts
  recommendation: Pass `timeout=`. Without one, a server that stops answering holds this thread forever.
  areas: [error_handling, performance]
  codes: [S113]
  inTests: nice-to-have

# Security
sql-string-interpolation:
  severity: critical
  mildInScripts: true
  practice: general_coding/sql_injection
  recommendation: Pass values as query parameters. Choose table and column names from a fixed list.
  areas: [security, database]
  akin: [S608]
  inTests: nice-to-have
shell-injection:
  severity: critical
  mildInScripts: true
  practice: general_coding/subprocess_safety
  recommendation: >-
    Pass the program and its arguments as a list, without a shell. If you need a shell, quote each value with
    `shlex.quote`.
  areas: [security]
  akin: [S602, S605]
  inTests: nice-to-have
unsafe-deserialization:
  mildInScripts: true
  severity: critical
  practice: general_coding/safe_deserialization
  recommendation: >-
    Read outside data with `json` or `yaml.safe_load`. Pickle and YAML's full loaders run code that the data names.
  areas: [security]
  codes: [S506]
  akin: [S301, S302]
  inTests: off
dynamic-code:
  severity: important
  mildInScripts: true
  practice: general_coding/eval_and_exec
  recommendation: >-
    Parse the text with `ast.literal_eval` or `json`, or look the operation up in a dict. `eval` and `exec` run
    whatever they are given.
  areas: [security]
  codes: [S102, S307]
  inTests: off
hardcoded-secret:
  severity: critical
  practice: general_coding/secrets_management
  recommendation: >-
    Read the secret from the environment or a secret store, and replace it: it stays in the repository's history.
  areas: [security]
  akin: [S105, S106, S107]
  inTests: off
tls-verification-disabled:
  mildInScripts: true
  habit: true
  policy: '\bverify ?= ?False\b'
  severity: critical
  practice: general_coding/tls_verification
  recommendation: Leave verification on. For a private certificate authority, pass its certificate.
  areas: [security]
  codes: [S323, S501]
  inTests: nice-to-have
insecure-random-token:
  mildInScripts: true
  severity: critical
  practice: general_coding/secure_randomness
  recommendation: Use the `secrets` module for anything that must not be guessed.
  areas: [security]
  akin: [S311]
  inTests: off
weak-password-hash:
  severity: critical
  practice: general_coding/password_hashing
  recommendation: Hash passwords with Argon2, scrypt or bcrypt, which are salted and slow on purpose.
  areas: [security]
  akin: [S324]
  inTests: off
timing-unsafe-compare:
  mildInScripts: true
  severity: important
  practice: general_coding/constant_time_comparison
  recommendation: Compare secrets and signatures with `hmac.compare_digest`.
  areas: [security]
  inTests: off
insecure-temporary-file:
  mildInScripts: true
  severity: important
  practice: general_coding/temporary_files
  recommendation: >-
    Use `NamedTemporaryFile` or `TemporaryDirectory`. Another process can take the name that `mktemp` gives before you
    open it.
  areas: [security]
  codes: [S306]
  inTests: nice-to-have
jwt-unverified:
  mildInScripts: true
  severity: critical
  practice: fastapi_specific/jwt_authentication
  recommendation: Decode with the key and a fixed list of algorithms before you trust any claim.
  areas: [security]
  inTests: off
path-traversal:
  severity: critical
  practice: fastapi_specific/file_paths
  recommendation: Resolve the path and check `is_relative_to` its folder, or look the file up by an id of your own.
  areas: [security]
ssrf-from-request:
  severity: critical
  practice: fastapi_specific/outbound_requests
  recommendation: Check the scheme and host against a list of your own before the call, and follow no redirects.
  areas: [security]
cors-wildcard-credentials:
  mildInScripts: true
  severity: critical
  practice: fastapi_specific/cors
  recommendation: List the origins that may send credentials.
  areas: [security]
  inTests: off
response-exposes-password:
  severity: critical
  practice: fastapi_specific/response_models
  recommendation: Declare a response model without that field.
  areas: [security, api_design]
  inTests: off
exception-text-leaked:
  mildInScripts: true
  severity: important
  practice: fastapi_specific/error_responses
  recommendation: Log the exception, and answer with a fixed message.
  areas: [security, error_handling]
  inTests: off

# Async
blocking-sleep-in-async:
  severity: important
  mildInScripts: true
  practice: performance/async_await
  recommendation: Use `await asyncio.sleep(...)`. `time.sleep` stops every task on the event loop.
  areas: [async, performance]
  codes: [ASYNC251]
  inTests: nice-to-have
blocking-http-in-async:
  severity: important
  mildInScripts: true
  practice: fastapi_specific/async_routes
  recommendation: >-
    Use an async client such as `httpx.AsyncClient`, or make the function a plain `def`, which FastAPI runs in a
    thread.
  areas: [async, performance]
  codes: [ASYNC210, ASYNC212]
  inTests: nice-to-have
blocking-process-in-async:
  severity: important
  mildInScripts: true
  practice: performance/blocking_calls
  recommendation: >-
    Use `asyncio.create_subprocess_exec`, or `asyncio.to_thread`. Waiting for a process stops every task on the event
    loop.
  areas: [async, performance]
  codes: [ASYNC221]
  inTests: nice-to-have
blocking-file-in-async:
  severity: nice-to-have
  habit: true
  practice: performance/blocking_calls
  recommendation: Do file work in `asyncio.to_thread` if the file can be large or the disk slow.
  areas: [async, performance]
  codes: [ASYNC230]
  inTests: off
sync-db-in-async-route:
  severity: important
  mildInScripts: true
  practice: fastapi_specific/database_sessions
  recommendation: >-
    Make the function a plain `def`, which FastAPI runs in a thread, or use an async driver and await each query.
  areas: [async, performance, database]
  inTests: off
coroutine-never-awaited:
  severity: critical
  practice: general_coding/awaiting_coroutines
  recommendation: Await the call, or hand it to a task group.
  areas: [async, correctness]
nested-event-loop:
  severity: critical
  practice: general_coding/awaiting_coroutines
  recommendation: Inside a coroutine, use `await`. Start the loop once, at the program's entry point.
  areas: [async, correctness]
  inTests: nice-to-have
dangling-task:
  mildInScripts: true
  severity: important
  practice: general_coding/task_groups
  recommendation: >-
    Start the task in an `asyncio.TaskGroup`, or keep it in a set until it is done. The loop holds only a weak
    reference.
  areas: [async, correctness]
  codes: [RUF006]
  inTests: nice-to-have
independent-awaits-in-loop:
  severity: important
  mildInScripts: true
  practice: performance/concurrent_requests
  recommendation: >-
    Run the calls together with `asyncio.gather` or a `TaskGroup`, under a semaphore if there can be many.
  areas: [async, performance]
  inTests: off

# FastAPI and Pydantic
path-parameter-mismatch:
  severity: important
  practice: fastapi_specific/path_parameters
  recommendation: Give the function a parameter with exactly the placeholder's name.
  areas: [correctness, api_design]
  akin: [FAST003]
  inTests: nice-to-have
route-shadowed:
  severity: important
  practice: fastapi_specific/route_order
  recommendation: >-
    Declare the fixed path before the one with a parameter. The first route that matches gets the request.
  areas: [correctness, api_design]
depends-called:
  severity: critical
  practice: fastapi_specific/dependency_injection
  recommendation: Write `Depends(function)`, without calling it. FastAPI calls it for each request.
  areas: [correctness]
yield-dependency-no-finally:
  severity: important
  practice: fastapi_specific/yield_dependencies
  recommendation: Put the `yield` in `try` and the cleanup in `finally`, or use a `with` statement.
  areas: [error_handling, resources]
  inTests: nice-to-have
http-exception-returned:
  severity: critical
  practice: fastapi_specific/http_exceptions
  recommendation: Raise the exception. FastAPI turns it into an error response only then.
  areas: [error_handling, correctness]
http-exception-swallowed:
  severity: important
  practice: fastapi_specific/exception_handlers
  recommendation: >-
    Catch only the errors that you expect, or put `except HTTPException: raise` first.
  areas: [error_handling, correctness]
status-code-in-body:
  severity: important
  practice: fastapi_specific/status_codes
  recommendation: Raise `HTTPException`, or set `status_code` on the route or the response.
  areas: [error_handling, api_design]
no-content-with-body:
  severity: important
  practice: fastapi_specific/status_codes
  recommendation: Return nothing with 204, or answer with 200.
  areas: [correctness, api_design]
background-task-called:
  severity: important
  practice: fastapi_specific/background_tasks
  recommendation: Pass the function and then its arguments, as in `add_task(send, address)`.
  areas: [correctness, async]
deprecated-on-event:
  severity: important
  practice: fastapi_specific/lifespan
  recommendation: Move start-up and shutdown into a `lifespan` context manager.
  areas: [modernisation]
  inTests: nice-to-have
pydantic-v1-api:
  severity: important
  habit: '\.(dict|parse_obj|from_orm)\(|@(root_)?validator\(|\borm_mode\b'
  practice: fastapi_specific/pydantic_v2_migration
  recommendation: Use `field_validator`, `model_validator`, `model_config` and the `model_*` methods of Pydantic 2.
  areas: [modernisation]
  inTests: nice-to-have
validator-returns-nothing:
  severity: critical
  practice: fastapi_specific/validators
  recommendation: Return the value, or `self` from a model validator, on every path that does not raise.
  areas: [correctness]
unbounded-limit:
  severity: important
  practice: fastapi_specific/pagination
  recommendation: Bound the page size, as in `Query(ge=1, le=100)`.
  areas: [performance, security, api_design]
  inTests: off
unvalidated-body:
  severity: nice-to-have
  practice: fastapi_specific/pydantic_models
  recommendation: Declare the body as a Pydantic model, so that bad input gets a 422 that names the field.
  areas: [api_design, types]
  inTests: off
missing-response-model:
  severity: nice-to-have
  habit: true
  practice: fastapi_specific/response_models
  recommendation: Annotate the return type, or pass `response_model`, so that the response is filtered and documented.
  areas: [api_design, types]
  inTests: off

# Performance
http-client-per-request:
  habit: true
  policy: 'with (\w+\.)?(Async)?Client(Session)?\('
  severity: important
  mildInScripts: true
  practice: performance/connection_pooling
  recommendation: Create one client in the lifespan and share it, so that connections are reused.
  areas: [performance]
  inTests: off
query-in-loop:
  severity: important
  habit: true
  mildInScripts: true
  practice: performance/n_plus_one_queries
  recommendation: Load the rows in one query, with a join, `IN` or `selectinload`.
  areas: [performance, database]
  inTests: off
cached-method:
  severity: nice-to-have
  practice: performance/caching
  recommendation: Use `cached_property`, or cache a plain function. A cache on a method keeps every instance alive.
  areas: [performance]
  codes: [B019]
manual-comprehension:
  severity: nice-to-have
  style: true
  practice: performance/list_comprehensions
  recommendation: Build the collection with a comprehension.
  areas: [performance, readability]
  codes: [PERF401, PERF403]
  inTests: off
needless-list:
  severity: nice-to-have
  style: true
  practice: performance/generators
  recommendation: Pass a generator, so that the work stops at the first answer.
  areas: [performance]
  codes: [C419, RUF015]
quadratic-list-sum:
  severity: nice-to-have
  practice: performance/itertools
  recommendation: Flatten with `itertools.chain.from_iterable`. `sum` copies the result for every list.
  areas: [performance]
  codes: [RUF017]
string-concatenation-in-loop:
  severity: nice-to-have
  style: true
  practice: performance/string_concatenation
  recommendation: Collect the pieces and call `join` once.
  areas: [performance]
  inTests: off

# Readability
unused-import:
  severity: nice-to-have
  practice: code_quality/imports
  recommendation: Remove the import, or list the name in `__all__` if the module exports it.
  areas: [readability]
  codes: [F401]
  fix: removes-name
star-import:
  severity: nice-to-have
  style: true
  practice: code_quality/imports
  recommendation: Import the names that you use, so that readers and tools can tell where each comes from.
  areas: [readability]
  codes: [F403]
unused-variable:
  severity: nice-to-have
  habit: true
  practice: code_quality/dead_code
  recommendation: Remove the variable, or use it. It may be the trace of a forgotten step.
  areas: [readability]
  codes: [F841]
redefinition:
  severity: nice-to-have
  practice: code_quality/dead_code
  recommendation: Remove or rename one of the two. Only the later definition is ever used.
  areas: [readability, correctness]
  codes: [F811, PIE794]
  fix: none
singleton-comparison:
  severity: nice-to-have
  style: true
  practice: general_coding/comparisons
  recommendation: Write `is None`, and test a boolean directly.
  areas: [readability]
  codes: [E711, E712]
negated-test:
  severity: nice-to-have
  style: true
  practice: general_coding/comparisons
  recommendation: Write `not in` and `is not`.
  areas: [readability]
  codes: [E713, E714]
needless-f-string:
  severity: nice-to-have
  style: true
  practice: general_coding/string_formatting
  recommendation: Remove the `f`, or add the placeholder that was meant.
  areas: [readability]
  codes: [F541]
invalid-escape:
  severity: nice-to-have
  practice: general_coding/regular_expressions
  recommendation: Use a raw string. An unknown escape is a warning today and will become an error.
  areas: [correctness]
  codes: [W605]
index-loop:
  severity: nice-to-have
  style: true
  practice: general_coding/iteration
  recommendation: Loop over the items themselves, with `enumerate` if you need the position too.
  areas: [readability]
class-name:
  severity: nice-to-have
  style: true
  practice: code_quality/naming_conventions
  recommendation: Name classes in CapWords.
  areas: [readability, naming]
  codes: [N801]
  inTests: off
too-complex:
  severity: nice-to-have
  style: true
  practice: code_quality/function_size
  recommendation: Split the function into named steps, and return early from the special cases.
  areas: [readability]
  codes: [C901]
  inTests: off
missing-type-hints:
  severity: nice-to-have
  style: true
  practice: general_coding/type_hints
  recommendation: >-
    Annotate the parameters and the result of public functions, so that a type checker can check their callers.
  areas: [types, readability]
  akin: [ANN001, ANN201]
  inTests: off
implicit-optional:
  severity: nice-to-have
  style: true
  practice: general_coding/optional_values
  recommendation: Add `| None` to the type of a parameter that defaults to `None`.
  areas: [types]
  codes: [RUF013]
legacy-type-syntax:
  severity: nice-to-have
  style: true
  practice: general_coding/modern_typing
  recommendation: Use the built-in generics, such as `list[int]`.
  areas: [types, modernisation]
  codes: [UP006]

# Paths through a function, and calls between functions
possibly-unbound:
  severity: important
  habit: true
  practice: code_quality/static_analysis
  recommendation: >-
    Give the name a value before the branch, or leave the function on the path that has none.
  areas: [correctness]
  mildInScripts: true
  inTests: off
call-does-not-fit:
  severity: important
  practice: code_quality/static_analysis
  recommendation: >-
    Pass the arguments that the function's signature asks for.
  areas: [correctness]
  inTests: off
import-only-for-types:
  severity: important
  practice: code_quality/imports
  recommendation: >-
    Move the import out of the `TYPE_CHECKING` block, or import it in the function that uses it.
  areas: [correctness]
  codes: [TC004]
  fix: none
  inTests: nice-to-have
unchecked-none:
  severity: important
  practice: general_coding/optional_values
  recommendation: >-
    Test for `None` first, and say what was not found.
  areas: [correctness]
  inTests: off
  mildInScripts: true
  habit: true
local-time-as-utc:
  mildInScripts: true
  severity: important
  habit: 'now\(\)\.replace\(tzinfo'
  practice: general_coding/datetime_timezones
  recommendation: >-
    Pass `timezone.utc`, so that the time is UTC on every machine.
  areas: [correctness]
  akin: [DTZ005, DTZ006]
  inTests: off
blocking-helper-in-async:
  habit: true
  severity: important
  practice: performance/blocking_calls
  recommendation: >-
    Await an async version of the function, or run it in a thread with `asyncio.to_thread` or `sync_to_async`.
  areas: [async, performance]
  inTests: off
  mildInScripts: true
unclosed-connection:
  severity: important
  practice: general_coding/context_managers
  recommendation: >-
    Open it in a `with` statement, or close it in `finally`.
  areas: [resources, database]
  inTests: off
  mildInScripts: true
missing-rollback:
  mildInScripts: true
  severity: important
  practice: fastapi_specific/database_sessions
  recommendation: >-
    Call the session's `rollback()` in the handler. Until then, every use of the session fails.
  areas: [error_handling, database]
  inTests: off
route-lacks-guard:
  severity: important
  practice: fastapi_specific/dependency_injection
  recommendation: >-
    Give the route the guard that its siblings have. If it is meant to be open, say so in an ignore comment.
  areas: [security]
  inTests: off
