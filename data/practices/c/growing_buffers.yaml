title: Keep the old pointer until realloc succeeds
keywords: [realloc, resize, dynamic array, memory leak]
description: >-
  When `realloc` fails it returns NULL and leaves the old block allocated. Storing the result over the only pointer
  loses that block and the data in it.
bad: |
  #include <stdlib.h>

  struct buffer { char *data; };

  int grow(struct buffer *buffer, size_t size) {
      buffer->data = realloc(buffer->data, size);
      if (buffer->data == NULL) return -1;
      return 0;
  }
good: |
  #include <stdlib.h>

  struct buffer { char *data; };

  int grow(struct buffer *buffer, size_t size) {
      char *larger = realloc(buffer->data, size);
      if (larger == NULL) return -1;
      buffer->data = larger;
      return 0;
  }
trade_offs: >-
  It costs a variable. After a success, every other pointer into the old block is invalid.
links:
  - https://en.cppreference.com/w/c/memory/realloc
related: [c/allocation_failure]
