import { EventBridgeClient, PutEventsCommand } from '@aws-sdk/client-eventbridge';
import { clip } from '../program/clip.ts';
import type { RunResult } from '../program/result.ts';
import { describeEnd, RUN_ENDED } from './webhook.ts';

const TIMEOUT_MS = 20_000;
/** Keeps 50 failures, in any script, within an event's 256 KB. */
const TEXT_LENGTH = 400;

/** Puts the end of a run on a bus, named by its name or its ARN. */
export async function sendEvent(bus: string, result: RunResult, link?: string): Promise<void> {
  const client = new EventBridgeClient({ region: bus.startsWith('arn:') ? bus.split(':')[3] : undefined });
  const Detail = JSON.stringify(describeEnd(result, link), (key, value: unknown) =>
    typeof value === 'string' && (key === 'title' || key === 'reason') ? clip(value, TEXT_LENGTH) : value,
  );
  const command = new PutEventsCommand({
    Entries: [{ EventBusName: bus, Source: 'plainproof', DetailType: RUN_ENDED, Detail }],
  });
  const { Entries: [entry] = [] } = await client
    .send(command, { abortSignal: AbortSignal.timeout(TIMEOUT_MS) })
    .finally(() => client.destroy());
  // The call succeeds even when its entry is refused.
  if (!entry?.EventId) throw new Error(`${entry?.ErrorCode}: ${entry?.ErrorMessage}`);
}
