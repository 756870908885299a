variable "region" {
  type = string
}

variable "app_origins" {
  description = "The only origins that tests may open, such as https://staging.example.com."
  type        = list(string)
  validation {
    condition     = length(var.app_origins) > 0 && alltrue([for origin in var.app_origins : can(regex("^https?://[^/,]+/?$", origin))])
    error_message = "Give one or more origins with no path, such as https://staging.example.com."
  }
}

variable "name" {
  description = "Names the cluster, and begins the name of everything else."
  type        = string
  default     = "plainproof"
  validation {
    condition     = can(regex("^[a-z][a-z0-9-]{0,22}[a-z0-9]$", var.name)) && !can(regex("aws|amazon|cognito", var.name))
    error_message = "Give 2 to 24 small letters, digits and hyphens. Cognito refuses the words aws, amazon and cognito."
  }
}

variable "workers" {
  description = "Worker pods. Each runs four tests at once."
  type        = number
  default     = 2
  validation {
    condition     = var.workers >= 1 && floor(var.workers) == var.workers
    error_message = "Give a whole number, 1 or more."
  }
}

variable "bedrock_model" {
  description = "The one Bedrock model or inference profile that the server may call."
  type        = string
  default     = null
}

variable "secret_arn" {
  description = "A Secrets Manager secret of yours, whose keys are the NAMEs of {{secret.NAME}}."
  type        = string
  default     = null
}

variable "event_bus_arn" {
  description = "An EventBridge bus of yours, which gets an event when a run ends."
  type        = string
  default     = null
}

variable "keep_days" {
  description = "How long runs and their evidence are kept."
  type        = number
  default     = 90
}

variable "admin_cidrs" {
  description = "From where the Kubernetes API, which also needs IAM, can be reached. Include the machine that deploys."
  type        = list(string)
  default     = ["0.0.0.0/0"]
}

variable "vpc_cidr" {
  type    = string
  default = "10.42.0.0/16"
}
