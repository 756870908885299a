# The provider is a mock, so nothing here reaches AWS. It checks arguments, and needs these to be well formed.
mock_provider "aws" {
  mock_data "aws_caller_identity" {
    defaults = { account_id = "123456789012" }
  }
  mock_data "aws_availability_zones" {
    defaults = { names = ["eu-west-1a", "eu-west-1b"] }
  }
  mock_resource "aws_iam_role" {
    defaults = { arn = "arn:aws:iam::123456789012:role/mock" }
  }
  mock_resource "aws_lb" {
    defaults = { arn = "arn:aws:elasticloadbalancing:eu-west-1:123456789012:loadbalancer/app/mock/1" }
  }
  mock_resource "aws_lb_target_group" {
    defaults = { arn = "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/mock/1" }
  }
  mock_resource "aws_eks_cluster" {
    defaults = { identity = [{ oidc = [{ issuer = "https://oidc.example/id/1" }] }] }
  }
  mock_resource "aws_cloudfront_distribution" {
    defaults = { domain_name = "qa.example" }
  }
  mock_resource "aws_cognito_user_pool" {
    defaults = { id = "eu-west-1_mock", endpoint = "cognito.example/eu-west-1_mock" }
  }
}

variables {
  region      = "eu-west-1"
  app_origins = ["https://staging.example.com"]
}

run "defaults" {
  command = plan

  assert {
    condition     = aws_lb.this.internal && aws_vpc_security_group_ingress_rule.balancer_from_cloudfront.cidr_ipv4 == null
    error_message = "The load balancer can be reached around CloudFront."
  }
  assert {
    condition     = !aws_cloudfront_distribution.this.default_cache_behavior[0].compress && one(aws_cloudfront_distribution.this.origin).vpc_origin_config[0].origin_read_timeout > 45
    error_message = "Live updates or slow replies would not get through."
  }
  assert {
    condition = alltrue(flatten([
      for policy in aws_iam_role_policy.service_account : [
        for statement in jsondecode(policy.policy).Statement : [
          for action in statement.Action : !strcontains(action, "*") && (statement.Resource[0] != "*" || strcontains(action, ":Describe"))
        ]
      ]
    ]))
    error_message = "A role has a wildcard action, or every resource where it could name one."
  }
  assert {
    condition     = !can(regex("bedrock|secretsmanager|events", aws_iam_role_policy.service_account["server"].policy))
    error_message = "The server may use a service that was not asked for."
  }
}

run "everything" {
  command = plan
  variables {
    bedrock_model = "eu.vendor.model"
    secret_arn    = "arn:aws:secretsmanager:eu-west-1:123456789012:secret:qa-AbCdEf"
    event_bus_arn = "arn:aws:events:eu-west-1:123456789012:event-bus/qa"
  }

  assert {
    condition     = alltrue([for arn in ["foundation-model/vendor.model", var.secret_arn, var.event_bus_arn] : strcontains(aws_iam_role_policy.service_account["server"].policy, arn)])
    error_message = "The server may not use what was asked for."
  }
  assert {
    condition     = output.chart_values.settings.PLAINPROOF_MODEL == "bedrock:eu.vendor.model"
    error_message = "The server is not told of the model."
  }
}

run "an_origin_with_a_path" {
  command = plan
  variables {
    app_origins = ["https://staging.example.com/login"]
  }
  expect_failures = [var.app_origins]
}
