syntax-error:
  severity: critical
  practice: c/compiler_warnings
  recommendation: >-
    Balance the brackets. The compiler will refuse this file.
  areas: [correctness]
unbounded-copy:
  severity: important
  practice: c/bounded_copies
  recommendation: >-
    Use a function that takes the target's size, such as `snprintf` or `fgets`, and check whether the text fitted.
  areas: [security, memory]
  inTests: nice-to-have
format-string:
  severity: critical
  practice: c/format_strings
  recommendation: >-
    Keep the format a literal, and pass the text through `%s`.
  areas: [security]
unchecked-allocation:
  severity: important
  practice: c/allocation_failure
  recommendation: >-
    Check for NULL before the first use, and report the failure.
  areas: [error_handling, memory]
  inTests: nice-to-have
realloc-loses-block:
  severity: important
  practice: c/growing_buffers
  recommendation: >-
    Store the result in another variable, and replace the pointer only on success.
  areas: [memory]
use-after-free:
  severity: critical
  practice: c/freed_memory
  recommendation: >-
    Finish with the memory before freeing it, and free it once.
  areas: [security, memory]
  inTests: nice-to-have
sizeof-pointer:
  severity: important
  practice: c/sizeof_and_pointers
  recommendation: >-
    Pass the length beside the pointer, or write `sizeof *p` for one element.
  areas: [correctness, memory]
local-address-returned:
  severity: critical
  practice: c/object_lifetime
  recommendation: >-
    Let the caller supply the memory, or allocate it.
  areas: [correctness, memory]
off-by-one:
  severity: critical
  practice: c/array_bounds
  recommendation: >-
    Keep indexes below the length, and leave a byte for the end of a string.
  areas: [security, memory]
resource-leak:
  severity: important
  practice: c/releasing_resources
  recommendation: >-
    Release it before the function returns.
  areas: [resources, memory]
  inTests: nice-to-have
assignment-in-condition:
  severity: important
  practice: c/c_comparisons
  recommendation: >-
    Use `==` to compare.
  areas: [correctness]
string-compared-by-address:
  severity: important
  practice: c/c_comparisons
  recommendation: >-
    Compare strings with `strcmp`.
  areas: [correctness]
command-injection:
  severity: critical
  practice: c/running_commands
  recommendation: >-
    Start the program with `posix_spawn` or `execv`, and a list of arguments.
  areas: [security]
  inTests: nice-to-have
