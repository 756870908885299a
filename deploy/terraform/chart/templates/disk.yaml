# Kubernetes asks for a size, which EFS ignores.
apiVersion: v1
kind: PersistentVolume
metadata:
  name: plainproof
spec:
  accessModes: [ReadWriteMany]
  capacity: { storage: 1Gi }
  persistentVolumeReclaimPolicy: Retain
  storageClassName: ""
  csi: { driver: efs.csi.aws.com, volumeHandle: {{ .Values.volume | quote }} }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: disk
spec:
  accessModes: [ReadWriteMany]
  storageClassName: ""
  volumeName: plainproof
  resources:
    requests: { storage: 1Gi }
