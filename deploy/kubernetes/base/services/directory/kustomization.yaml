resources: [../../template]
nameSuffix: -directory
labels:
  - pairs: {app.kubernetes.io/component: directory}
    includeSelectors: true
