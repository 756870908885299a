resource "aws_cognito_user_pool" "this" {
  name                     = var.name
  user_pool_tier           = "ESSENTIALS"
  username_attributes      = ["email"]
  auto_verified_attributes = ["email"]
  mfa_configuration        = "OPTIONAL"
  software_token_mfa_configuration {
    enabled = true
  }
  # Every user may run tests, so nobody may sign up.
  admin_create_user_config {
    allow_admin_create_user_only = true
  }
  password_policy {
    minimum_length                   = 14
    temporary_password_validity_days = 7
  }
}

resource "aws_cognito_user_pool_domain" "this" {
  user_pool_id = aws_cognito_user_pool.this.id
  domain       = "${var.name}-${local.account}"
  # The older pages don't take the "resource" parameter that the server sends.
  managed_login_version = 2
}

resource "aws_cognito_resource_server" "this" {
  user_pool_id = aws_cognito_user_pool.this.id
  name         = var.name
  identifier   = "${local.url}/mcp"
  scope {
    scope_name        = "read"
    scope_description = "See results and suites"
  }
  scope {
    scope_name        = "run"
    scope_description = "Run tests and change suites"
  }
}

locals {
  scopes = { for name in ["read", "run"] : name => "${aws_cognito_resource_server.this.identifier}/${name}" }
}

# It uses PKCE, and so has no secret to hand to the pod.
resource "aws_cognito_user_pool_client" "view" {
  user_pool_id                         = aws_cognito_user_pool.this.id
  name                                 = "view"
  allowed_oauth_flows_user_pool_client = true
  allowed_oauth_flows                  = ["code"]
  allowed_oauth_scopes                 = concat(["openid"], values(local.scopes))
  callback_urls                        = ["${local.url}/sign-in/callback"]
  supported_identity_providers         = ["COGNITO"]
  prevent_user_existence_errors        = "ENABLED"
}

resource "aws_cognito_managed_login_branding" "view" {
  user_pool_id                = aws_cognito_user_pool.this.id
  client_id                   = aws_cognito_user_pool_client.view.id
  use_cognito_provided_values = true
}

# For CI and MCP clients.
resource "aws_cognito_user_pool_client" "programs" {
  user_pool_id                         = aws_cognito_user_pool.this.id
  name                                 = "programs"
  generate_secret                      = true
  allowed_oauth_flows_user_pool_client = true
  allowed_oauth_flows                  = ["client_credentials"]
  allowed_oauth_scopes                 = values(local.scopes)
}
