# How an editor's "ignore" action writes its comment, by file extension.
"# TEXT": py pyi pyw sh bash rb yaml yml toml cfg ini tf
"// TEXT": js jsx mjs cjs ts tsx mts cts c h cc cpp hpp go java rs kt swift cs jsonc
"/* TEXT */": css scss
"<!-- TEXT -->": md html xml
"-- TEXT": sql lua
