import { escapeRegExp } from '../../program/pattern.ts';
import type { Variables } from '../variables.ts';

const FILE_NAME = /\.(js|css|json|png|jpe?g|gif|svg|webp|woff2?|html?|php|aspx?|xml)$/i;
const WILDCARDS: Record<string, string> = { '/**/': '/(?:.*/)?', '**': '.*', '*': '[^/]*' };

/** `*` stays within a path segment, `**` crosses them, and `{a,b}` is either. */
function sourceOf(glob: string): string {
  return glob.replace(/\/\*\*\/|\*\*?|\{[^{}]*,[^{}]*\}|[^*]/g, (part) =>
    part.startsWith('{') && part.length > 1
      ? `(?:${part.slice(1, -1).split(',').map(sourceOf).join('|')})`
      : (WILDCARDS[part] ?? escapeRegExp(part)),
  );
}

export const fitsGlob = (glob: string, text: string): boolean => new RegExp(`^${sourceOf(glob)}$`, 's').test(text);

/** A token that was read out of a link has its escapes already. */
const escaped = (value: string): string => (/^([\w.~-]|%[\dA-F]{2})+$/.test(value) ? value : encodeURIComponent(value));

/** A value in a query is escaped, as the app must escape it. */
export const expandUrl = (variables: Variables, url: string): string =>
  variables.expand(url.replace(/(?<=[?&][\w.[\]-]+=)\{\{[^{}]+\}\}/g, (value) => escaped(variables.expand(value))));

/** As API documents write any one segment: /orders/:id, /orders/{id}. */
const PARAMETER = /(?<=\/)(:[a-z]\w*|\{\w+\}|<\w+>)(?=\/|$)/gi;

const withoutSlash = (text: string): string => text.replace(/\/$/, '');

/**
 * Whether a request's address is the one meant. A path is the whole path, on any origin; a host takes in its
 * subdomains; of the query, only the parameters that the pattern gives count.
 */
export function fitsUrl(pattern: string, address: string): boolean {
  if (fitsGlob(pattern, address)) return true;
  const { origin, host, hostname, pathname, searchParams } = new URL(address);
  const [, written = '', query] = /^([^?]*)(?:\?(.*))?$/s.exec(pattern) ?? [];
  const place = written.replace(PARAMETER, '*');
  const hasParameters = [...new URLSearchParams(query === '*' ? '' : query)].every(([name, value]) =>
    searchParams.getAll(name).some((given) => fitsGlob(value, given)),
  );
  if (!hasParameters) return false;
  const fits = (glob: string, head: string): boolean =>
    [withoutSlash(glob), encodeURI(withoutSlash(glob))].some((form) =>
      [pathname, withoutSlash(pathname)].some((path) => fitsGlob(form, head + path)),
    );
  if (place.startsWith('/')) return fits(place, '');
  if (/^https?:\/\/[^/]+$/.test(place)) return fitsGlob(place, origin);
  if (/^(https?:|\*\*)/.test(place)) return fits(place, origin);
  const [first = ''] = place.split('/');
  if (!/[.:]|^localhost$/.test(first) || FILE_NAME.test(first)) return fits(`**/${place}`, origin);
  if (first !== place) return fits(place, host) || fits(`*.${place}`, host);
  return [host, hostname].some((name) => fitsGlob(place, name) || fitsGlob(`*.${place}`, name));
}

export function fitsRequest(
  { url, method }: { url: string; method?: string },
  request: { url: string; method: string },
): boolean {
  return (!method || method.toUpperCase() === request.method) && fitsUrl(url, request.url);
}

export const describeRoute = ({ url, method }: { url: string; method?: string }): string =>
  `${method ? `${method.toUpperCase()} ` : ''}request to ${url}`;
