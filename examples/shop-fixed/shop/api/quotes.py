from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, PositiveInt
from sqlalchemy import select

from shop.api.dependencies import CarrierDep, SessionDep
from shop.domain.pricing import line_total
from shop.storage.tables import Product

router = APIRouter(prefix="/quotes")


class Basket(BaseModel):
    postcode: str
    quantities: dict[int, PositiveInt]


class Quote(BaseModel):
    goods_cents: int
    shipping_cents: int


@router.post("")
def create_quote(basket: Basket, session: SessionDep, carrier: CarrierDep) -> Quote:
    products = session.scalars(select(Product).where(Product.id.in_(basket.quantities))).all()
    if len(products) < len(basket.quantities):
        raise HTTPException(status_code=404, detail="Product not found")
    goods = sum(line_total(item.price_cents, basket.quantities[item.id]) for item in products)

    response = carrier.get("/rates", params={"to": basket.postcode})
    response.raise_for_status()
    return Quote(goods_cents=goods, shipping_cents=response.json()["cents"])
