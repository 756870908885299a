# Workers open the pages under test, and have no role at all.

resource "aws_iam_role" "cluster" {
  name = "${var.name}-cluster"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "eks.amazonaws.com" } }]
  })
}

resource "aws_iam_role_policy_attachment" "cluster" {
  role       = aws_iam_role.cluster.name
  policy_arn = "arn:aws:iam::aws:policy/AmazonEKSClusterPolicy"
}

# Fargate pulls images and ships logs with this. Containers can't use it.
resource "aws_iam_role" "pods" {
  name = "${var.name}-pods"
  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRole"
      Principal = { Service = "eks-fargate-pods.amazonaws.com" }
      Condition = { ArnLike = { "aws:SourceArn" = "arn:aws:eks:${var.region}:${local.account}:fargateprofile/${var.name}/*" } }
    }]
  })
}

resource "aws_iam_role_policy_attachment" "pods" {
  role       = aws_iam_role.pods.name
  policy_arn = "arn:aws:iam::aws:policy/AmazonEKSFargatePodExecutionRolePolicy"
}

resource "aws_iam_role_policy" "pod_logs" {
  role = aws_iam_role.pods.name
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect   = "Allow"
      Action   = ["logs:CreateLogStream", "logs:DescribeLogStreams", "logs:PutLogEvents"]
      Resource = "${aws_cloudwatch_log_group.pods.arn}:*"
    }]
  })
}

resource "aws_iam_openid_connect_provider" "cluster" {
  url            = aws_eks_cluster.this.identity[0].oidc[0].issuer
  client_id_list = ["sts.amazonaws.com"]
}

locals {
  cluster_issuer = trimprefix(aws_eks_cluster.this.identity[0].oidc[0].issuer, "https://")
  service_accounts = {
    server   = "${local.namespace}:server"
    balancer = "kube-system:aws-load-balancer-controller"
  }

  statements = {
    server = concat(
      [
        { Action = ["s3:GetObject", "s3:PutObject", "s3:DeleteObject"], Resource = ["${aws_s3_bucket.evidence.arn}/runs/*"] },
        { Action = ["s3:ListBucket"], Resource = [aws_s3_bucket.evidence.arn] },
      ],
      [for arn in var.secret_arn[*] : { Action = ["secretsmanager:GetSecretValue"], Resource = [arn] }],
      [for arn in var.event_bus_arn[*] : { Action = ["events:PutEvents"], Resource = [arn] }],
      [for id in var.bedrock_model[*] : {
        Action = ["bedrock:InvokeModel"]
        # A profile sends calls on to the model in any of its regions.
        Resource = [
          "arn:aws:bedrock:${var.region}:${local.account}:inference-profile/${id}",
          "arn:aws:bedrock:*::foundation-model/${replace(id, "/^(global|us|eu|apac|jp|au)\\./", "")}",
        ]
      }],
    )
    # The controller only keeps the server's address in its target group. It can't make or change a load balancer.
    balancer = [
      {
        Action   = ["elasticloadbalancing:RegisterTargets", "elasticloadbalancing:DeregisterTargets"]
        Resource = [aws_lb_target_group.server.arn]
      },
      {
        # These take no resource.
        Action = [
          "ec2:DescribeInstances",
          "ec2:DescribeSecurityGroups",
          "ec2:DescribeVpcs",
          "elasticloadbalancing:DescribeTargetGroups",
          "elasticloadbalancing:DescribeTargetHealth",
        ]
        Resource = ["*"]
      },
    ]
  }
}

resource "aws_iam_role" "service_account" {
  for_each = local.service_accounts
  name     = "${var.name}-${each.key}"
  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRoleWithWebIdentity"
      Principal = { Federated = aws_iam_openid_connect_provider.cluster.arn }
      Condition = {
        StringEquals = {
          "${local.cluster_issuer}:aud" = "sts.amazonaws.com"
          "${local.cluster_issuer}:sub" = "system:serviceaccount:${each.value}"
        }
      }
    }]
  })
}

resource "aws_iam_role_policy" "service_account" {
  for_each = local.service_accounts
  role     = aws_iam_role.service_account[each.key].name
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [for statement in local.statements[each.key] : merge(statement, { Effect = "Allow" })]
  })
}
