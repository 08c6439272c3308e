apiVersion: v1
kind: Service
metadata:
  name: intenthub
spec:
  # Headless: a gRPC client finds every replica in DNS, and spreads its calls over them.
  clusterIP: None
  ports:
    - {name: grpc, port: 9090, targetPort: grpc}
