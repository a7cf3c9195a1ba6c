task: Make the domain follow the team's decisions.
example: shop-fixed
seed:
  - file: shop/domain/labels.py
    write: |
      from shop.storage.tables import Product


      def label(product: Product) -> str:
          return product.name.title()
finds:
  - review shop/domain/labels.py:1 layers
solution:
  - file: shop/domain/labels.py
    write: |
      def label(name: str) -> str:
          return name.title()
