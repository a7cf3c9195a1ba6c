from typing import Annotated

import httpx
from fastapi import Depends, Request
from sqlalchemy.orm import Session

from shop.storage.session import get_session


def get_carrier(request: Request) -> httpx.Client:
    return request.state.carrier


CarrierDep = Annotated[httpx.Client, Depends(get_carrier)]
SessionDep = Annotated[Session, Depends(get_session)]
