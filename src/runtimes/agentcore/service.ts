import { BlockList, isIPv6 } from 'node:net';
import { BedrockAgentCoreClient, BedrockAgentCoreServiceException } from '@aws-sdk/client-bedrock-agentcore';
import pRetry from 'p-retry';
import pThrottle from 'p-throttle';
import { type Job, type Outcome, outcomeWithoutPage } from '../../program/job.ts';
import { firstLineOf } from '../attempts.ts';

/** AgentCore allows 30 browser calls of a kind each second, and 25 new runtime sessions. */
const CALLS_PER_SECOND = 20;
const QUOTA_WAIT_MS = 5 * 60_000;
const CALL_TIMEOUT_MS = 20_000;
const WORTH_WAITING_FOR = ['ThrottlingException', 'ServiceQuotaExceededException', 'RetryableConflictException'];

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('0.0.0.0');
LOOPBACK.addAddress('::1', 'ipv6');

export interface ServiceOptions {
  region?: string;
  /** For a VPC endpoint. */
  endpoint?: string;
}

export function createClient({ region, endpoint }: ServiceOptions): BedrockAgentCoreClient {
  return new BedrockAgentCoreClient({
    region,
    endpoint,
    // The SDK must not repeat an invocation by itself: that would run a test twice, unnoticed.
    maxAttempts: 1,
    requestHandler: {
      connectionTimeout: CALL_TIMEOUT_MS,
      // Each running test holds a socket, and the default pool of 50 would quietly cap --parallel.
      httpAgent: { maxSockets: Number.POSITIVE_INFINITY },
      httpsAgent: { maxSockets: Number.POSITIVE_INFINITY },
    },
  });
}

/**
 * For calls that are safe to repeat, and that start or stop a session. They can't be cancelled, and are made again
 * when a reply is lost, or there would be a session that nobody knows of.
 */
export function seeThrough<Result>(call: (options: { abortSignal: AbortSignal }) => Promise<Result>): Promise<Result> {
  return pRetry(() => call({ abortSignal: AbortSignal.timeout(CALL_TIMEOUT_MS) }), {
    retries: 3,
    minTimeout: 100,
    shouldRetry: ({ error }) => !(error instanceof BedrockAgentCoreServiceException) || error.$fault === 'server',
  });
}

/** Makes one kind of call at a rate under its quota, and backs off when others have used the quota up. */
export function withinQuota(operation: string) {
  const takeTurn = pThrottle({ limit: CALLS_PER_SECOND, interval: 1000, strict: true })(() => {});
  return async <Result>(call: () => Promise<Result>, signal?: AbortSignal): Promise<Result> => {
    // p-retry drops the result of a call that succeeds as its signal fires, and that result is a session to stop.
    let done: { result: Result } | undefined;
    const attempt = async () => {
      await takeTurn();
      signal?.throwIfAborted();
      done = { result: await call() };
      return done.result;
    };
    try {
      return await pRetry(attempt, {
        retries: Number.POSITIVE_INFINITY,
        maxRetryTime: QUOTA_WAIT_MS,
        minTimeout: 200,
        maxTimeout: 10_000,
        randomize: true,
        signal,
        shouldRetry: ({ error }) => WORTH_WAITING_FOR.includes(error.name),
      });
    } catch (error) {
      if (done) return done.result;
      const name = error instanceof Error && error.name !== 'Error' ? `${error.name}: ` : '';
      throw new Error(`AgentCore's ${operation} failed: ${name}${firstLineOf(error)}`, { cause: error });
    }
  };
}

/** To a browser in AWS, localhost is its own machine, unless the service itself is at that address. */
export function refuseLocalTarget(job: Job, { endpoint }: ServiceOptions): Outcome | undefined {
  if (!URL.canParse(job.url)) return undefined;
  const { hostname, host } = new URL(job.url);
  const address = hostname.replace(/^\[|\]$/g, '');
  const isLocal = /(^|\.)localhost\.?$/.test(address) || LOOPBACK.check(address, isIPv6(address) ? 'ipv6' : 'ipv4');
  if (!isLocal || (endpoint && new URL(endpoint).hostname === hostname)) return undefined;
  const reason = `AgentCore's browser runs in AWS and cannot reach ${host} on this machine. Give --url an address that AWS can reach, or use --runtime local.`;
  return outcomeWithoutPage('error', reason, 'setup');
}
