title: Create temporary files in one step
keywords: [tempfile, mktemp, tmp, race condition]
description: >-
  `tempfile.mktemp` only makes up a name. Before you open it, another user can put a file or a link there.
  `TemporaryDirectory` and `NamedTemporaryFile` create the thing itself, privately, and remove it afterwards.
bad: |
  import tempfile
  from collections.abc import Callable
  from pathlib import Path


  def render(write: Callable[[Path], None]) -> bytes:
      target = Path(tempfile.mktemp(".pdf"))
      write(target)
      return target.read_bytes()
good: |
  import tempfile
  from collections.abc import Callable
  from pathlib import Path


  def render(write: Callable[[Path], None]) -> bytes:
      with tempfile.TemporaryDirectory() as folder:
          target = Path(folder) / "report.pdf"
          write(target)
          return target.read_bytes()
trade_offs: >-
  The file is gone when the block ends, so read or move it before then.
links:
  - https://docs.python.org/3/library/tempfile.html
related:
  - general_coding/context_managers
  - general_coding/pathlib
