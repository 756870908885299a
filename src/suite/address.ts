/** An http(s) address as written, or with the scheme that people leave off. Undefined if it is not one. */
export function webAddress(written: string): string | undefined {
  if (/\s|\{\{/.test(written)) return undefined;
  if (/^https?:\/\/[^/]/i.test(written)) return URL.canParse(written) ? written : undefined;
  const host = /^([\p{L}\p{N}_.-]+|\[[\da-f:]+\])(:\d+)?(?=[/?#]|$)/iu.exec(written);
  if (!host?.[1] || host[1].startsWith('.') || !URL.canParse(`http://${written}`)) return undefined;
  const isLocal = /^(\[.*|[\d.]+|(.*\.)?(localhost|local|test))$/i.test(host[1]);
  if (host[2] === ':443') return `https://${written}`;
  if (isLocal || host[2]) return `http://${written}`;
  return host[1].includes('.') ? `https://${written}` : undefined;
}
