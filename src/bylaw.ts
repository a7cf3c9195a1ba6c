#!/usr/bin/env node
import { start } from './cli/start.ts';

void start(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
