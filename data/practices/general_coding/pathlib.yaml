title: Handle paths with pathlib
keywords: [os.path, join, file path, separator]
description: >-
  A `Path` joins, splits and compares paths correctly on every system, where string operations trip over separators
  and dots. State the encoding when you read or write text, because the default depends on the platform.
bad: |
  def backup_name(folder: str, name: str) -> str:
      return folder + "/" + name.split(".")[0] + ".bak"
good: |
  from pathlib import Path


  def backup_name(folder: Path, name: str) -> Path:
      return (folder / name).with_suffix(".bak")
trade_offs: >-
  Path objects cost more than strings in a loop over millions of files. Joining an absolute path discards what came
  before, so input still needs checking.
links:
  - https://docs.python.org/3/library/pathlib.html
related:
  - general_coding/context_managers
  - fastapi_specific/file_paths
