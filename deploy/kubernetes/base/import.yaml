# Imports the catalogue once, for all replicas. Repeating an import changes nothing.
apiVersion: batch/v1
kind: Job
metadata:
  name: intenthub-import
  labels: &labels
    app.kubernetes.io/name: intenthub
    app.kubernetes.io/component: import
spec:
  # It fails until the directory is ready. The retries span about ten minutes.
  backoffLimit: 6
  ttlSecondsAfterFinished: 3600
  template:
    metadata:
      labels: *labels
    spec:
      restartPolicy: Never
      containers:
        - name: hub
          args: [import, /catalog/catalog.yaml]
          volumeMounts:
            - {name: catalog, mountPath: /catalog, readOnly: true}
      volumes:
        - name: catalog
          configMap: {name: intenthub-catalog}
