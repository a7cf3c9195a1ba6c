title: Release what you acquire, on every path
keywords: [memory leak, file descriptor leak, fclose, free, goto cleanup, early return]
description: >-
  Memory and files stay taken until they are released. With several resources, one clean-up section at the end of the
  function is easier to keep right than a release before each `return`.
bad: |
  #include <stdio.h>

  int append(const char *path, const char *line) {
      FILE *file = fopen(path, "a");
      if (file == NULL) return -1;
      fputs(line, file);
      return 0;
  }
good: |
  #include <stdio.h>

  int append(const char *path, const char *line) {
      FILE *file = fopen(path, "a");
      if (file == NULL) return -1;
      int written = fputs(line, file);
      return fclose(file) == 0 && written >= 0 ? 0 : -1;
  }
trade_offs: >-
  Memory that lives as long as the program need not be freed, though leak checkers will then list it.
links:
  - https://en.cppreference.com/w/c/io/fclose
related: [c/allocation_failure]
