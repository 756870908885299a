import { z } from 'zod';
import { count } from '../reports/wording.ts';
import { defineTool } from './tool.ts';

export const saveSuite = defineTool({
  name: 'save_suite',
  description: `Check a suite and save it in the workspace. Its form:
name: Shop
url: http://localhost:3000
variables: {user: ann}
flows: {sign in: ['Type {{user}} into the Name field', Press Enter]}
modules:
- name: Cart
  tests:
  - title: Adding an item
    preconditions: [{use: sign in}]
    steps: [Add Oak Desk to the cart]
    expected: The cart has 1 item`,
  input: z.strictObject({
    path: z.string().min(1).describe('Such as tests/shop.yaml'),
    content: z.string().describe('YAML'),
    overwrite: z.boolean().optional().describe('Replace an existing file; only when the user wants that'),
  }),
  async handle({ path, content, overwrite }, { service }) {
    const { suite, file } = await service.workspace.save(path, content, { overwrite });
    const tests = suite.modules.flatMap((module) => module.tests).length;
    return {
      next: `Call run_suite with ${JSON.stringify({ suite: path })}.`,
      text: `Saved ${count(tests, 'test')} as ${file}.`,
      data: { path: file, tests },
    };
  },
});
