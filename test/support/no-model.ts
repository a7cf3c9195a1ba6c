import { once } from 'node:events';
import { createServer } from 'node:net';

/** Holds a port that drops every connection, so that no test can reach the model of whoever runs it. */
export default async function holdPort({ provide }) {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  provide('noModelHost', `127.0.0.1:${server.address().port}`);
  return () => void server.close();
}
