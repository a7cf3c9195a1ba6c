# Patterns that tell the language of pasted code. Each is matched against every line, and counts once.
# The language with the most matching patterns wins; the first listed wins a tie.
python:
  - '^\s*(async\s+)?def \w+\s*[(\[]'
  - '^\s*from [\w.]+ import '
  - '^\s*import [\w.]+(\s+as \w+|(, [\w.]+)*)\s*$'
  - '^\s*class \w+(\(.*\))?:'
  - '^\s*(if|elif|while|for|with|async with|except)\b[^{;]*:\s*(#.*)?$'
  - '^\s*(try|finally):'
  - '\b(None|True|False)\b|\bself\.\w'
  - '^\s*(raise \w|pass$|print\(|"""|# )'
javascript:
  - &declaration '^\s*(export\s+)?(const|let|var)\s+([\w$]+\s*([=:;,]|$)|[{\[])'
  - &function '\bfunction\b[\s*]*[\w$]*\s*[(<]'
  - &arrow '[\w)]\s*=>'
  - &import '^\s*import\b.*\bfrom\s*["'']|\brequire\(["'']|^\s*export\s+(default|class|async|\{|\*)'
  - &globals '\b(console|document|window|JSON|Promise|Math|Object)\.\w+|\bmodule\.exports\b'
  - &operators '[^=]===[^=]|!==|\bundefined\b|\bthis\.\w|\bnew [A-Z]\w*\('
  - &blocks '^\s*(\} )?(catch|finally|try)\b.*\{|\bawait .*;$|\bfor \((const|let|var) '
  - &endings '(\);|\) \{)\s*$'
typescript:
  - *declaration
  - *function
  - *arrow
  - *import
  - *globals
  - *operators
  - *blocks
  - *endings
  - '\w\??: (string|number|boolean|any|unknown|never|Promise<|Record<|Array<)|\): [\w<>\[\] |]+ (\{|=>)'
  - '^\s*(export\s+)?(interface \w+.*\{|type \w+(<.*>)? =|import type )'
  - '\bas (const|any|unknown)\b|^\s*(private|public|protected|readonly) (readonly |async )?\w+[?!]?[:(]|\b(const|let) \w+: \w'
c:
  - '^\s*#\s*(include\s*[<"]|define\s+[A-Z_]|ifn?def\s|pragma\s)'
  - '^\s*(static |const |unsigned |inline )*(void|int|char|long|short|float|double|size_t|FILE|u?int\d+_t|struct \w+)[ *]+\w+\s*[(=;\[,]'
  - '\b(s?n?printf|fprintf|scanf|malloc|calloc|realloc|free|strn?cpy|strn?cat|memcpy|gets|fopen)\s*\(.*[;{]\s*$'
  - '\bNULL\b.*[;{)]\s*$|\bsizeof\b|\w->\w'
  - '^\s*typedef\s|[(,]\s*(const )?(void|char|int) ?\*'
  - *endings
go:
  - '^package \w+$'
  - '^func (\(.*\) )?\w+\(.*\{$'
  - '^\s*\w+(, \w+)* := '
  - '\berr != nil\b|\bfmt\.\w+\('
  - *endings
java:
  - '^(package|import) [\w.*]+;$'
  - '^\s*(public|private|protected) (static |final |abstract )*(class |interface |[\w<>\[\]]+ \w+\s*[(=;])'
  - '\bSystem\.out\.|^\s*@Override\b|\bString(\[\])? \w+'
  - *operators
  - *endings
