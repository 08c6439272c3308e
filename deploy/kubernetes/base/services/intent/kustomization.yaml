resources: [../../template]
nameSuffix: -intent
labels:
  - pairs: {app.kubernetes.io/component: intent}
    includeSelectors: true
