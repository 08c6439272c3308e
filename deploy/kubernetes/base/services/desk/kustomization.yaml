resources: [../../template]
nameSuffix: -desk
labels:
  - pairs: {app.kubernetes.io/component: desk}
    includeSelectors: true
