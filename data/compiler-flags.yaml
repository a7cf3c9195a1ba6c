# The flags that compile_c passes on. None loads a plugin, runs another program, reads options from a file or names a
# file to write. Each entry is a regular expression for a whole flag.
allowed:
  - -O[0-3sgz]?|-Ofast
  - -g(gdb)?[0-3]?|-gdwarf(-[2-5])?
  - -std=[a-z0-9:]+|-ansi|-pedantic(-errors)?
  # No comma, which would hand options to the linker, assembler or preprocessor.
  - -w|-W[a-z][a-z0-9+-]*(=[a-z0-9+-]+)?
  - -D[A-Za-z_]\w*(\([\w, .]*\))?(=.*)?|-U[A-Za-z_]\w*
  - -l\w[\w.+-]*|-pthread|-static|-shared|-rdynamic|-(no-)?pie|-c
  # Of the linker's options, those that only change how it links.
  - -Wl(,(--(no-)?(as-needed|gc-sections|whole-archive|undefined|export-dynamic)|--(start|end)-group|--fatal-warnings|--build-id|-B(static|dynamic|symbolic)|-O[0-2]|-[sE]|-z,(relro|now|lazy|defs|noexecstack|origin)|--wrap[=,]\w+|--?soname[=,]\w[\w.+-]*|--?rpath[=,][\w$./][\w$./:{}+-]*))+
  - -s|-pipe|-static-(libgcc|libasan|libubsan|pie)|-no(stdlib|startfiles|defaultlibs)|-f(no-)?lto|-ffreestanding
  - -m(32|64)|-m(arch|tune|cpu)=[\w.+-]+|-m(no-)?(sse|ssse|avx|fma|bmi|popcnt|aes)[\w.]*
  - -f(no-)?sanitize(-recover)?=[a-z,-]+
  - -f(no-)?(pic|PIC|pie|PIE|common|builtin|inline|wrapv|trapv|openmp|analyzer|fast-math|unroll-loops)
  - -f(no-)?(omit-frame-pointer|strict-aliasing|strict-overflow|signed-char|unsigned-char|short-enums)
  - -f(no-)?(stack-protector(-strong|-all)?|stack-clash-protection|function-sections|data-sections)
  - -f(visibility|cf-protection|trivial-auto-var-init|max-errors|error-limit|strict-flex-arrays)=\w+

# These take a path, which must lie inside the allowed folders.
withPath: [-I, -L, -isystem, -iquote, -include]

# These may be written apart from their value.
withValue: [-D, -U, -l]
