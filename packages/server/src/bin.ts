#!/usr/bin/env node
import { runCommand } from './cli/command.ts';

try {
  await runCommand(process.argv.slice(2), process.env);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
