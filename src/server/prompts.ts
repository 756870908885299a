import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';

export const INSTRUCTIONS =
  'plainproof runs web tests written in plain English in a real browser, and code, not a model, decides each verdict. ' +
  'For a request such as "test the login flow on localhost:8020", call generate_suite at once with url, focus and any ' +
  'credentials that the user gave as variables. To run existing or dictated tests, call run_suite. To look at a page, ' +
  'check a change that you made or write one test, call try_steps with url, then again with all the steps and a check, ' +
  'then save_test. Every reply begins ' +
  'by saying what to call next; go on until the state is no longer running or waiting. Answer its questions yourself, ' +
  'without troubling the user. Only "passed" is a pass, and a failing test is never reworded just to make it pass.';

export function addTestPrompt(mcp: McpServer): void {
  const about = {
    title: 'Test a web app',
    description: 'Write and run tests for a live app, and report verdicts with evidence',
    argsSchema: z.object({
      url: z.string().min(1).describe("The app's address, such as localhost:8020"),
      focus: z.string().optional().describe('What to test, such as "the login flow". By default, the whole app'),
    }),
  };
  mcp.registerPrompt('test_app', about, ({ url, focus }) => {
    const text =
      `Test ${focus || 'the app'} on ${url}. Call generate_suite with ${JSON.stringify({ url, focus: focus || undefined })}, ` +
      'and answer its questions yourself until it has finished. Then call get_evidence for what did not pass or, if ' +
      'all passed, for one test. Tell me each verdict, any suspected bug with its evidence, what was not run and why, ' +
      'and where the suite and the report are.';
    return { messages: [{ role: 'user', content: { type: 'text', text } }] };
  });
}
