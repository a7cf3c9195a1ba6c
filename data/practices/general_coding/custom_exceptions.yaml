title: Raise exceptions that callers can tell apart
keywords: [exception class, hierarchy, generic Exception]
description: >-
  `raise Exception(...)` forces callers to catch everything and read the message. Raise the built-in exception that
  fits, or a class of your own that carries the facts as attributes. Only exception classes and instances can be
  raised or caught, and several are caught with a tuple.
bad: |
  def withdraw(balance: int, amount: int) -> int:
      if amount > balance:
          raise Exception("not enough money")
      return balance - amount
good: |
  class InsufficientFundsError(Exception):
      def __init__(self, shortfall: int) -> None:
          super().__init__(shortfall)
          self.shortfall = shortfall


  def withdraw(balance: int, amount: int) -> int:
      if amount > balance:
          raise InsufficientFundsError(amount - balance)
      return balance - amount
trade_offs: >-
  Each class becomes part of your public interface. Add one when a caller would handle it differently, and use
  `ValueError` or `TypeError` for plain misuse.
links:
  - https://docs.python.org/3/tutorial/errors.html#user-defined-exceptions
related:
  - general_coding/error_handling
  - fastapi_specific/exception_handlers
