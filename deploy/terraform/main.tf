terraform {
  required_version = ">= 1.8"
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.46" }
  }
}

provider "aws" {
  region = var.region
  default_tags {
    tags = { Stack = var.name }
  }
}

data "aws_caller_identity" "this" {}

locals {
  account     = data.aws_caller_identity.this.account_id
  namespace   = "plainproof"
  server_port = 7357
  url         = "https://${aws_cloudfront_distribution.this.domain_name}"
}
