# Scrapes the hub's pods. The rules and the dashboard rely on the labels job and service.
rule_files: [alerts.yaml]

scrape_configs:
  - job_name: intenthub
    scrape_interval: 15s
    kubernetes_sd_configs:
      - role: pod
        namespaces:
          names: [intenthub]
    relabel_configs:
      - {action: keep, source_labels: [__meta_kubernetes_pod_container_port_name], regex: ops}
      - {source_labels: [__meta_kubernetes_pod_label_app_kubernetes_io_component], target_label: service}
      - {source_labels: [__meta_kubernetes_pod_name], target_label: instance}
