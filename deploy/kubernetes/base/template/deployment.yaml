# ../pod.yaml adds the image, settings, limits and security.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: intenthub
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9464"
    spec:
      # The sleep below, the hub's own 15 seconds, and time to send the last spans.
      terminationGracePeriodSeconds: 40
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: intenthub}
      containers:
        - name: hub
          args: [serve, $(SERVICE)]
          env:
            - name: SERVICE
              valueFrom:
                fieldRef: {fieldPath: "metadata.labels['app.kubernetes.io/component']"}
          ports:
            - {name: grpc, containerPort: 9090}
            - {name: ops, containerPort: 9464}
          # Five minutes to migrate the database and load the market.
          startupProbe:
            httpGet: {path: /readyz, port: ops}
            periodSeconds: 2
            failureThreshold: 150
          readinessProbe:
            httpGet: {path: /readyz, port: ops}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /healthz, port: ops}
            periodSeconds: 10
            timeoutSeconds: 5
          lifecycle:
            # The pod goes on serving until its clients have looked its name up again.
            preStop:
              sleep: {seconds: 20}
