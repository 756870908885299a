import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Match, Template } from 'aws-cdk-lib/assertions';

const NO_AWS = { AWS_ACCESS_KEY_ID: 'dummy', AWS_SECRET_ACCESS_KEY: 'dummy', AWS_EC2_METADATA_DISABLED: 'true' };

const outdir = mkdtempSync(join(tmpdir(), 'plainproof-cdk-'));
after(() => rmSync(outdir, { recursive: true }));

/** Runs Node as the CDK's own command would. It ends with an error if cdk-nag finds anything. */
function synthesise(...args: string[]) {
  const context = { ...JSON.parse(readFileSync('cdk.json', 'utf8')).context, bedrockModel: 'global.vendor.model' };
  const env = { ...process.env, ...NO_AWS, CDK_OUTDIR: outdir, CDK_CONTEXT_JSON: JSON.stringify(context) };
  return spawnSync(process.execPath, ['--import', 'tsx', ...args], { env, encoding: 'utf8' });
}

const synthesis = synthesise('app.ts');
assert.equal(synthesis.status, 0, synthesis.stdout + synthesis.stderr);
const template = Template.fromString(readFileSync(join(outdir, 'Plainproof.template.json'), 'utf8'));

test('cdk-nag, which passed the app, stops it once a careless bucket is added', () => {
  const { status, stdout, stderr } = synthesise(
    '--input-type=module',
    '--eval',
    `import { Bucket } from 'aws-cdk-lib/aws-s3';
     import { app } from './app.ts';
     new Bucket(app.node.findChild('Plainproof'), 'Careless');`,
  );
  assert.notEqual(status, 0);
  assert.match(stdout + stderr, /AwsSolutions-S10/);
});

test('bad messages reach a dead-letter queue, and sealed jobs expire', () => {
  template.hasResourceProperties('AWS::SQS::Queue', { RedrivePolicy: { maxReceiveCount: 3 } });
  template.hasResourceProperties('AWS::S3::Bucket', {
    LifecycleConfiguration: { Rules: Match.arrayWith([Match.objectLike({ Prefix: 'jobs/', ExpirationInDays: 1 })]) },
  });
});

test('the runtime speaks HTTP, and workers scale from none', () => {
  template.hasResourceProperties('AWS::BedrockAgentCore::Runtime', { ProtocolConfiguration: 'HTTP' });
  template.hasResourceProperties('AWS::ApplicationAutoScaling::ScalableTarget', { MinCapacity: 0, MaxCapacity: 20 });
});

test('the coordinator may read the secrets and ask the model', () => {
  const allows = (Action: string, Resource: unknown) =>
    template.hasResourceProperties('AWS::IAM::ManagedPolicy', {
      PolicyDocument: { Statement: Match.arrayWith([Match.objectLike({ Action, Resource })]) },
    });
  allows('secretsmanager:GetSecretValue', { Ref: Match.stringLikeRegexp('TestSecrets') });
  allows('bedrock:InvokeModel', Match.anyValue());
});

test('the one route takes only signed, valid payloads, and a refusal by the queue is an error', () => {
  template.resourceCountIs('AWS::ApiGateway::Method', 1);
  template.hasResourceProperties('AWS::ApiGateway::Method', {
    AuthorizationType: 'AWS_IAM',
    RequestValidatorId: Match.anyValue(),
    Integration: {
      PassthroughBehavior: 'NEVER',
      IntegrationResponses: [
        Match.objectLike({ SelectionPattern: '200', StatusCode: '202' }),
        Match.objectLike({ SelectionPattern: Match.absent(), StatusCode: '502' }),
      ],
    },
  });
  template.hasResourceProperties('AWS::ApiGateway::Model', {
    Schema: { required: ['id', 'url', 'testCases'], properties: { id: { type: ['string', 'number'] } } },
  });
});

test('workers are told of the event bus, and may use it', () => {
  const bus = { 'Fn::GetAtt': [Object.keys(template.findResources('AWS::Events::EventBus'))[0], 'Arn'] };
  template.hasResourceProperties('AWS::ECS::TaskDefinition', {
    ContainerDefinitions: [{ Environment: Match.arrayWith([{ Name: 'PLAINPROOF_EVENT_BUS', Value: bus }]) }],
  });
  template.hasResourceProperties('AWS::IAM::Policy', {
    PolicyDocument: { Statement: Match.arrayWith([Match.objectLike({ Action: 'events:PutEvents', Resource: bus })]) },
  });
});

test('no role has a wildcard action, or every resource where it could name one', () => {
  const policies = {
    ...template.findResources('AWS::IAM::Policy'),
    ...template.findResources('AWS::IAM::ManagedPolicy'),
  };
  const statements = Object.values(policies).flatMap((policy) => policy.Properties.PolicyDocument.Statement);
  assert.ok(statements.length > 10);
  for (const { Action, Resource } of statements) {
    for (const action of [Action].flat()) {
      assert.doesNotMatch(action, /\*/);
      if (Resource === '*') assert.match(action, /^(ecr:GetAuthorizationToken|xray:|cloudwatch:PutMetricData)/);
    }
  }
});
