{{- $earlier := lookup "v1" "Secret" .Release.Namespace "worker-token" }}
apiVersion: v1
kind: Secret
metadata:
  name: worker-token
data:
  PLAINPROOF_WORKER_TOKEN: {{ dig "data" "PLAINPROOF_WORKER_TOKEN" (randAlphaNum 40 | b64enc) $earlier | quote }}
---
# Each worker has a name of its own, since the answer to a question must reach the one that asked.
apiVersion: v1
kind: Service
metadata:
  name: worker
spec:
  clusterIP: None
  # A worker that is stopping still takes answers.
  publishNotReadyAddresses: true
  selector: { app: worker }
  ports:
    - { name: http, port: 8080 }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: worker
spec:
  serviceName: worker
  replicas: {{ .Values.workers }}
  podManagementPolicy: Parallel
  selector:
    matchLabels: { app: worker }
  template:
    metadata:
      labels: { app: worker }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # A worker that is told to stop first finishes the tests in hand.
      terminationGracePeriodSeconds: 120
      securityContext: { runAsNonRoot: true }
      containers:
        - name: worker
          image: {{ .Values.image | quote }}
          args: [worker, --host, 0.0.0.0, --port, "8080", --parallel, "4"]
          envFrom:
            - secretRef: { name: worker-token }
          ports:
            - { name: http, containerPort: 8080 }
          readinessProbe:
            httpGet: { path: /ping, port: http }
            timeoutSeconds: 5
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
          resources:
            limits: { cpu: "2", memory: 3840Mi }
