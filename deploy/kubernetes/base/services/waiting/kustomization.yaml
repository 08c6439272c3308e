resources: [../../template]
nameSuffix: -waiting
labels:
  - pairs: {app.kubernetes.io/component: waiting}
    includeSelectors: true
