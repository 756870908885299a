import { generateOptionsSchema } from '../planner/generate/options.ts';
import { modelArgument, modelUnderHost, urlArgument, variablesArgument } from './arguments.ts';
import { awaitProgress } from './progress-reply.ts';
import { defineTool } from './tool.ts';

export const generateSuite = defineTool({
  name: 'generate_suite',
  description:
    'Start here for "test X on URL". Explores the live app, has you write tests by answering questions, runs and ' +
    'repairs them, saves the suite and gives verdicts. Give url, a spec, or both.',
  showsRun: true,
  input: generateOptionsSchema.extend({
    url: urlArgument,
    variables: variablesArgument.describe('Logins, such as user, password, adminUser'),
    model: modelArgument,
  }),
  async handle({ url, variables, model, ...options }, context) {
    const { service } = context;
    const { startGeneration } = await import('../planner/generate/generate.ts');
    const settings = { url, variables, model: modelUnderHost(model, service.settings) };
    return awaitProgress((await startGeneration(service, options, settings)).id, context);
  },
});
