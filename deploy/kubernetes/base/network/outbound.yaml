apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-dns
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: intenthub}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
      to:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: kube-system}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-collector
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: intenthub}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 4317}, {port: 4318}]
      to:
        - namespaceSelector:
            matchLabels: {intenthub/telemetry: "true"}
---
# The stores and the mail server may be anywhere, so only their ports are named.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-postgres
spec:
  podSelector:
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: In, values: [ledger, directory, desk, waiting]}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 5432}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-redis
spec:
  podSelector:
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: In, values: [limiter, session]}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 6379}, {port: 26379}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-mail
spec:
  podSelector:
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: In, values: [ledger, directory, desk]}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 465}, {port: 587}]
---
# Businesses' agents, webhooks and calendars, and the ledger's SMS gateway, at public addresses.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-businesses
spec:
  podSelector:
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: In, values: [broker, ledger]}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 443}]
      to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
        - ipBlock: {cidr: "2000::/3"}
