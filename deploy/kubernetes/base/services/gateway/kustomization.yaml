resources: [../../template, ingress.yaml]
nameSuffix: -gateway
labels:
  - pairs: {app.kubernetes.io/component: gateway}
    includeSelectors: true
patches:
  - target: {kind: Deployment}
    patch: |
      - {op: replace, path: /spec/template/spec/containers/0/ports/0, value: {name: http, containerPort: 8080}}
  - target: {kind: Service}
    patch: |
      - {op: remove, path: /spec/clusterIP}
      - {op: replace, path: /spec/ports/0, value: {name: http, port: 8080, targetPort: http}}
