# One service of the hub. Each folder of ../services gives a copy its name and component label.
resources: [deployment.yaml, service.yaml, disruption.yaml]
labels:
  - pairs: {app.kubernetes.io/name: intenthub}
    includeSelectors: true
