# As a patch, its kind and name mean nothing.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      containers:
        - name: hub
          env:
            - {name: INTENTHUB_TLS_CERT, value: /tls/tls.crt}
            - {name: INTENTHUB_TLS_KEY, value: /tls/tls.key}
            - {name: INTENTHUB_TLS_CA, value: /tls/ca.crt}
          volumeMounts:
            - {name: tls, mountPath: /tls, readOnly: true}
      volumes:
        - name: tls
          secret: {secretName: intenthub-peer-tls, defaultMode: 0440}
