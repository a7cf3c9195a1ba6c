title: Do not build commands for system
keywords: [command injection, shell, popen, execv]
description: >-
  `system` and `popen` give their text to a shell, which obeys any `;` or backtick in a file name. `posix_spawn` and
  the `exec` family pass arguments as they are.
bad: |
  #include <stdio.h>
  #include <stdlib.h>

  int compress(const char *path) {
      char command[256];
      snprintf(command, sizeof command, "gzip %s", path);
      return system(command);
  }
good: |
  #include <spawn.h>
  #include <stddef.h>
  #include <sys/wait.h>

  extern char **environ;

  int compress(char *path) {
      char *arguments[] = {"gzip", "--", path, NULL};
      pid_t child;
      int status;
      if (posix_spawnp(&child, "gzip", NULL, NULL, arguments, environ) != 0) return -1;
      return waitpid(child, &status, 0) == child ? status : -1;
  }
trade_offs: >-
  It is longer and POSIX only, and redirections must be set up in code.
links:
  - https://pubs.opengroup.org/onlinepubs/9699919799/functions/posix_spawn.html
related: [c/format_strings]
