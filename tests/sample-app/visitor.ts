/** A browser context reduced to its cookie jar. */
export class Visitor {
  constructor(
    readonly url: string,
    readonly cookies = new Map<string, string>(),
  ) {}

  clone() {
    return new Visitor(this.url, new Map(this.cookies));
  }

  signOn(userId: string, password = 'PASSWORD') {
    return this.send('/', { userId, password });
  }

  /** Gets a page, or posts a form to it, and gives the body's HTML after any redirects. */
  async send(path: string, form?: Record<string, string>): Promise<string> {
    const response = await fetch(this.url + path, {
      method: form ? 'POST' : 'GET',
      body: form && new URLSearchParams(form),
      headers: { cookie: [...this.cookies].map((pair) => pair.join('=')).join('; ') },
      redirect: 'manual',
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^(.+?)=([^;]*)/.exec(cookie)!;
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const html = await response.text();
    const location = response.headers.get('location');
    return location ? this.send(location) : html.slice(html.indexOf('<body>'));
  }
}
