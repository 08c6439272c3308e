# What every pod of the hub has, the import's too. As a patch, its kind and name mean nothing.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      automountServiceAccountToken: false
      # Service links would add variables such as INTENTHUB_LEDGER_PORT among the hub's own.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: hub
          image: intenthub:dev
          envFrom:
            - configMapRef: {name: intenthub}
            - secretRef: {name: intenthub-cluster}
          env:
            # Nine tenths of the limit: the rest is for memory that Go does not manage.
            - {name: GOMEMLIMIT, value: 460MiB}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {memory: 512Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
      volumes:
        - name: data
          emptyDir: {sizeLimit: 256Mi}
