import { once } from 'node:events';
import { createServer } from 'node:http';

/**
 * Serves inline pages on loopback. A page is HTML, or a function of the request that gives HTML or a Response.
 * `{ cutAfter }` sends that much and drops the connection.
 * `pages` can be changed while it runs, and `requests` lists what was asked for, as "METHOD /path?query".
 */
export async function startSite(pages = {}) {
  const requests = [];
  const server = createServer(async (incoming, outgoing) => {
    const url = new URL(incoming.url, `http://${incoming.headers.host}`);
    const body = Buffer.concat(await incoming.toArray()).toString();
    if (url.pathname !== '/favicon.ico') requests.push(`${incoming.method} ${incoming.url}`);
    const page = pages[url.pathname];
    const given =
      typeof page === 'function' ? await page({ url, body, method: incoming.method, headers: incoming.headers }) : page;
    const html = { 'content-type': 'text/html; charset=utf-8' };
    if (given?.cutAfter)
      return outgoing
        .writeHead(200, html)
        .write(given.cutAfter, () => setTimeout(() => incoming.socket.destroy(), 100));
    const response =
      given instanceof Response
        ? given
        : new Response(`<!doctype html>${given ?? 'Not found'}`, {
            status: given === undefined ? 404 : 200,
            headers: html,
          });
    outgoing.writeHead(response.status, [...response.headers].flat());
    outgoing.end(Buffer.from(await response.arrayBuffer()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    pages,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
