title: Run programs with an argument list, not a shell
keywords: [command injection, shell injection, os.system, Popen]
description: >-
  With `shell=True` or `os.system`, a semicolon or a backtick in a value starts another command, and a space splits a
  file name. A list reaches the program as it is. Put `--` before values that could be read as options.
bad: |
  import subprocess


  def file_history(path: str) -> bytes:
      return subprocess.check_output(f"git log --oneline {path}", shell=True)
good: |
  import subprocess


  def file_history(path: str) -> bytes:
      return subprocess.check_output(["git", "log", "--oneline", "--", path], timeout=30)
trade_offs: >-
  Pipes, wildcards and redirection have to be done in Python. If a shell is unavoidable, pass each value through
  `shlex.quote`.
links:
  - https://docs.python.org/3/library/subprocess.html#security-considerations
related:
  - performance/blocking_calls
  - general_coding/eval_and_exec
