# Who may call whom, as cmd/intenthub/plan.go has it. A call needs leave at both ends:
# the first policy gives it to every caller, so each callee's own policy decides.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-peers
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: intenthub}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 9090}]
      to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: intenthub}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: from-gateway
spec:
  podSelector:
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: In, values: [intent, broker, ledger, limiter, session, directory, desk, waiting]}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 9090}]
      from:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: gateway}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ledger
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: ledger}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 9090}]
      from:
        - podSelector:
            matchExpressions:
              - {key: app.kubernetes.io/component, operator: In, values: [broker, waiting]}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: broker
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: broker}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 9090}]
      from:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: waiting}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: limiter
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: limiter}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 9090}]
      from:
        - podSelector:
            matchExpressions:
              - {key: app.kubernetes.io/component, operator: In, values: [ledger, directory, desk, waiting]}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: session
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: session}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 9090}]
      from:
        - podSelector:
            matchExpressions:
              - {key: app.kubernetes.io/component, operator: In, values: [intent, broker, ledger, waiting]}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: directory
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: directory}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 9090}]
      from:
        - podSelector:
            matchExpressions:
              - {key: app.kubernetes.io/component, operator: In, values: [intent, broker, ledger, waiting, import]}
