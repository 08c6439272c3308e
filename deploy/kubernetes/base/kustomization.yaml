# The hub, without its stores, secrets and catalogue. docs/deploy.md says what an overlay adds.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: intenthub

resources:
  - namespace.yaml
  - services/gateway
  - services/intent
  - services/broker
  - services/ledger
  - services/limiter
  - services/session
  - services/directory
  - services/desk
  - services/waiting
  - import.yaml
  - network/calls.yaml
  - network/inbound.yaml
  - network/outbound.yaml

configMapGenerator:
  - name: intenthub
    envs: [settings.env]

patches:
  - path: pod.yaml
    target: {kind: Deployment|Job}

  # Uploads in progress, and the one photo that is being decoded, may take 500 MiB beside the market.
  - target: {kind: Deployment, name: intenthub-gateway}
    patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: any}
      spec:
        template:
          spec:
            containers:
              - name: hub
                env: [{name: GOMEMLIMIT, value: 920MiB}]
                resources:
                  limits: {memory: 1Gi}

  # A secret's keys are variables. Each goes only to the services that use it.
  - target: {kind: Deployment, name: intenthub-(ledger|directory|desk|waiting)}
    patch: |
      - {op: add, path: /spec/template/spec/containers/0/envFrom/-, value: {secretRef: {name: intenthub-database}}}
  - target: {kind: Deployment, name: intenthub-(limiter|session)}
    patch: |
      - {op: add, path: /spec/template/spec/containers/0/envFrom/-, value: {secretRef: {name: intenthub-redis}}}
  - target: {kind: Deployment, name: intenthub-(ledger|directory|desk)}
    patch: |
      - {op: add, path: /spec/template/spec/containers/0/envFrom/-, value: {secretRef: {name: intenthub-mail, optional: true}}}
  - target: {kind: Deployment, name: intenthub-ledger}
    patch: |
      - {op: add, path: /spec/template/spec/containers/0/envFrom/-, value: {secretRef: {name: intenthub-sms, optional: true}}}
  - target: {kind: Deployment, name: intenthub-(intent|broker|ledger)}
    patch: |
      - {op: add, path: /spec/template/spec/containers/0/envFrom/-, value: {secretRef: {name: intenthub-caller, optional: true}}}
