import * as z from 'zod';
import { builtSchema, compile } from '../../features/workbench/c/compile.ts';
import { COMPILERS } from '../../features/workbench/c/compiler.ts';
import { defineTool } from '../tool.ts';

export const compileC = defineTool({
  name: 'compile_c',
  title: 'Compile C',
  description:
    'Compile and link C sources with gcc or clang, with debug information and warnings on. Gives each error and warning of the compiler and linker with its file and line.',
  input: {
    sources: z.array(z.string()).min(1),
    output: z.string().optional().describe('Default: build/ and the name of the first source.'),
    flags: z.array(z.string()).optional().describe('Such as -O2, -std=c17, -Iinclude, -DNAME=1 or -pthread.'),
    sanitize: z.boolean().optional().describe('Make the program report memory errors and undefined behaviour.'),
    analyze: z.boolean().optional().describe("Add the compiler's static analysis."),
    compiler: z.enum(COMPILERS).optional().describe('Default: the first that is installed.'),
  },
  paths: ['sources', 'output'],
  output: builtSchema.shape,
  effects: ['execute', 'write'],
  run: (build, call) => compile(call.workspace, build, call),
});
