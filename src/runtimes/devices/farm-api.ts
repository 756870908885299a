import {
  type Device,
  DeviceFarmClient,
  DeviceFarmServiceException,
  ListDevicesCommand,
} from '@aws-sdk/client-device-farm';
import pRetry from 'p-retry';
import type { Platform } from '../../program/native-app.ts';
import { UserError } from '../../program/user-error.ts';
import { firstLineOf } from '../attempts.ts';

const CALL_TIMEOUT_MS = 30_000;
const BY_AVAILABILITY = ['HIGHLY_AVAILABLE', 'AVAILABLE'];

type Call<Result> = (client: DeviceFarmClient, limit: { abortSignal: AbortSignal }) => Promise<Result>;

export class FarmError extends UserError {
  /** The call may have been carried out all the same. */
  readonly isUncertain: boolean;
  readonly code: string;

  constructor(operation: string, cause: unknown) {
    const code = cause instanceof Error ? cause.name : 'Error';
    super(`Device Farm's ${operation} failed: ${code === 'Error' ? '' : `${code}: `}${firstLineOf(cause)}`, { cause });
    this.code = code;
    this.isUncertain = isUncertain(cause);
  }
}

const isThrottled = (error: unknown): boolean =>
  error instanceof DeviceFarmServiceException &&
  (error.name === 'ThrottlingException' || error.$metadata.httpStatusCode === 429);
const isUncertain = (error: unknown): boolean =>
  error instanceof DeviceFarmServiceException
    ? (error.$metadata.httpStatusCode ?? 500) >= 500
    : !(error instanceof Error && error.name === 'CredentialsProviderError');

export class FarmApi {
  private readonly client: DeviceFarmClient;

  constructor(
    readonly projectArn: string,
    endpoint?: string,
  ) {
    // The SDK must not repeat a call by itself: that could rent a second device.
    this.client = new DeviceFarmClient({ region: projectArn.split(':')[3], endpoint, maxAttempts: 1 });
  }

  /** Backs off when throttled. A call that got no sure answer is made again too, unless it is `once`. */
  async call<Result>(operation: string, call: Call<Result>, { once = false } = {}): Promise<Result> {
    try {
      return await pRetry(() => call(this.client, { abortSignal: AbortSignal.timeout(CALL_TIMEOUT_MS) }), {
        retries: 7,
        minTimeout: 100,
        randomize: true,
        shouldRetry: ({ error }) => isThrottled(error) || (!once && isUncertain(error)),
      });
    } catch (error) {
      throw new FarmError(operation, error);
    }
  }

  /** Every page of a list. */
  async list<Page extends { nextToken?: string }>(
    operation: string,
    page: (nextToken?: string) => Call<Page>,
  ): Promise<Page[]> {
    const pages = [await this.call(operation, page())];
    for (let token = pages[0]?.nextToken; token; token = pages.at(-1)?.nextToken)
      pages.push(await this.call(operation, page(token)));
    return pages;
  }

  /** Those that can be driven, the most available and the newest first. */
  async devices(platform?: Platform): Promise<Device[]> {
    const filters = platform && [
      { attribute: 'PLATFORM' as const, operator: 'EQUALS' as const, values: [platform.toUpperCase()] },
    ];
    const pages = await this.list(
      'ListDevices',
      (nextToken) => (client, limit) =>
        client.send(new ListDevicesCommand({ arn: this.projectArn, filters, nextToken }), limit),
    );
    const rank = (device: Device): number => (isFree(device) ? BY_AVAILABILITY.indexOf(device.availability ?? '') : 2);
    const isTablet = ({ formFactor }: Device): number => Number(formFactor === 'TABLET');
    return pages
      .flatMap(({ devices = [] }) => devices)
      .filter(({ remoteAccessEnabled }) => remoteAccessEnabled)
      .sort(
        (a, b) =>
          rank(a) - rank(b) ||
          isTablet(a) - isTablet(b) ||
          Number.parseFloat(b.os ?? '0') - Number.parseFloat(a.os ?? '0'),
      );
  }

  /** A free device with that ARN or whole name, which may end in its OS version. */
  async chooseDevice(platform: Platform, wanted: string | undefined): Promise<Device> {
    const all = await this.devices(platform);
    const isWanted = (device: Device): boolean =>
      !wanted ||
      [device.arn, device.name, device.model, nameOf(device)].some(
        (name) => name?.toLowerCase() === wanted.toLowerCase(),
      );
    const chosen = all.filter(isWanted).find(isFree);
    if (chosen) return chosen;
    const what = `${platform === 'ios' ? 'iOS' : 'Android'} device${wanted ? ` called "${wanted}"` : ''}`;
    throw new UserError(
      `Device Farm has no ${all.some(isWanted) ? 'free ' : ''}${what}. Free now: ${listFree(all, 10)}.`,
    );
  }
}

const isFree = ({ availability = '' }: Partial<Record<'availability', string>>): boolean =>
  BY_AVAILABILITY.includes(availability);
export const nameOf = ({ name, os }: Device): string => `${name} ${os}`;
export const listFree = (devices: Device[], most?: number): string =>
  [...new Set(devices.filter(isFree).map(nameOf))].slice(0, most).join(', ') || 'none';
