import httpx
from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, PositiveInt

from shop.api.dependencies import SessionDep
from shop.domain.pricing import line_total
from shop.settings import settings
from shop.storage.tables import Product

router = APIRouter(prefix="/quotes")


class Basket(BaseModel):
    postcode: str
    quantities: dict[int, PositiveInt]


class Quote(BaseModel):
    goods_cents: int
    shipping_cents: int


@router.post("")
async def create_quote(basket: Basket, session: SessionDep) -> Quote:
    goods = 0
    for product_id, quantity in basket.quantities.items():
        product = session.query(Product).filter(Product.id == product_id).first()
        if product is None:
            return HTTPException(status_code=404, detail="Product not found")
        goods += line_total(product, quantity)

    response = httpx.get(f"{settings.carrier_url}/rates", params={"to": basket.postcode})
    response.raise_for_status()
    return Quote(goods_cents=goods, shipping_cents=response.json()["cents"])
