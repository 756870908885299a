import { InMemoryTransport } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { BudgetError } from '../../src/program/job.ts';
import { createMcpServer } from '../../src/server/mcp-server.ts';
import { moduleOf, outcome, scriptedService, suiteOf } from '../runner/scripted.ts';
import { connect } from '../support/mcp.ts';

/** A real client of the real server, on a service whose tests need no browser. */
export async function scriptedHost(client, script, suite, settings = {}) {
  const scripted = scriptedService(script, settings);
  if (suite) scripted.project.write('shop.yaml', suite);
  const [transport, theirs] = InMemoryTransport.createLinkedPair();
  serveStdio(() => createMcpServer(async () => scripted.service), { transport });
  const host = await connect(theirs, client);
  return {
    ...scripted,
    ...host,
    runSuite: (args = {}) => host.call('run_suite', { suite: 'shop.yaml', model: 'host', ...args }),
  };
}

/** Asks one question, and takes the answer's word as its status. */
export const asking =
  (question = () => ({})) =>
  async (job, { ask, signal }) => {
    try {
      const asked = { instructions: 'HOW TO ANSWER', text: `About ${job.id}`, answerSchema: {}, ...question(job) };
      const { answer, usage } = await ask(asked, signal);
      const result = outcome(job, answer.status);
      return { ...result, verdict: { ...result.verdict, usage } };
    } catch (error) {
      return error instanceof BudgetError ? outcome(job, 'inconclusive', 'budget') : outcome(job, 'cancelled');
    }
  };
export const together = (ids) => suiteOf([moduleOf('M', [...ids], { parallel: true })]);
export const pass = (id) => ({ id, answer: { status: 'passed' } });
