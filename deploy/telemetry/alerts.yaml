# "page" means that customers cannot book. "ticket" can wait for working hours.
groups:
  - name: intenthub
    rules:
      - alert: IntentHubServiceDown
        expr: max by (service) (up{job="intenthub", service!="waiting"}) == 0
        for: 2m
        labels: {severity: page}
        annotations:
          summary: No replica of {{ $labels.service }} answers.
      # A service with no pod has no `up` at all. If nothing is scraped, only the next alert fires.
      - alert: IntentHubServiceMissing
        expr: |
          (
            absent(up{job="intenthub", service="gateway"})
            or absent(up{job="intenthub", service="intent"})
            or absent(up{job="intenthub", service="broker"})
            or absent(up{job="intenthub", service="ledger"})
            or absent(up{job="intenthub", service="limiter"})
            or absent(up{job="intenthub", service="session"})
            or absent(up{job="intenthub", service="directory"})
            or absent(up{job="intenthub", service="desk"})
          ) and on () up{job="intenthub", service!=""}
        for: 2m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.service }} has no running pod."
      # Customers can book without it. A hub that has not run it for a day does not miss it.
      - alert: IntentHubWaitingDown
        expr: |
          max by (service) (present_over_time(up{job="intenthub", service="waiting"}[1d]))
          unless max by (service) (up{job="intenthub", service="waiting"}) == 1
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: No replica of waiting answers, so freed times are offered to nobody.
      - alert: IntentHubNotScraped
        expr: absent(up{job="intenthub"})
        for: 5m
        labels: {severity: page}
        annotations:
          summary: Prometheus finds no process of the hub.
      - alert: IntentHubCallsFailing
        expr: |
          sum by (method) (rate(intenthub_rpc_duration_seconds_count{result=~"internal|unavailable"}[5m]))
            / sum by (method) (rate(intenthub_rpc_duration_seconds_count[5m])) > 0.05
        for: 10m
        labels: {severity: page}
        annotations:
          summary: "{{ $value | humanizePercentage }} of the calls to {{ $labels.method }} fail."
          description: Check PostgreSQL and Redis, and then that service's log.
      # A service that is down counts no calls, so this one watches from the gateway.
      - alert: IntentHubRefusingCustomers
        expr: sum(rate(intenthub_refusals_total{reason=~"internal|unavailable"}[5m])) > 0.1
        for: 5m
        labels: {severity: page}
        annotations:
          summary: The gateway answers 500 or 503 {{ $value | humanize }} times a second.
      - alert: IntentHubOverloaded
        expr: sum(rate(intenthub_shed_total[5m])) > 0
        for: 10m
        labels: {severity: page}
        annotations:
          summary: The gateway keeps refusing calls for overload.
          description: Add replicas of the service that uses the most CPU.
      # Rounds are not judged by their length: one business's slow agent sets that.
      - alert: IntentHubHoldsSlow
        expr: |
          histogram_quantile(0.5, sum by (le) (
            rate(intenthub_rpc_duration_seconds_bucket{method="intenthub.ledger.v1.LedgerService/Hold"}[10m]))) > 1
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: Half of all holds take over a second.
          description: Check PostgreSQL, and then businesses' own agents.
      - alert: IntentHubAgentsFailing
        expr: |
          sum(rate(intenthub_round_outcomes_total{status=~"timeout|error"}[15m]))
            / sum(rate(intenthub_round_outcomes_total[15m])) > 0.25
        for: 30m
        labels: {severity: ticket}
        annotations:
          summary: Over a quarter of the businesses that are asked give no answer.
          description: If it is many businesses, check that the broker can reach the internet.
      # This also covers mail that waits because no mail server is set.
      - alert: IntentHubMailStuck
        expr: max by (channel) (intenthub_outbox_age_seconds{channel=~".+-mail|reminder"}) > 900
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: A message of {{ $labels.channel }} has waited {{ $value | humanizeDuration }}.
          description: This is usually the operator's to mend. Check INTENTHUB_SMTP_URL and `intenthub outbox list`.
      # Customers still book while texts fail, but as strangers. A refused number is no fault of the gateway.
      - alert: IntentHubTextsFailing
        expr: |
          sum(increase(intenthub_texts_total{outcome="failed"}[30m]))
            / sum(increase(intenthub_texts_total{outcome=~"failed|sent"}[30m])) > 0.25
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: The SMS gateway refuses texts, or does not answer.
          description: The ledger's log has the gateway's error code. Check INTENTHUB_SMS_URL and the account's credit.
      - alert: IntentHubTextsOutOfCredit
        expr: sum(increase(intenthub_texts_total{outcome="no-credit"}[30m])) > 0
        labels: {severity: ticket}
        annotations:
          summary: The SMS account is out of credit.
          description: Top it up. Waiting texts then go out by themselves.
      - alert: IntentHubTextsOverLimit
        expr: sum(increase(intenthub_texts_total{outcome="over-limit"}[30m])) > 0
        labels: {severity: ticket}
        annotations:
          summary: Today's texts, or the half that codes may take, are used up.
          description: If the demand is real, raise INTENTHUB_SMS_DAILY.
      # Reminders are left out, since a late one waits all night.
      - alert: IntentHubTextsStuck
        expr: max(intenthub_outbox_age_seconds{channel="sms"}) > 900
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: A text has waited {{ $value | humanizeDuration }}.
          description: "`intenthub outbox list` says why."
      - alert: IntentHubBusinessUnreachable
        expr: max by (channel) (intenthub_outbox_age_seconds{channel=~"agent|webhook"}) > 6 * 3600
        labels: {severity: ticket}
        annotations:
          summary: A call to a business's {{ $labels.channel }} has waited {{ $value | humanizeDuration }}.
          description: This is usually the business's to mend. `intenthub outbox list` names it.
      - alert: IntentHubMessagesGivenUp
        expr: max by (channel) (delta(intenthub_outbox_failed[1h])) > 0
        labels: {severity: ticket}
        annotations:
          summary: The hub has given up on messages of {{ $labels.channel }}.
          description: Mend the cause, and run `intenthub outbox retry`.
      # Nine tenths of the 512Mi that the manifests allow.
      - alert: IntentHubMemoryHigh
        expr: process_resident_memory_bytes{job="intenthub"} > 460 * 1024 * 1024
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} is close to its memory limit."
          description: Raise the limit and GOMEMLIMIT together.
