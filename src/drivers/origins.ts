/** Where a test's browser may go. */
export class Origins {
  private readonly allowed: URL[] = [];

  /** With `exact`, a site's https and www twins are not taken for it. */
  constructor(
    addresses: string[],
    private readonly exact = false,
  ) {
    this.add(addresses);
  }

  add(addresses: string[]): void {
    this.allowed.push(...addresses.filter((address) => URL.canParse(address)).map((address) => new URL(address)));
  }

  get areAllHttps(): boolean {
    return this.allowed.every(({ protocol }) => protocol === 'https:');
  }

  allows(address: string): boolean {
    if (/^about:(blank|srcdoc)/.test(address)) return true;
    if (!URL.canParse(address)) return false;
    const url = new URL(address.replace(/^blob:/, ''));
    if (url.protocol !== 'http:' && url.protocol !== 'https:') return false;
    return this.allowed.some((allowed) => allowed.origin === url.origin || (!this.exact && isTwin(allowed, url)));
  }
}

function isTwin(allowed: URL, url: URL): boolean {
  const site = ({ host }: URL): string => host.replace(/^www\./, '');
  return site(allowed) === site(url) && (url.protocol === allowed.protocol || url.protocol === 'https:');
}

export function offOriginMessage(address: string): string {
  const place =
    URL.canParse(address) && address.startsWith('http') ? new URL(address).origin : address.split(/[?#]/)[0];
  return `The browser was kept from opening ${place}. If the test should go there, add it to the suite's allowedOrigins.`;
}
