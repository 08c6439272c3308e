# Run with `promtool test rules alerts_test.yaml`.
rule_files: [alerts.yaml]
tests:
  - name: A service that loses its last pod pages
    interval: 1m
    input_series:
      - {series: 'up{job="intenthub", service="ledger"}', values: 1x4 stale}
      - {series: 'up{job="intenthub", service="gateway"}', values: 1x10}
      - {series: 'up{job="intenthub", service="intent"}', values: 1x10}
      - {series: 'up{job="intenthub", service="broker"}', values: 1x10}
      - {series: 'up{job="intenthub", service="limiter"}', values: 1x10}
      - {series: 'up{job="intenthub", service="session"}', values: 1x10}
      - {series: 'up{job="intenthub", service="directory"}', values: 1x10}
      - {series: 'up{job="intenthub", service="desk"}', values: 1x10}
    alert_rule_test:
      - {eval_time: 4m, alertname: IntentHubServiceMissing}
      - eval_time: 8m
        alertname: IntentHubServiceMissing
        exp_alerts:
          - exp_labels: {severity: page, job: intenthub, service: ledger}
            exp_annotations: {summary: ledger has no running pod.}

  - name: The optional waiting service is a ticket, whether it is down or gone
    interval: 1m
    input_series:
      - {series: 'up{job="intenthub", service="waiting"}', values: 1x2 0x9 stale}
    alert_rule_test:
      - {eval_time: 2m, alertname: IntentHubWaitingDown}
      - {eval_time: 10m, alertname: IntentHubServiceDown}
      - eval_time: 10m
        alertname: IntentHubWaitingDown
        exp_alerts: &waiting-down
          - exp_labels: {severity: ticket, service: waiting}
            exp_annotations: {summary: "No replica of waiting answers, so freed times are offered to nobody."}
      - {eval_time: 20m, alertname: IntentHubWaitingDown, exp_alerts: *waiting-down}

  - name: A hub that is not scraped pages once
    interval: 1m
    alert_rule_test:
      - {eval_time: 8m, alertname: IntentHubServiceMissing}
      - eval_time: 8m
        alertname: IntentHubNotScraped
        exp_alerts:
          - exp_labels: {severity: page, job: intenthub}
            exp_annotations: {summary: Prometheus finds no process of the hub.}

  - name: Mail that waits raises a ticket
    interval: 1m
    input_series:
      - {series: 'intenthub_outbox_age_seconds{channel="customer-mail"}', values: 0+60x30}
      - {series: 'intenthub_outbox_age_seconds{channel="business-mail"}', values: 0x30}
      - {series: 'intenthub_outbox_age_seconds{channel="webhook"}', values: 0+60x30}
    alert_rule_test:
      - {eval_time: 15m, alertname: IntentHubMailStuck}
      - eval_time: 25m
        alertname: IntentHubMailStuck
        exp_alerts:
          - exp_labels: {severity: ticket, channel: customer-mail}
            exp_annotations:
              summary: A message of customer-mail has waited 25m 0s.
              description: This is usually the operator's to mend. Check INTENTHUB_SMTP_URL and `intenthub outbox list`.

  - name: An SMS gateway that refuses or hangs raises tickets
    interval: 1m
    input_series:
      - {series: 'intenthub_texts_total{outcome="sent"}', values: 40x40}
      - {series: 'intenthub_texts_total{outcome="failed"}', values: 0x10 1+1x29}
      - {series: 'intenthub_outbox_age_seconds{channel="sms"}', values: 0x10 60+60x29}
    alert_rule_test:
      - {eval_time: 12m, alertname: IntentHubTextsFailing}
      - eval_time: 20m
        alertname: IntentHubTextsFailing
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: The SMS gateway refuses texts, or does not answer.
              description: The ledger's log has the gateway's error code. Check INTENTHUB_SMS_URL and the account's credit.
      - eval_time: 35m
        alertname: IntentHubTextsStuck
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: A text has waited 25m 0s.
              description: "`intenthub outbox list` says why."

  - name: Refused numbers, one failure and a reminder that waits for the morning raise nothing
    interval: 1m
    input_series:
      - {series: 'intenthub_texts_total{outcome="sent"}', values: 0+1x40}
      - {series: 'intenthub_texts_total{outcome="failed"}', values: 0x20 1x19}
      - {series: 'intenthub_texts_total{outcome="number-refused"}', values: 0+5x40}
      - {series: 'intenthub_outbox_age_seconds{channel="sms-reminder"}', values: 0+60x40}
    alert_rule_test:
      - {eval_time: 35m, alertname: IntentHubTextsFailing}
      - {eval_time: 35m, alertname: IntentHubTextsStuck}
      - {eval_time: 35m, alertname: IntentHubMailStuck}

  - name: Spent credit and a spent daily limit raise tickets at once
    interval: 1m
    input_series:
      - {series: 'intenthub_texts_total{outcome="no-credit"}', values: 0x5 1x5}
      - {series: 'intenthub_texts_total{outcome="over-limit"}', values: 0x5 1x5}
    alert_rule_test:
      - {eval_time: 4m, alertname: IntentHubTextsOutOfCredit}
      - eval_time: 7m
        alertname: IntentHubTextsOutOfCredit
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: The SMS account is out of credit.
              description: Top it up. Waiting texts then go out by themselves.
      - eval_time: 7m
        alertname: IntentHubTextsOverLimit
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: Today's texts, or the half that codes may take, are used up.
              description: If the demand is real, raise INTENTHUB_SMS_DAILY.
