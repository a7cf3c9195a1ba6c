from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, ConfigDict
from sqlalchemy import select, text

from shop.api.dependencies import SessionDep
from shop.storage.tables import Product

router = APIRouter(prefix="/products")


class ProductOut(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    id: int
    name: str
    price_cents: int


@router.get("", response_model=list[ProductOut])
def search_products(session: SessionDep, name: str = ""):
    query = text(f"SELECT * FROM products WHERE name LIKE '%{name}%' LIMIT 50")
    return session.execute(query).all()


@router.get("/{product_id}", response_model=ProductOut)
def read_product(product_id: int, session: SessionDep):
    product = session.get(Product, product_id)
    if product is None:
        raise HTTPException(status_code=404, detail="Product not found")
    return product


@router.get("/featured", response_model=list[ProductOut])
def featured_products(session: SessionDep):
    return session.scalars(select(Product).where(Product.featured).limit(12)).all()
