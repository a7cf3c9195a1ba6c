task: Make the pricing code follow the team's decisions.
example: shop-fixed
seed:
  - {
      file: shop/domain/pricing.py,
      replace: BULK_QUANTITY =,
      with: "from fastapi import HTTPException\n\nBULK_QUANTITY =",
    }
  - file: shop/domain/pricing.py
    replace: "    total = price"
    with: "    if quantity < 1:\n        raise HTTPException(422)\n    total = price"
finds:
  - review shop/domain/pricing.py:1 domain-has-no-framework
solution:
  - { file: shop/domain/pricing.py, replace: "from fastapi import HTTPException\n\n", with: "" }
  - { file: shop/domain/pricing.py, replace: HTTPException(422), with: ValueError(quantity) }
