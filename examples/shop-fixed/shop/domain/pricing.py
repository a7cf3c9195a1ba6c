BULK_QUANTITY = 10
BULK_DISCOUNT_PERCENT = 5


def line_total(price_cents: int, quantity: int) -> int:
    """The price of one order line, in cents."""
    total = price_cents * quantity
    if quantity >= BULK_QUANTITY:
        total -= total * BULK_DISCOUNT_PERCENT // 100
    return total
