from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import httpx
from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware

from shop.api import products, quotes
from shop.settings import settings
from shop.storage.session import engine
from shop.storage.tables import Base


@asynccontextmanager
async def lifespan(_app: FastAPI) -> AsyncIterator[dict[str, httpx.Client]]:
    Base.metadata.create_all(engine)
    with httpx.Client(base_url=settings.carrier_url) as carrier:
        yield {"carrier": carrier}


app = FastAPI(title="Shop", lifespan=lifespan)
app.add_middleware(
    CORSMiddleware, allow_origins=[settings.storefront_origin], allow_credentials=True
)
app.include_router(products.router)
app.include_router(quotes.router)
