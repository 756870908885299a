# The web view, and MCP at /mcp. Its token, allowed origins and other settings come from the Secret "plainproof".
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: plainproof-data
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: { storage: 20Gi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: plainproof
spec:
  # A run's open questions live in the process that owns it. Scale out with workers, not replicas.
  replicas: 1
  strategy: { type: Recreate }
  selector:
    matchLabels: { app: plainproof }
  template:
    metadata:
      labels: { app: plainproof }
    spec:
      automountServiceAccountToken: false
      # Kubernetes would otherwise set PLAINPROOF_PORT to the Service's address.
      enableServiceLinks: false
      securityContext: { runAsNonRoot: true, fsGroup: 1000, seccompProfile: { type: RuntimeDefault } }
      containers:
        - name: server
          image: plainproof:0.1.0
          args: [serve, --host, 0.0.0.0, --port, "7357"]
          envFrom:
            - secretRef: { name: plainproof }
          ports:
            - { name: http, containerPort: 7357 }
          readinessProbe:
            tcpSocket: { port: http }
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
          resources:
            requests: { cpu: "1", memory: 1Gi }
            limits: { memory: 3Gi }
          volumeMounts:
            - { name: data, mountPath: /data, subPath: data }
            - { name: data, mountPath: /workspace, subPath: workspace }
      volumes:
        - { name: data, persistentVolumeClaim: { claimName: plainproof-data } }
---
apiVersion: v1
kind: Service
metadata:
  name: plainproof
spec:
  selector: { app: plainproof }
  ports:
    - { name: http, port: 7357, targetPort: http }
