import type { HeldRequest, OutgoingRequest } from '../program/read-only.ts';
import { need } from './capabilities.ts';
import type { Driver } from './driver.ts';

/** Keeps the requests that `holds` picks from leaving a confined driver. The list that it gives grows as they are held. */
export async function holdBack(driver: Driver, holds: (request: OutgoingRequest) => boolean): Promise<HeldRequest[]> {
  const held: HeldRequest[] = [];
  await need(driver.network, 'hold back requests').intercept(({ method, url, type, body }) => {
    const request = { method, url, isPage: type === 'document' };
    if (!holds({ ...request, body, isData: type === 'fetch' || type === 'xhr' })) return undefined;
    held.push(request);
    return { do: 'cancel' };
  });
  return held;
}
