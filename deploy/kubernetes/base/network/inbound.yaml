# Whatever no other policy allows is dropped, in both directions.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: default-deny
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
---
# Only the ingress controller reaches the gateway, which believes its X-Forwarded-For.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: from-ingress
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: gateway}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 8080}]
      from:
        - namespaceSelector:
            matchLabels: {intenthub/ingress: "true"}
---
# Programs that book with the caller token.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: from-callers
spec:
  podSelector:
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: In, values: [intent, broker, ledger]}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 9090}]
      from:
        - namespaceSelector:
            matchLabels: {intenthub/caller: "true"}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: from-scrapers
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: intenthub}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 9464}]
      from:
        - namespaceSelector:
            matchLabels: {intenthub/telemetry: "true"}
