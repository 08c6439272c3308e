# It names no class, so the cluster's default controller serves it.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: intenthub
  annotations:
    # /api/bids/stream sends each bid as it arrives. A buffer would keep them until the round ends.
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.org/proxy-buffering: "false"
    # An owner's form with files may have 24 MiB, and nginx stops at 1 MiB by default.
    nginx.ingress.kubernetes.io/proxy-body-size: 24m
    nginx.org/client-max-body-size: 24m
    # The paths of booking pages and owners' links are credentials, so they must stay out of logs and traces.
    # Any controller but Traefik and the retired ingress-nginx needs that set in its own configuration.
    traefik.ingress.kubernetes.io/router.observability.accesslogs: "false"
    traefik.ingress.kubernetes.io/router.observability.tracing: "false"
    nginx.ingress.kubernetes.io/enable-access-log: "false"
spec:
  tls:
    - hosts: [hub.example.com]
      secretName: intenthub-public-tls
  rules:
    - host: hub.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: intenthub
                port: {name: http}
