title: Give every copy the size of its target
keywords: [buffer overflow, strcpy, strcat, sprintf, gets, snprintf, stack smashing]
description: >-
  `gets`, `strcpy`, `strcat`, `sprintf` and `scanf` with a bare `%s` write until the source ends, whatever the target
  holds. Use `snprintf` and `fgets`, which take the size, and check whether the text was cut.
bad: |
  #include <stdio.h>
  #include <string.h>

  void greet(const char *name) {
      char line[32];
      strcpy(line, name);
      puts(line);
  }
good: |
  #include <stdio.h>

  int greet(const char *name) {
      char line[32];
      int length = snprintf(line, sizeof line, "%s", name);
      if (length < 0 || (size_t)length >= sizeof line) return -1;
      return puts(line);
  }
trade_offs: >-
  A bounded copy cuts long text, so the caller must decide what that means. `strncpy` is no remedy: it may leave no
  terminator.
links:
  - https://en.cppreference.com/w/c/io/fprintf
related: [c/array_bounds, c/sizeof_and_pointers]
