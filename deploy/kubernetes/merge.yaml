# Merges the reports that shards.yaml left. It fails if a test failed or a shard is missing.
apiVersion: batch/v1
kind: Job
metadata:
  name: plainproof-merge
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext: { runAsNonRoot: true, fsGroup: 1000, seccompProfile: { type: RuntimeDefault } }
      containers:
        - name: merge
          image: plainproof:0.1.0
          args: [results, merge, /reports/shards, --out, /reports/merged]
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
          volumeMounts:
            - { name: reports, mountPath: /reports }
      volumes:
        - { name: reports, persistentVolumeClaim: { claimName: plainproof-reports } }
