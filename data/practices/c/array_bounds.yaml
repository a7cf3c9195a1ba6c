title: Stop one before the length
keywords: [off by one, out of bounds, buffer overrun, index past the end]
description: >-
  An array of n elements ends at index n - 1, and a string needs one byte more than `strlen` says. C checks neither,
  so the extra write lands in whatever comes next.
bad: |
  #include <stdio.h>

  void print_squares(void) {
      int squares[10];
      for (int i = 0; i <= 10; i++) squares[i] = i * i;
      printf("%d\n", squares[9]);
  }
good: |
  #include <stdio.h>

  void print_squares(void) {
      int squares[10];
      for (int i = 0; i < 10; i++) squares[i] = i * i;
      printf("%d\n", squares[9]);
  }
trade_offs: >-
  A length written twice can drift. `sizeof a / sizeof a[0]` follows the array, but only where it is not a pointer.
links:
  - https://en.cppreference.com/w/c/language/array
related: [c/bounded_copies]
