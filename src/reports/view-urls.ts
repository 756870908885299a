import { safeName } from '../program/files.ts';

export function runUrl(runId: string): string {
  return `/runs/${runId}`;
}

/** An id such as `..` can't be a part of a path however it is encoded, so the evidence folder's name stands for it. */
export function testUrl(runId: string, testId: string): string {
  return `${runUrl(runId)}/${safeName(testId)}`;
}

export function testHistoryUrl(suite: string, id: string): string {
  return withQuery('/history/test', { suite, id });
}

export function workUrl(id: string): string {
  return `/work/${id}`;
}

export function withQuery(path: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export function suiteUrl(path: string, page = 'view'): string {
  return withQuery(`/suites/${page}`, { path });
}
