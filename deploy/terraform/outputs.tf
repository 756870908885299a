output "url" {
  value = local.url
}

output "name" {
  value = var.name
}

output "region" {
  value = var.region
}

output "repository" {
  value = aws_ecr_repository.this.repository_url
}

output "user_pool_id" {
  value = aws_cognito_user_pool.this.id
}

output "outbound_address" {
  description = "Where the app under test sees requests come from."
  value       = aws_eip.nat.public_ip
}

output "programs_client" {
  description = "With these, a program gets a bearer token by the client credentials grant."
  sensitive   = true
  value = {
    token_url = "https://${aws_cognito_user_pool_domain.this.domain}.auth.${var.region}.amazoncognito.com/oauth2/token"
    id        = aws_cognito_user_pool_client.programs.id
    secret    = aws_cognito_user_pool_client.programs.client_secret
  }
}

output "controller_values" {
  description = "For the Helm chart of the AWS Load Balancer Controller."
  value = {
    clusterName                 = aws_eks_cluster.this.name
    region                      = var.region
    vpcId                       = aws_vpc.this.id
    replicaCount                = 1
    enableServiceMutatorWebhook = false
    serviceAccount = {
      name        = "aws-load-balancer-controller"
      annotations = { "eks.amazonaws.com/role-arn" = aws_iam_role.service_account["balancer"].arn }
    }
  }
}

output "chart_values" {
  description = "For the Helm chart in ./chart."
  value = {
    region      = var.region
    workers     = var.workers
    port        = local.server_port
    role        = aws_iam_role.service_account["server"].arn
    targetGroup = aws_lb_target_group.server.arn
    volume      = "${aws_efs_file_system.this.id}::${aws_efs_access_point.server.id}"
    logGroup    = aws_cloudwatch_log_group.pods.name
    settings = { for name, value in {
      PLAINPROOF_PUBLIC_URL      = local.url
      PLAINPROOF_REMOTE_ORIGINS  = join(",", var.app_origins)
      PLAINPROOF_OIDC_ISSUER     = "https://${aws_cognito_user_pool.this.endpoint}"
      PLAINPROOF_OIDC_CLIENT_ID  = aws_cognito_user_pool_client.view.id
      PLAINPROOF_OIDC_READ_SCOPE = local.scopes.read
      PLAINPROOF_OIDC_RUN_SCOPE  = local.scopes.run
      PLAINPROOF_OIDC_AUDIENCE = join(",", [
        aws_cognito_resource_server.this.identifier,
        aws_cognito_user_pool_client.view.id,
        aws_cognito_user_pool_client.programs.id,
      ])
      PLAINPROOF_S3_BUCKET     = aws_s3_bucket.evidence.bucket
      PLAINPROOF_KEEP_DAYS     = tostring(var.keep_days)
      PLAINPROOF_MODEL         = one([for id in var.bedrock_model[*] : "bedrock:${id}"])
      PLAINPROOF_AWS_SECRET_ID = var.secret_arn
      PLAINPROOF_EVENT_BUS     = var.event_bus_arn
    } : name => value if value != null }
  }
}
