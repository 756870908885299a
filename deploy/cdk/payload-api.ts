import { Stack, Validations } from 'aws-cdk-lib';
import * as gateway from 'aws-cdk-lib/aws-apigateway';
import { ManagedPolicy, PolicyStatement, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { IQueue } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';

const { ARRAY, NUMBER, OBJECT, STRING } = gateway.JsonSchemaType;
const JSON_TYPE = 'application/json';

const PAYLOAD: gateway.JsonSchema = {
  type: OBJECT,
  required: ['id', 'url', 'testCases'],
  properties: {
    id: { type: [STRING, NUMBER], minLength: 1 },
    url: { type: STRING, minLength: 1 },
    testCases: { type: ARRAY, minItems: 1, items: { type: STRING } },
  },
};

/** `POST /tests` puts a GenAI-TA payload on the job queue, for a caller who signs the request. */
export class PayloadApi extends Construct {
  readonly url: string;
  readonly callerPolicy: ManagedPolicy;

  constructor(scope: Construct, id: string, jobs: IQueue) {
    super(scope, id);

    const api = new gateway.RestApi(this, 'Payloads', {
      endpointTypes: [gateway.EndpointType.REGIONAL],
      cloudWatchRole: true,
      deployOptions: {
        accessLogDestination: new gateway.LogGroupLogDestination(
          new LogGroup(this, 'AccessLog', { retention: RetentionDays.ONE_MONTH }),
        ),
        // Bodies are not logged, since a step may hold a password.
        loggingLevel: gateway.MethodLoggingLevel.ERROR,
        throttlingRateLimit: 20,
        throttlingBurstLimit: 100,
      },
    });
    api.addGatewayResponse('BadBody', {
      type: gateway.ResponseType.BAD_REQUEST_BODY,
      templates: { [JSON_TYPE]: '{"message": "Send id, url, and testCases: a list of one or more lines."}' },
    });

    const sender = new Role(this, 'Sender', { assumedBy: new ServicePrincipal('apigateway.amazonaws.com') });
    sender.addToPolicy(new PolicyStatement({ actions: ['sqs:SendMessage'], resources: [jobs.queueArn] }));

    const toQueue = new gateway.AwsIntegration({
      service: 'sqs',
      path: `${Stack.of(this).account}/${jobs.queueName}`,
      options: {
        credentialsRole: sender,
        // Another content type would skip both the validator and the template.
        passthroughBehavior: gateway.PassthroughBehavior.NEVER,
        requestParameters: {
          'integration.request.header.Content-Type': "'application/x-www-form-urlencoded'",
          'integration.request.header.Accept': `'${JSON_TYPE}'`,
        },
        requestTemplates: { [JSON_TYPE]: 'Action=SendMessage&MessageBody=$util.urlEncode($input.body)' },
        integrationResponses: [
          {
            selectionPattern: '200',
            statusCode: '202',
            responseTemplates: {
              [JSON_TYPE]: `{"messageId": $input.json('$.SendMessageResponse.SendMessageResult.MessageId')}`,
            },
          },
          // The default, so that no refusal by the queue reads as accepted.
          { statusCode: '502', responseTemplates: { [JSON_TYPE]: '{"message": "The queue did not take it."}' } },
        ],
      },
    });

    const method = api.root.addResource('tests').addMethod('POST', toQueue, {
      authorizationType: gateway.AuthorizationType.IAM,
      requestValidator: api.addRequestValidator('Body', { validateRequestBody: true, validateRequestParameters: true }),
      requestModels: { [JSON_TYPE]: api.addModel('Payload', { schema: PAYLOAD }) },
      methodResponses: [{ statusCode: '202' }, { statusCode: '502' }],
    });

    Validations.of(api).acknowledge(
      { id: 'AwsSolutions-COG4', reason: 'Its callers are programs, which IAM authenticates.' },
      { id: 'AwsSolutions-APIG3', reason: 'Only signed requests pass, and they are throttled and validated.' },
      {
        id: 'AwsSolutions-IAM4',
        reason: "API Gateway checks its account's log role for all that AWS's policy allows.",
      },
    );

    this.url = api.urlForPath('/tests');
    this.callerPolicy = new ManagedPolicy(this, 'CallerPolicy', {
      description: 'Lets a program send payloads.',
      statements: [new PolicyStatement({ actions: ['execute-api:Invoke'], resources: [method.methodArn] })],
    });
  }
}
