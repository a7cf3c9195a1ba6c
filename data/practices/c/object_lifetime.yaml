title: Do not return the address of a local
keywords: [dangling pointer, stack variable, scope, garbage value]
description: >-
  A local variable ends with its function, and the next call reuses its place. Let the caller supply the memory, or
  allocate it and say who frees it.
bad: |
  #include <stdio.h>

  char *label(int id) {
      char text[16];
      snprintf(text, sizeof text, "#%d", id);
      return text;
  }
good: |
  #include <stdio.h>

  char *label(int id, char *text, size_t size) {
      snprintf(text, size, "#%d", id);
      return text;
  }
trade_offs: >-
  A `static` buffer also survives, but each call overwrites the last result and threads cannot share it.
links:
  - https://en.cppreference.com/w/c/language/lifetime
related: [c/freed_memory]
