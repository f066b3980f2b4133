#!/usr/bin/env node
import { run } from './run.js';

// A reader that has seen enough, as `head` has, closes the pipe. That is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

process.exitCode = await run(process.argv.slice(2), process);
