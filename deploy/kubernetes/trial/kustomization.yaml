# A hub to try and throw away: its secrets are public, and its bookings end with PostgreSQL's pod.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: intenthub-trial

resources: [../base, postgres.yaml, redis.yaml]

configMapGenerator:
  - name: intenthub
    behavior: merge
    literals: ["PUBLIC_ORIGIN=http://localhost:8080"]
  - name: intenthub-catalog
    files: [catalog.yaml]

secretGenerator:
  - name: intenthub-cluster
    literals: [INTENTHUB_CLUSTER_TOKEN=only-for-a-trial-cluster]
  - name: intenthub-database
    literals: ["INTENTHUB_DATABASE_URL=postgres://intenthub:for-a-trial@postgres:5432/intenthub"]
  - name: intenthub-redis
    literals: ["INTENTHUB_REDIS_URL=redis://redis:6379"]
  - name: postgres
    literals: [POSTGRES_USER=intenthub, POSTGRES_PASSWORD=for-a-trial]

patches:
  - target: {kind: Deployment, name: intenthub-(gateway|intent|ledger|limiter|session|directory|desk|waiting)}
    patch: |
      - {op: replace, path: /spec/replicas, value: 1}
  - target: {kind: HorizontalPodAutoscaler}
    patch: |
      - {op: replace, path: /spec/minReplicas, value: 1}
  # A trial is reached with `kubectl port-forward`, and never from outside.
  - target: {kind: Ingress}
    patch: |
      {$patch: delete, apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: any}}
