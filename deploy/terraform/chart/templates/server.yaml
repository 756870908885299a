{{- $urls := list }}
{{- range until (int .Values.workers) }}
{{- $urls = append $urls (printf "http://worker-%d.worker:8080" .) }}
{{- end }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: server
  annotations:
    eks.amazonaws.com/role-arn: {{ .Values.role | quote }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: server
spec:
  # Open questions and sign-ins live in one process. Scale out with workers.
  replicas: 1
  strategy: { type: Recreate }
  selector:
    matchLabels: { app: server }
  template:
    metadata:
      labels: { app: server }
    spec:
      serviceAccountName: server
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      # With fsGroup, a user who is not root can read the role's token.
      securityContext: { runAsNonRoot: true, fsGroup: 1000 }
      containers:
        - name: server
          image: {{ required "Set image" .Values.image | quote }}
          args: [serve, --host, 0.0.0.0, --port, "{{ .Values.port }}"]
          envFrom:
            - secretRef: { name: worker-token }
          env:
            - { name: AWS_REGION, value: {{ .Values.region | quote }} }
            - { name: PLAINPROOF_RUNTIME, value: worker }
            - { name: PLAINPROOF_WORKER_URLS, value: {{ join "," $urls | quote }} }
            - { name: PLAINPROOF_PARALLEL, value: "{{ mul .Values.workers 4 }}" }
            {{- range $name, $value := .Values.settings }}
            - { name: {{ $name }}, value: {{ $value | quote }} }
            {{- end }}
          ports:
            - { name: http, containerPort: {{ .Values.port }} }
          readinessProbe:
            tcpSocket: { port: http }
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
          resources:
            limits: { cpu: "1", memory: 2816Mi }
          volumeMounts:
            - { name: disk, mountPath: /data, subPath: data }
            - { name: disk, mountPath: /workspace, subPath: workspace }
      volumes:
        - { name: disk, persistentVolumeClaim: { claimName: disk } }
---
apiVersion: v1
kind: Service
metadata:
  name: server
spec:
  selector: { app: server }
  ports:
    - { name: http, port: {{ .Values.port }}, targetPort: http }
---
apiVersion: elbv2.k8s.aws/v1beta1
kind: TargetGroupBinding
metadata:
  name: server
spec:
  serviceRef: { name: server, port: http }
  targetType: ip
  targetGroupARN: {{ .Values.targetGroup | quote }}
