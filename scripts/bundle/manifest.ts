import project from '../../package.json' with { type: 'json' };
import { TOOLS } from '../../src/tools/all.ts';

/** A manifest has a fixed list of settings, so further secrets go in the workspace's .env. */
const SECRET_SLOTS = ['secret_1', 'secret_2', 'secret_3'];

const variable = (name: string) => `\${${name}}`;
const setting = (key: string) => variable(`user_config.${key}`);
const optional = (title: string, description: string, sensitive = false) => ({
  type: 'string',
  title,
  description,
  sensitive,
  default: '',
});

export const manifest = {
  manifest_version: '0.3',
  name: project.name,
  version: project.version,
  description: project.description,
  long_description:
    'Say "test the login flow on localhost:3000". plainproof explores the app, has the assistant write tests, runs them and shows the verdicts. It needs an installed Chrome, Chromium or Edge, and no API key.',
  author: { name: project.name },
  compatibility: { runtimes: { node: project.engines.node } },
  tools: TOOLS.map(({ name, description }) => ({ name, description: description.split(/(?<=\.) /)[0] })),
  prompts_generated: true,
  server: {
    type: 'node',
    entry_point: 'start.mjs',
    mcp_config: {
      command: 'node',
      args: [`${variable('__dirname')}/start.mjs`],
      env: {
        PLAINPROOF_WORKSPACE: setting('workspace'),
        PLAINPROOF_SECRET_PASSWORD: setting('password'),
        ...Object.fromEntries(SECRET_SLOTS.map((key) => [`PLAINPROOF_BUNDLE_${key.toUpperCase()}`, setting(key)])),
      },
    },
  },
  user_config: {
    workspace: {
      type: 'directory',
      title: 'Workspace',
      description: "The folder for your suites, usually your project's. Its plainproof.yaml and .env are read.",
      required: true,
    },
    password: optional('Test password', 'What a test types as {{secret.PASSWORD}}.', true),
    ...Object.fromEntries(
      SECRET_SLOTS.map((key, index) => [
        key,
        optional(`Other secret ${index + 1}`, 'Write NAME=value. A test types it as {{secret.NAME}}.', true),
      ]),
    ),
  },
};
