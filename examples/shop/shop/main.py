from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware

from shop.api import products, quotes
from shop.storage.session import engine
from shop.storage.tables import Base

app = FastAPI(title="Shop")
app.add_middleware(CORSMiddleware, allow_origins=["*"], allow_credentials=True)
app.include_router(products.router)
app.include_router(quotes.router)


@app.on_event("startup")
def create_tables() -> None:
    Base.metadata.create_all(engine)
