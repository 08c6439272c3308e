resources: [../../template]
nameSuffix: -limiter
labels:
  - pairs: {app.kubernetes.io/component: limiter}
    includeSelectors: true
