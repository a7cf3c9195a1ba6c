# The question that each kind of gap raises. The values come from the project.
violated: 'Does "{{title}}" still hold? {{reason}}'
conflict: 'Which holds for {{technology}}: "{{title}}", which chooses it, or "{{other}}", which turns it down?'
rivals: 'Which is {{role}}: {{technology}}, as "{{title}}" says, or {{rival}}, as "{{other}}" says?'
missing: '"{{title}}" chooses {{technology}}. Why does the project not declare it?'
replaced: '"{{title}}" chooses {{technology}}. When and why did something else take its place?'
unwanted: '"{{title}}" turns down {{technology}}. Why does the project have it?'
stale: '"{{title}}" has been a proposal since {{date}}. What is needed to accept or reject it?'
unchecked: 'Is "{{title}}" still followed? {{reason}}'
undecided: "{{technology}} is imported by {{files}}, and {{rival}} by {{rivalFiles}}, for the same job. Are both meant to stay?"
