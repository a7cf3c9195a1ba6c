title: Compare values, not addresses or assignments
keywords: [strcmp, string equality, assignment in a condition]
description: >-
  `==` on strings compares where they are, not what they hold, and `=` in a condition assigns. Both compile. Use
  `strcmp` for text, and build with `-Wall`.
bad: |
  #include <string.h>

  int is_admin(const char *role) {
      return role == "admin";
  }
good: |
  #include <string.h>

  int is_admin(const char *role) {
      return strcmp(role, "admin") == 0;
  }
trade_offs: >-
  `strcmp` needs two valid strings, so check for NULL first. It is not constant-time, so it is not for secrets.
links:
  - https://en.cppreference.com/w/c/string/byte/strcmp
related: [c/compiler_warnings]
