title: Say why a finding is ignored
keywords: [noqa, type ignore, disable comment, silence a warning]
description: >-
  A comment that silences a check is a claim that the code is right despite appearances. Name the one rule and give the
  reason, so that the next reader can test the claim, and remove the comment when the finding goes: an ignore that
  covers nothing today will hide a real mistake tomorrow.
bad: |
  import pickle
  from pathlib import Path


  def load_index(cache: Path) -> object:
      return pickle.loads(cache.read_bytes())  # bylaw-ignore S301
good: |
  import pickle
  from pathlib import Path


  def load_index(cache: Path) -> object:
      # Only this process writes the cache, in a folder closed to other users.
      return pickle.loads(cache.read_bytes())  # noqa: S301
trade_offs: >-
  Reasons make lines longer and can go out of date. When one reason covers a whole folder, set the rule's level for that
  path in the config instead of repeating the comment.
links:
  - https://docs.astral.sh/ruff/linter/#error-suppression
related: []
