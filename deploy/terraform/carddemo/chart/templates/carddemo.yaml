apiVersion: apps/v1
kind: Deployment
metadata:
  name: carddemo
spec:
  selector:
    matchLabels: { app: carddemo }
  template:
    metadata:
      labels: { app: carddemo }
    spec:
      automountServiceAccountToken: false
      securityContext: { runAsNonRoot: true }
      containers:
        - name: carddemo
          image: {{ required "Set image" .Values.image | quote }}
          command: [tini, --, node, /app/carddemo/dist/main.js, --host, 0.0.0.0, --port, "8020"]
          readinessProbe:
            tcpSocket: { port: 8020 }
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
          resources:
            limits: { cpu: 500m, memory: 768Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: carddemo
spec:
  selector: { app: carddemo }
  ports:
    - { name: http, port: 8020 }
