import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { listen, startPhone } from './fake-phone.ts';

const PREFIX = 'arn:aws:devicefarm:us-west-2:111122223333';
export const PROJECT = `${PREFIX}:project:5e01a8c7-c861-4c0a-b1d5-12345EXAMPLE`;

const arn = z.string().min(32).startsWith('arn:aws:devicefarm:');
const project = z.literal(PROJECT);
const nextToken = z.string().min(4).optional();
const filter = z.strictObject({
  attribute: z.literal('PLATFORM'),
  operator: z.literal('EQUALS'),
  values: z.tuple([z.enum(['ANDROID', 'IOS'])]),
});
const INPUTS = {
  ListDevices: { arn: project, filters: z.array(filter).optional(), nextToken },
  ListUploads: { arn: project, type: z.enum(['ANDROID_APP', 'IOS_APP']), nextToken },
  CreateUpload: { projectArn: project, name: z.string().regex(/^[^/]{1,250}\.apk$/), type: z.literal('ANDROID_APP') },
  GetUpload: { arn },
  CreateRemoteAccessSession: {
    projectArn: project,
    deviceArn: arn,
    appArn: arn.optional(),
    name: z.string().max(256),
    configuration: z.strictObject({ parameters: z.strictObject({ 'appium:version': z.enum(['2', '3']) }) }),
  },
  ListRemoteAccessSessions: { arn: project, nextToken },
  GetRemoteAccessSession: { arn },
  StopRemoteAccessSession: { arn },
  ListArtifacts: { arn, type: z.literal('FILE'), nextToken },
};
export const OPERATIONS = Object.keys(INPUTS);

const refuse = (__type, message) => ({ __type, message });
const device = (name, availability, remoteAccessEnabled = true) => ({
  arn: `arn:aws:devicefarm:us-west-2::device:${name.replace(' ', '')}`,
  name,
  os: '15',
  platform: 'ANDROID',
  availability,
  remoteAccessEnabled,
});

/** Device Farm's API, its upload bucket and one phone. `faults` has, by operation, what its next calls meet. */
export async function startFarm() {
  const farm = {
    phone: await startPhone(),
    devices: [device('Pixel 7', 'BUSY'), device('Pixel 6', 'AVAILABLE', false), device('Pixel 9', 'AVAILABLE')],
    uploads: [],
    sessions: [],
    calls: [],
    faults: {},
    uploadEnds: 'SUCCEEDED',
    sessionBecomes: 'RUNNING',
  };
  const among = (list, wanted) => list.find((each) => each.arn === wanted);
  const operations = {
    ListDevices: (input) =>
      input.nextToken ? { devices: farm.devices.slice(2) } : { devices: farm.devices.slice(0, 2), nextToken: 'page-2' },
    ListUploads: () => ({ uploads: farm.uploads }),
    CreateUpload({ name }) {
      const at = farm.uploads.length;
      farm.uploads.push({
        arn: `${PREFIX}:upload:${at}`,
        name,
        status: 'INITIALIZED',
        created: Date.now() / 1000,
        url: `${farm.url}/put/${at}`,
      });
      return { upload: farm.uploads[at] };
    },
    GetUpload(input) {
      const upload = among(farm.uploads, input.arn);
      const reply = { upload: { ...upload } };
      if (upload.status === 'PROCESSING')
        Object.assign(upload, { status: farm.uploadEnds, message: 'The manifest is missing.' });
      return reply;
    },
    CreateRemoteAccessSession({ name, appArn, deviceArn }) {
      if (among(farm.uploads, appArn)?.status !== 'SUCCEEDED' || !among(farm.devices, deviceArn)?.remoteAccessEnabled)
        return refuse('ArgumentException', 'Invalid app or device.');
      farm.sessions.push({ arn: `${PREFIX}:session:${farm.sessions.length}`, name, deviceArn, status: 'PENDING' });
      return { remoteAccessSession: farm.sessions.at(-1) };
    },
    ListRemoteAccessSessions: () => ({ remoteAccessSessions: farm.sessions }),
    GetRemoteAccessSession(input) {
      const session = among(farm.sessions, input.arn);
      if (session.status === 'PENDING') session.status = farm.sessionBecomes;
      const endpoints = session.status === 'RUNNING' ? { remoteDriverEndpoint: `${farm.phone.url}/wd/key` } : undefined;
      return { remoteAccessSession: { ...session, endpoints } };
    },
    StopRemoteAccessSession(input) {
      const session = among(farm.sessions, input.arn);
      if (session.status === 'COMPLETED') return refuse('ArgumentException', 'The session has ended.');
      session.status = 'COMPLETED';
      return { remoteAccessSession: session };
    },
    ListArtifacts(input) {
      const session = among(farm.sessions, input.arn);
      const artifacts = session.wasAsked ? [{ type: 'VIDEO', url: `${farm.url}/video` }] : [];
      session.wasAsked = session.status === 'COMPLETED';
      return { artifacts };
    },
  };

  function call({ headers }, body, operation, fault) {
    const input = z.strictObject(INPUTS[operation]).safeParse(JSON.parse(body));
    if (!/Credential=test-key\/\d{8}\/us-west-2\/devicefarm\/aws4_request/.test(headers.authorization))
      return refuse('AccessDeniedException', 'Not signed.');
    if (!input.success) return refuse('ArgumentException', input.error.message);
    return fault && fault !== 'lost-reply' ? refuse(fault, 'Refused.') : operations[operation](input.data);
  }

  farm.url = await listen(async (request, response) => {
    const body = await buffer(request);
    if (request.url === '/video') return response.end('a film');
    if (request.method === 'PUT') {
      // As S3 does, it takes no upload of unknown length.
      const status = farm.faults.PUT?.shift() ?? (request.headers['content-length'] ? 200 : 501);
      if (status === 200)
        Object.assign(farm.uploads[request.url.split('/')[2]], { status: 'PROCESSING', content: String(body) });
      return response.writeHead(status).end();
    }
    const operation = request.headers['x-amz-target'].replace('DeviceFarm_20150623.', '');
    farm.calls.push(operation);
    const fault = farm.faults[operation]?.shift();
    const reply = call(request, body, operation, fault);
    if (fault === 'lost-reply') return response.destroy();
    response
      .writeHead(reply.__type ? 400 : 200, { 'content-type': 'application/x-amz-json-1.1' })
      .end(JSON.stringify(reply));
  });
  return farm;
}
