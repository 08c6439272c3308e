resources: [../../template]
nameSuffix: -session
labels:
  - pairs: {app.kubernetes.io/component: session}
    includeSelectors: true
