# Mutual TLS between the services, from the secret intenthub-peer-tls: tls.crt, tls.key and ca.crt.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

patches:
  - path: pod.yaml
    target: {kind: Deployment|Job, labelSelector: app.kubernetes.io/name=intenthub}
