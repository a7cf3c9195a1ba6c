// Loaded into each test process and, through NODE_OPTIONS, into each Bylaw that a test starts.
const { subscribe } = require('node:diagnostics_channel');
const { appendFileSync } = require('node:fs');

const written = new Set();

subscribe('bylaw:request', (request) => {
  const [file, line] = [process.env.BYLAW_TEST_REQUESTS, `${JSON.stringify(request)}\n`];
  if (!file || written.has(file + line)) return;
  written.add(file + line);
  try {
    appendFileSync(file, line);
  } catch {
    // Some tests start Bylaw with no room to write.
  }
});
