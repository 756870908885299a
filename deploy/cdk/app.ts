import { App, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { PlainproofStack } from './stack.ts';

export const app = new App();
new PlainproofStack(app, 'Plainproof', {
  maxWorkers: Number(app.node.tryGetContext('maxWorkers') ?? 20),
  bedrockModel: app.node.tryGetContext('bedrockModel'),
});
Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
