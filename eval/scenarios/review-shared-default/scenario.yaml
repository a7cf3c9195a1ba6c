task: Each call without a basket must start with an empty one.
seed:
  - file: basket.py
    write: |
      def add(item: str, basket: list[str] = []) -> list[str]:
          basket.append(item)
          return basket
finds:
  - review basket.py:1 mutable-default-argument
solution:
  - file: basket.py
    write: |
      def add(item: str, basket: list[str] | None = None) -> list[str]:
          return [*(basket or []), item]
