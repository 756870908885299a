import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { AuditBrowser } from '../../drivers/driver.ts';
import { needAddOn } from '../../program/add-ons.ts';
import type { Audit } from '../../program/audit.ts';

const TIMEOUT_MS = 120_000;

export type AuditKind = 'performance' | 'accessibility';

export interface Findings {
  metrics: Partial<Record<Audit['metric'], number>>;
  /** The titles of the rules that the page breaks. */
  broken: string[];
  report: string;
}

const pagesSchema = z.object({ pages: z.array(z.object({ id: z.number(), url: z.string() })) });
const lighthouseSchema = z.object({
  lighthouseResult: z.object({
    summary: z.object({ scores: z.array(z.object({ id: z.string(), score: z.number().nullable() })) }),
    failedAudits: z
      .array(
        z.object({
          title: z.string(),
          categories: z.array(z.string()),
          nodes: z.array(z.object({ selector: z.string().optional() })).default([]),
        }),
      )
      .default([]),
  }),
});

function serverScript(): string {
  const folder = needAddOn('audits');
  return join(folder, JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).bin['chrome-devtools-mcp']);
}

/** The trace's summary gives TTFB only when it can break LCP down. The page knows it for the same load. */
async function readTrace(data: unknown, timeToFirstByte: AuditBrowser['timeToFirstByte']): Promise<Findings> {
  const { traceSummary } = z.object({ traceSummary: z.string() }).parse(data);
  // A page that moves on by itself has figures for each load. The first is the one asked about.
  const first = traceSummary.split(/^## insight set id: /m).find((part) => part.startsWith('NAVIGATION_')) ?? '';
  const figure = (name: string): number | undefined => {
    const [, digits] = new RegExp(`^ +- ${name}: ([\\d,.]+)${name === 'CLS' ? '' : ' ms'}`, 'm').exec(first) ?? [];
    return digits === undefined ? undefined : Number(digits.replaceAll(',', ''));
  };
  return {
    metrics: { LCP: figure('LCP'), CLS: figure('CLS'), TTFB: figure('TTFB') ?? (await timeToFirstByte()) },
    broken: [],
    report: traceSummary,
  };
}

function readLighthouse(data: unknown): Findings {
  const { summary, failedAudits } = lighthouseSchema.parse(data).lighthouseResult;
  const score = summary.scores.find(({ id }) => id === 'accessibility')?.score ?? undefined;
  const failed = failedAudits.filter(({ categories }) => categories.includes('accessibility'));
  const details = failed.map(({ title, nodes }) => [title, ...nodes.map(({ selector }) => `  ${selector}`)].join('\n'));
  return {
    metrics: { accessibility: score === undefined ? undefined : Math.round(score * 100) },
    broken: failed.map(({ title }) => title),
    report: details.join('\n') || 'The page breaks none of the rules that Lighthouse tests.',
  };
}

/** Starts chrome-devtools-mcp for one audit, with all that it would report or look up turned off. */
export async function runDevtools(
  { address, folder, timeToFirstByte }: AuditBrowser,
  pageUrl: string,
  kind: AuditKind,
  signal: AbortSignal,
): Promise<Findings> {
  const { Client } = await import('@modelcontextprotocol/client');
  const { StdioClientTransport } = await import('@modelcontextprotocol/client/stdio');
  const client = new Client({ name: 'plainproof', version: '1' });
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [
      serverScript(),
      '--browserUrl',
      address,
      '--no-usage-statistics',
      '--no-performance-crux',
      '--experimentalStructuredContent',
    ],
    env: {
      CHROME_DEVTOOLS_MCP_NO_USAGE_STATISTICS: '1',
      CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1',
      CHROME_DEVTOOLS_MCP_NO_CONFIG_DISCOVERY: '1',
      // Its own reports are not masked, so they go where they are deleted with the browser's profile.
      TMPDIR: folder,
      TEMP: folder,
    },
    stderr: 'ignore',
  });
  async function call(name: string, given: Record<string, unknown> = {}): Promise<unknown> {
    const result = await client.callTool({ name, arguments: given }, { signal, timeout: TIMEOUT_MS });
    if (result.isError) throw new Error(`${name} failed: ${JSON.stringify(result.content)}`);
    return result.structuredContent;
  }
  try {
    await client.connect(transport, { signal });
    const pageId = pagesSchema.parse(await call('list_pages')).pages.find(({ url }) => url === pageUrl)?.id;
    return kind === 'performance'
      ? await readTrace(
          await call('performance_start_trace', { pageId, reload: true, autoStop: true, ignoreCache: true }),
          timeToFirstByte,
        )
      : readLighthouse(await call('lighthouse_audit', { pageId, mode: 'snapshot' }));
  } finally {
    await transport.close();
  }
}
