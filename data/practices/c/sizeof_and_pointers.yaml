title: A pointer does not know the size of its memory
keywords: [array decay, array length, wrong size]
description: >-
  `sizeof` of a pointer is the size of an address, and an array parameter is a pointer however it is written. Pass the
  length beside the pointer, and write `sizeof *p` for one element.
bad: |
  #include <string.h>

  void wipe(char *buffer) {
      memset(buffer, 0, sizeof(buffer));
  }
good: |
  #include <string.h>

  void wipe(char *buffer, size_t size) {
      memset(buffer, 0, size);
  }
trade_offs: >-
  Every caller must pass the right length. A struct of pointer and length keeps the two together.
links:
  - https://en.cppreference.com/w/c/language/sizeof
related: [c/bounded_copies]
