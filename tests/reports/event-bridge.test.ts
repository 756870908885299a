import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { sendEvent } from '../../src/reports/event-bridge.ts';
import { AWS_ENV, signatureFault } from '../support/sigv4.ts';
import { scriptedService } from './scripted-service.ts';

const BUS = 'arn:aws:events:eu-west-1:123456789012:event-bus/qa';
const requestSchema = z.strictObject({
  Entries: z.tuple([
    z.strictObject({
      EventBusName: z.literal(BUS),
      Source: z.string().regex(/^(?!aws\.).{1,256}$/),
      DetailType: z.string().min(1).max(128),
      Detail: z.string().transform((text) => z.looseObject({}).parse(JSON.parse(text))),
    }),
  ]),
});

/** Runs the tests with a PutEvents that checks the signature, the shape and the size. */
async function emit(titles, entry = { EventId: 'e1' }) {
  const events = [];
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const parsed = requestSchema.safeParse(JSON.parse(body.toString()));
    const message =
      signatureFault(request, body, 'eu-west-1', 'events') ||
      (request.headers['x-amz-target'] !== 'AWSEvents.PutEvents' && 'unknown operation') ||
      (body.length > 256 * 1024 && 'too large') ||
      parsed.error?.message;
    if (!message) events.push(...parsed.data.Entries);
    const reply = { FailedEntryCount: entry.EventId ? 0 : 1, Entries: [entry] };
    response.writeHead(message ? 400 : 200, { 'content-type': 'application/x-amz-json-1.1' });
    response.end(JSON.stringify(message ? { __type: 'ValidationException', message } : reply));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const env = { ...AWS_ENV, AWS_ENDPOINT_URL: `http://127.0.0.1:${server.address().port}` };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const { root, runTests } = await scriptedService({ eventBus: BUS, publicUrl: 'https://qa.example' });
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    server.close();
    await rm(root, { recursive: true });
  });
  return { events, result: await runTests(titles) };
}

test("the end of a run reaches the bus, in the region of the bus's ARN", async () => {
  const { events, result } = await emit(['a', 'b fails']);
  expect(result.warnings ?? []).toEqual([]);
  expect(events).toMatchObject([
    {
      Source: 'plainproof',
      DetailType: 'run.ended',
      Detail: { status: 'failed', link: `https://qa.example/runs/${result.runId}`, failures: [{ id: 'b-fails' }] },
    },
  ]);
});

test('many long failures still fit in an event', async () => {
  const { events, result } = await emit(['b fails']);
  const long = { ...result.tests[0], title: '題'.repeat(5000), reason: '理'.repeat(5000) };
  await sendEvent(BUS, { ...result, tests: Array(200).fill(long) });
  expect(events[1].Detail.failures).toHaveLength(50);
});

test('an entry that is refused in a successful call is a warning', async () => {
  const { result } = await emit(['a'], { ErrorCode: 'InternalFailure', ErrorMessage: 'Try again' });
  expect(result.tests[0].status).toBe('passed');
  expect(result.warnings).toEqual(['Could not send the event to EventBridge: InternalFailure: Try again']);
});
