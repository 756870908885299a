import type { Stack } from 'aws-cdk-lib';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';

/** Allows calls to one model, named by its own id or by an inference profile. */
export function invokeModel({ partition, region, account }: Stack, id: string): PolicyStatement {
  // A profile sends calls on to the model in any of its regions.
  const model = id.replace(/^(global|us|eu|apac|jp|au)\./, '');
  return new PolicyStatement({
    actions: ['bedrock:InvokeModel'],
    resources: [
      `arn:${partition}:bedrock:${region}:${account}:inference-profile/${id}`,
      `arn:${partition}:bedrock:*::foundation-model/${model}`,
    ],
  });
}
