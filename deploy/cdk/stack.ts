import { fileURLToPath } from 'node:url';
import { CfnOutput, Duration, Stack, type StackProps, Validations } from 'aws-cdk-lib';
import { AgentRuntimeArtifact, Runtime } from 'aws-cdk-lib/aws-bedrockagentcore';
import { DockerImageAsset, Platform } from 'aws-cdk-lib/aws-ecr-assets';
import { EventBus } from 'aws-cdk-lib/aws-events';
import { ManagedPolicy, PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { BlockPublicAccess, Bucket, BucketEncryption } from 'aws-cdk-lib/aws-s3';
import { Secret } from 'aws-cdk-lib/aws-secretsmanager';
import { Queue, QueueEncryption } from 'aws-cdk-lib/aws-sqs';
import type { Construct } from 'constructs';
import { invokeModel } from './bedrock-access.ts';
import { PayloadApi } from './payload-api.ts';
import { QueueWorkers } from './queue-workers.ts';

export interface PlainproofProps extends StackProps {
  maxWorkers: number;
  /** The Bedrock inference profile that the coordinator may ask, and that workers ask about GenAI-TA payloads. */
  bedrockModel?: string;
}

const PRIVATE_BUCKET = {
  blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
  encryption: BucketEncryption.S3_MANAGED,
  enforceSSL: true,
};
const PRIVATE_QUEUE = { encryption: QueueEncryption.SQS_MANAGED, enforceSSL: true };

export class PlainproofStack extends Stack {
  constructor(scope: Construct, id: string, props: PlainproofProps) {
    super(scope, id, props);

    const image = new DockerImageAsset(this, 'Image', {
      directory: fileURLToPath(new URL('../..', import.meta.url)),
      platform: Platform.LINUX_ARM64,
    });

    const bucket = new Bucket(this, 'Bucket', {
      ...PRIVATE_BUCKET,
      serverAccessLogsBucket: new Bucket(this, 'AccessLogs', {
        ...PRIVATE_BUCKET,
        lifecycleRules: [{ expiration: Duration.days(30) }],
      }),
      lifecycleRules: [{ prefix: 'jobs/', expiration: Duration.days(1) }, { expiration: Duration.days(90) }],
    });

    const deadLetters = new Queue(this, 'DeadLetters', { ...PRIVATE_QUEUE, retentionPeriod: Duration.days(14) });
    const jobs = new Queue(this, 'Jobs', {
      ...PRIVATE_QUEUE,
      deadLetterQueue: { queue: deadLetters, maxReceiveCount: 3 },
    });
    const replies = new Queue(this, 'Replies', PRIVATE_QUEUE);
    Validations.of(replies).acknowledge({
      id: 'AwsSolutions-SQS3',
      reason: 'Its consumer is not part of this stack, and decides what a failed reply means.',
    });

    const secrets = new Secret(this, 'TestSecrets', {
      description: 'Each key is the NAME of a {{secret.NAME}} in a suite.',
      generateSecretString: { secretStringTemplate: '{}', generateStringKey: 'EXAMPLE' },
    });
    Validations.of(secrets).acknowledge({
      id: 'AwsSolutions-SMG4',
      reason: 'These are logins to the app under test, which only that app can rotate.',
    });

    const runtime = new Runtime(this, 'Runtime', {
      agentRuntimeArtifact: AgentRuntimeArtifact.fromEcrRepository(image.repository, image.imageTag),
      // AgentCore checks each caller's IAM identity before a request reaches the container.
      environmentVariables: { PLAINPROOF_WORKER_AUTH: 'none', PLAINPROOF_AWS_SECRET_ID: secrets.secretArn },
      lifecycleConfiguration: { idleRuntimeSessionTimeout: Duration.minutes(2), maxLifetime: Duration.hours(1) },
    });
    secrets.grantRead(runtime);
    Validations.of(runtime).acknowledge({
      id: 'AwsSolutions-IAM5',
      reason:
        "The construct's own policy: log groups and identities are named at run time; ECR tokens, X-Ray and metrics take no resource.",
    });

    const events = new EventBus(this, 'Events');
    new QueueWorkers(this, 'Workers', { ...props, image, bucket, jobs, replies, secrets, events });
    const api = new PayloadApi(this, 'Api', jobs);

    const coordinator = new ManagedPolicy(this, 'CoordinatorPolicy', {
      description: 'What "plainproof run" needs to use the AgentCore and queue runtimes.',
      statements: [
        new PolicyStatement({
          actions: ['bedrock-agentcore:InvokeAgentRuntime', 'bedrock-agentcore:StopRuntimeSession'],
          resources: [runtime.agentRuntimeArn, `${runtime.agentRuntimeArn}/runtime-endpoint/DEFAULT`],
        }),
        new PolicyStatement({
          actions: [
            'StartBrowserSession',
            'StopBrowserSession',
            'ConnectBrowserAutomationStream',
            'ConnectBrowserLiveViewStream',
          ].map((action) => `bedrock-agentcore:${action}`),
          resources: [`arn:${this.partition}:bedrock-agentcore:${this.region}:aws:browser/aws.browser.v1`],
        }),
        new PolicyStatement({ actions: ['sqs:SendMessage'], resources: [jobs.queueArn] }),
        new PolicyStatement({
          actions: ['s3:GetObject', 's3:PutObject', 's3:DeleteObject'],
          resources: [bucket.arnForObjects('jobs/*'), bucket.arnForObjects('runs/*')],
        }),
        // Without this, S3 reports a key that is not there yet as forbidden.
        new PolicyStatement({ actions: ['s3:ListBucket'], resources: [bucket.bucketArn] }),
        new PolicyStatement({ actions: ['secretsmanager:GetSecretValue'], resources: [secrets.secretArn] }),
        new PolicyStatement({ actions: ['events:PutEvents'], resources: [events.eventBusArn] }),
        ...(props.bedrockModel ? [invokeModel(this, props.bedrockModel)] : []),
      ],
    });
    Validations.of(coordinator).acknowledge({
      id: 'AwsSolutions-IAM5',
      reason: 'Object keys under jobs/ and runs/ are made at run time, and a profile calls its model in any region.',
    });

    const outputs = {
      AgentcoreRuntimeArn: runtime.agentRuntimeArn,
      QueueUrl: jobs.queueUrl,
      ReplyQueueUrl: replies.queueUrl,
      S3Bucket: bucket.bucketName,
      AwsSecretId: secrets.secretArn,
      EventBus: events.eventBusArn,
      PayloadUrl: api.url,
      PayloadPolicyArn: api.callerPolicy.managedPolicyArn,
      CoordinatorPolicyArn: coordinator.managedPolicyArn,
    };
    for (const [name, value] of Object.entries(outputs)) new CfnOutput(this, name, { value });
  }
}
