# Fargate looks for its log settings under these names.
apiVersion: v1
kind: Namespace
metadata:
  name: aws-observability
  labels: { aws-observability: enabled }
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: aws-logging
  namespace: aws-observability
data:
  output.conf: |
    [OUTPUT]
        Name cloudwatch_logs
        Match *
        region {{ .Values.region }}
        log_group_name {{ .Values.logGroup }}
        log_stream_prefix pod-
