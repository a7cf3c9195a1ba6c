# Modules that a pasted fragment is taken to have imported when it uses their names.
modules: >-
  aiohttp asyncio base64 dataclasses dill fastapi functools hashlib hmac httpx itertools json jwt logging marshal math
  os pathlib pickle psycopg psycopg2 pydantic pymongo random re redis requests secrets shlex shutil smtplib socket
  sqlalchemy sqlite3 ssl string subprocess sys tarfile tempfile threading time traceback typing urllib uuid yaml

# Likewise for names that are usually imported from a module.
members:
  collections: Counter defaultdict deque
  collections.abc: AsyncGenerator AsyncIterator Awaitable Callable Generator Iterable Iterator Mapping Sequence
  contextlib: asynccontextmanager contextmanager suppress
  dataclasses: dataclass field
  datetime: UTC date datetime timedelta timezone
  decimal: Decimal
  fastapi: >-
    APIRouter BackgroundTasks Body Cookie Depends FastAPI File Form HTTPException Header Query Request Response
    Security UploadFile WebSocket status
  fastapi.middleware.cors: CORSMiddleware
  fastapi.responses: FileResponse HTMLResponse JSONResponse PlainTextResponse RedirectResponse StreamingResponse
  functools: cache lru_cache partial wraps
  pathlib: Path
  pydantic: BaseModel ConfigDict EmailStr Field SecretStr field_validator model_validator root_validator validator
  pydantic_settings: BaseSettings
  sqlalchemy: Column create_engine select text
  sqlalchemy.ext.asyncio: AsyncSession async_sessionmaker
  sqlalchemy.orm: Mapped Session mapped_column sessionmaker
  sqlmodel: SQLModel
  typing: Annotated Any ClassVar Dict List Literal Optional Set Tuple Union
  urllib.request: urlopen
  uuid: UUID uuid4

# Standard modules whose import only binds a name, so that removing an unused one changes nothing.
inertModules: >-
  abc argparse ast asyncio base64 bisect calendar collections collections.abc contextlib copy csv dataclasses datetime
  decimal enum errno fnmatch fractions functools glob hashlib heapq hmac inspect io itertools json logging math operator
  os os.path pathlib pickle pprint queue random re secrets shlex shutil socket statistics string struct subprocess sys
  tempfile textwrap threading time traceback types typing uuid warnings weakref
