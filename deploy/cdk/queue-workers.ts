import { Duration, Stack, Validations } from 'aws-cdk-lib';
import { AdjustmentType } from 'aws-cdk-lib/aws-applicationautoscaling';
import { MathExpression } from 'aws-cdk-lib/aws-cloudwatch';
import { GatewayVpcEndpointAwsService, Vpc } from 'aws-cdk-lib/aws-ec2';
import type { DockerImageAsset } from 'aws-cdk-lib/aws-ecr-assets';
import * as ecs from 'aws-cdk-lib/aws-ecs';
import type { IEventBus } from 'aws-cdk-lib/aws-events';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import type { ISecret } from 'aws-cdk-lib/aws-secretsmanager';
import type { IQueue } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import { invokeModel } from './bedrock-access.ts';

interface QueueWorkersProps {
  image: DockerImageAsset;
  bucket: IBucket;
  jobs: IQueue;
  replies: IQueue;
  secrets: ISecret;
  events: IEventBus;
  maxWorkers: number;
  bedrockModel?: string;
}

const TESTS_PER_WORKER = 4;

/** Fargate tasks that consume the job queue, and scale to none when it is empty. */
export class QueueWorkers extends Construct {
  constructor(scope: Construct, id: string, props: QueueWorkersProps) {
    super(scope, id);
    const { image, bucket, jobs, replies, secrets, events, maxWorkers, bedrockModel } = props;

    const vpc = new Vpc(this, 'Vpc', {
      maxAzs: 2,
      natGateways: 1,
      gatewayEndpoints: { s3: { service: GatewayVpcEndpointAwsService.S3 } },
      flowLogs: { all: {} },
    });

    const task = new ecs.FargateTaskDefinition(this, 'Task', {
      cpu: 2048,
      memoryLimitMiB: 4096,
      runtimePlatform: { cpuArchitecture: ecs.CpuArchitecture.ARM64 },
    });
    task.addContainer('worker', {
      image: ecs.ContainerImage.fromDockerImageAsset(image),
      command: ['worker', '--queue', jobs.queueUrl, '--parallel', String(TESTS_PER_WORKER)],
      environment: {
        PLAINPROOF_REPLY_QUEUE_URL: replies.queueUrl,
        PLAINPROOF_S3_BUCKET: bucket.bucketName,
        PLAINPROOF_AWS_SECRET_ID: secrets.secretArn,
        PLAINPROOF_EVENT_BUS: events.eventBusArn,
        ...(bedrockModel && { PLAINPROOF_MODEL: `bedrock:${bedrockModel}` }),
      },
      logging: ecs.LogDrivers.awsLogs({ streamPrefix: 'worker', logRetention: RetentionDays.ONE_MONTH }),
      // A worker that is told to stop first finishes the tests in hand.
      stopTimeout: Duration.seconds(120),
    });

    const allow = (actions: string[], resources: string[]) =>
      task.addToTaskRolePolicy(new PolicyStatement({ actions, resources }));
    allow(['sqs:ReceiveMessage', 'sqs:ChangeMessageVisibility', 'sqs:DeleteMessage'], [jobs.queueArn]);
    allow(['sqs:SendMessage'], [replies.queueArn]);
    allow(['s3:GetObject', 's3:PutObject', 's3:DeleteObject'], [bucket.arnForObjects('jobs/*')]);
    allow(['s3:PutObject'], [bucket.arnForObjects('runs/*'), bucket.arnForObjects('rejected/*')]);
    allow(['s3:ListBucket'], [bucket.bucketArn]);
    allow(['secretsmanager:GetSecretValue'], [secrets.secretArn]);
    allow(['events:PutEvents'], [events.eventBusArn]);
    if (bedrockModel) task.addToTaskRolePolicy(invokeModel(Stack.of(this), bedrockModel));
    Validations.of(task).acknowledge(
      { id: 'AwsSolutions-IAM5', reason: 'Object keys are made at run time, and ECR tokens take no resource.' },
      { id: 'AwsSolutions-ECS2', reason: 'The variables are addresses. Secret values come from Secrets Manager.' },
    );

    const service = new ecs.FargateService(this, 'Service', {
      cluster: new ecs.Cluster(this, 'Cluster', { vpc, containerInsightsV2: ecs.ContainerInsights.ENABLED }),
      taskDefinition: task,
      minHealthyPercent: 100,
      circuitBreaker: { rollback: true },
    });

    const period = Duration.minutes(1);
    // Tests in progress count too, or the service would shrink under them.
    const tests = new MathExpression({
      expression: 'waiting + running',
      usingMetrics: {
        waiting: jobs.metricApproximateNumberOfMessagesVisible({ period }),
        running: jobs.metricApproximateNumberOfMessagesNotVisible({ period }),
      },
      period,
    });
    const sizes = [...new Set([1, 2, 4, 8, 16, 32, 64, 128, 256, maxWorkers].filter((size) => size <= maxWorkers))];
    const scaling = service.autoScaleTaskCount({ minCapacity: 0, maxCapacity: maxWorkers });
    scaling.scaleOnMetric('Backlog', {
      metric: tests,
      adjustmentType: AdjustmentType.EXACT_CAPACITY,
      scalingSteps: [
        { upper: 0.5, change: 0 },
        ...sizes.map((size, index) => ({ lower: (sizes[index - 1] ?? 0) * TESTS_PER_WORKER + 0.5, change: size })),
      ],
    });
  }
}
