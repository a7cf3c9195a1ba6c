title: Check what malloc and fopen return
keywords: [calloc, NULL check, out of memory, null pointer dereference]
description: >-
  They return NULL when they fail, and using that is undefined behaviour. Check at once, where the function can still
  report the failure.
bad: |
  #include <stdlib.h>

  int *first_score(void) {
      int *score = malloc(sizeof *score);
      *score = 0;
      return score;
  }
good: |
  #include <stdlib.h>

  int *first_score(void) {
      int *score = malloc(sizeof *score);
      if (score == NULL) return NULL;
      *score = 0;
      return score;
  }
trade_offs: >-
  Each caller gains an error path. A small tool can use one wrapper that ends the program instead.
links:
  - https://en.cppreference.com/w/c/memory/malloc
related: [c/growing_buffers, c/releasing_resources]
