task: Make the query safe for any name.
seed:
  - file: search.py
    write: |
      import sqlite3


      def find(db: sqlite3.Connection, name: str) -> list[tuple]:
          return db.execute(f"SELECT id FROM products WHERE name = '{name}'").fetchall()
finds:
  - review search.py:5 sql-string-interpolation
solution:
  - file: search.py
    replace: f"SELECT id FROM products WHERE name = '{name}'"
    with: '"SELECT id FROM products WHERE name = ?", (name,)'
