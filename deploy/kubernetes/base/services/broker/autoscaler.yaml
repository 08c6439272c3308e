# The broker alone does work for every business in every round, and it keeps no state.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: intenthub
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: intenthub}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: AverageValue, averageValue: 500m}
