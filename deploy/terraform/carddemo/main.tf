# CardDemo in the main stack's cluster, at http://carddemo.carddemo:8020. Only pods can reach it.
terraform {
  required_version = ">= 1.8"
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.46" }
  }
}

variable "name" {
  description = "The main stack's name."
  type        = string
}

variable "region" {
  type = string
}

provider "aws" {
  region = var.region
}

data "aws_eks_cluster" "this" {
  name = var.name
}

data "aws_iam_role" "pods" {
  name = "${var.name}-pods"
}

resource "aws_eks_fargate_profile" "this" {
  cluster_name           = var.name
  fargate_profile_name   = "carddemo"
  pod_execution_role_arn = data.aws_iam_role.pods.arn
  subnet_ids             = data.aws_eks_cluster.this.vpc_config[0].subnet_ids
  selector {
    namespace = "carddemo"
  }
}
