title: Test behaviour, including the edges
keywords: [unit test, pytest, edge case, parametrize, coverage]
description: >-
  A test earns its place by failing when the behaviour is wrong. Assert exact results through the public interface,
  cover the boundaries and the errors, and let `pytest.mark.parametrize` report each case by itself.
bad: |
  from app.shipping import postage


  def test_postage() -> None:
      assert postage(100) is not None
good: |
  import pytest

  from app.shipping import postage


  @pytest.mark.parametrize(("grams", "cents"), [(1, 95), (500, 95), (501, 180)])
  def test_postage_rises_above_half_a_kilo(grams: int, cents: int) -> None:
      assert postage(grams) == cents


  def test_postage_refuses_an_empty_parcel() -> None:
      with pytest.raises(ValueError, match="weight"):
          postage(0)
trade_offs: >-
  Mocks make tests quick, but tie them to the implementation and can hide a broken integration. Replace only what is
  slow or outside your control.
links:
  - https://docs.pytest.org/en/stable/how-to/parametrize.html
  - https://docs.pytest.org/en/stable/how-to/assert.html
related:
  - fastapi_specific/testing_endpoints
  - general_coding/assertions
