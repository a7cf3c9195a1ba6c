title: Let the compiler check the code
keywords: [gcc, clang, flags, Wall, Wextra, sanitizer, undefined behaviour]
description: >-
  Build with `-Wall -Wextra`, and run tests with `-fsanitize=address,undefined`. The compiler sees through macros and
  across headers, and so finds what no review of one file can.
bad: |
  #include <stdio.h>

  int main(void) {
      int total;
      printf("%d\n", total);
      return 0;
good: |
  #include <stdio.h>

  int main(void) {
      int total = 0;
      printf("%d\n", total);
      return 0;
  }
trade_offs: >-
  New compilers add warnings, so keep `-Werror` for CI. Sanitizers about double the running time.
links:
  - https://gcc.gnu.org/onlinedocs/gcc/Warning-Options.html
related: [c/c_comparisons]
