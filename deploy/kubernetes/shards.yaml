# Runs the suites of the ConfigMap "plainproof-suites" in three shards. Then apply merge.yaml.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: plainproof-reports
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: { storage: 5Gi }
---
apiVersion: batch/v1
kind: Job
metadata:
  name: plainproof-shards
spec:
  completionMode: Indexed
  completions: 3
  parallelism: 3
  # A shard with a failed test is not run again, and does not stop the others.
  backoffLimitPerIndex: 0
  activeDeadlineSeconds: 3600
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext: { runAsNonRoot: true, fsGroup: 1000, seccompProfile: { type: RuntimeDefault } }
      containers:
        - name: shard
          image: plainproof:0.1.0
          command: [tini, --, sh, -c]
          # Kubernetes counts from 0 and shards from 1. Keep the 3 the same as `completions`.
          args:
            - |
              shard=$(expr "$JOB_COMPLETION_INDEX" + 1)
              rm -rf "/reports/shards/$shard"
              exec plainproof run /suites/*.yaml --frozen --shard "$shard/3" --out "/reports/shards/$shard"
          envFrom:
            - secretRef: { name: plainproof }
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
          resources:
            requests: { cpu: "1", memory: 1Gi }
            limits: { memory: 2Gi }
          volumeMounts:
            - { name: suites, mountPath: /suites, readOnly: true }
            - { name: reports, mountPath: /reports }
      volumes:
        - { name: suites, configMap: { name: plainproof-suites } }
        - { name: reports, persistentVolumeClaim: { claimName: plainproof-reports } }
