resources: [../../template, autoscaler.yaml]
nameSuffix: -broker
labels:
  - pairs: {app.kubernetes.io/component: broker}
    includeSelectors: true
patches:
  # The autoscaler owns the count: an apply must not reset it.
  - target: {kind: Deployment}
    patch: |
      - {op: remove, path: /spec/replicas}
