task: Make the dependencies follow the team's decisions.
example: shop-fixed
seed:
  - { file: pyproject.toml, replace: '    "sqlalchemy', with: "    \"requests\",\n    \"sqlalchemy" }
finds:
  - review pyproject.toml:10 no-requests
solution:
  - { file: pyproject.toml, replace: "    \"requests\",\n", with: "" }
