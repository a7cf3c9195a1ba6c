title: Test routes through the app, with dependencies overridden
keywords: [TestClient, mock, integration test]
description: >-
  Calling a route's function skips routing, validation, dependencies and serialisation, which is where most of its
  mistakes are. Send a request with `TestClient`, and replace outside services through `dependency_overrides`.
bad: |
  from app.main import read_profile


  def test_profile() -> None:
      assert read_profile(user="ada") == {"name": "ada"}
good: |
  import pytest
  from fastapi.testclient import TestClient

  from app.main import app, current_user


  def test_profile(monkeypatch: pytest.MonkeyPatch) -> None:
      monkeypatch.setitem(app.dependency_overrides, current_user, lambda: "ada")
      with TestClient(app) as client:
          response = client.get("/profile")
      assert response.status_code == 200
      assert response.json() == {"name": "ada"}
trade_offs: >-
  These tests are slower than calls of plain functions, so keep business rules in functions that can be tested alone.
  What is overridden needs a test of its own.
links:
  - https://fastapi.tiangolo.com/tutorial/testing/
  - https://fastapi.tiangolo.com/advanced/testing-dependencies/
related:
  - code_quality/testing
  - fastapi_specific/dependency_injection
