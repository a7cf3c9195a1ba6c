title: Load related rows in one query
keywords: [N+1, eager loading, lazy loading, selectinload, ORM, query in a loop]
description: >-
  A query inside a loop costs a round trip for each item, so a page that is quick with ten rows is slow with a
  thousand. Fetch them together with `IN` or a join, and load relationships with `selectinload` or `joinedload`.
bad: |
  from sqlalchemy.orm import Session

  from app.models import Author


  def author_names(session: Session, ids: list[int]) -> dict[int, str]:
      names = {}
      for author_id in ids:
          author = session.get(Author, author_id)
          if author is not None:
              names[author_id] = author.name
      return names
good: |
  from sqlalchemy import select
  from sqlalchemy.orm import Session

  from app.models import Author


  def author_names(session: Session, ids: list[int]) -> dict[int, str]:
      authors = session.scalars(select(Author).where(Author.id.in_(ids)))
      return {author.id: author.name for author in authors}
trade_offs: >-
  Eager loading fetches rows that you may not use, and very long `IN` lists need batching. `lazy="raise"` on a
  relationship makes a hidden query fail in tests.
links:
  - https://docs.sqlalchemy.org/en/20/orm/queryguide/relationships.html
related:
  - fastapi_specific/database_sessions
  - fastapi_specific/pagination
