title: Never use data as a format
keywords: [printf, format string attack, specifier, user input]
description: >-
  `printf` obeys every `%` in its format. If the format comes from outside, `%x` reveals the stack and `%n` writes to
  memory. Keep the format a literal, and pass text through `%s`.
bad: |
  #include <stdio.h>

  void report(const char *message) {
      printf(message);
  }
good: |
  #include <stdio.h>

  void report(const char *message) {
      printf("%s", message);
  }
trade_offs: >-
  A text that relied on `%%` now prints both signs. Compile with `-Wformat=2` to check the arguments as well.
links:
  - https://en.cppreference.com/w/c/io/fprintf
related: [c/bounded_copies]
