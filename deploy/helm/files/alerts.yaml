# Prometheus rules. The chart puts the release's own names in place of "outflank".
# docs/operating.md says what to do about each.
groups:
  - name: outflank
    rules:
      - alert: OutflankSiteDown
        expr: |-
          max(outflank_site_down{job="outflank"}) == 1
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "Games are paused: a gateway, a timer or Redis is away."
      - alert: OutflankServiceMissing
        # `make parts` writes this list.
        expr: |-
          label_replace(absent(up{job="outflank", component="gateway"} == 1), "component", "gateway", "", "")
          or label_replace(absent(up{job="outflank", component="room"} == 1), "component", "room", "", "")
          or label_replace(absent(up{job="outflank", component="rules"} == 1), "component", "rules", "", "")
          or label_replace(absent(up{job="outflank", component="timer"} == 1), "component", "timer", "", "")
          or label_replace(absent(up{job="outflank", component="profile"} == 1), "component", "profile", "", "")
          or label_replace(absent(up{job="outflank", component="archive"} == 1), "component", "archive", "", "")
          or label_replace(absent(up{job="outflank", component="tournament"} == 1), "component", "tournament", "", "")
          or label_replace(absent(up{job="outflank", component="ai-light"} == 1), "component", "ai-light", "", "")
          or label_replace(absent(up{job="outflank", component="ai-heavy"} == 1), "component", "ai-heavy", "", "")
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: "No {{ $labels.component }} pod answers."
      - alert: OutflankNatsAway
        # The depth is then NaN, the only value that differs from itself.
        expr: |-
          count(outflank_queue_depth{job="outflank"} != outflank_queue_depth{job="outflank"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "The queues can't be read, so the computer does not move."
      - alert: OutflankRequestsFailing
        expr: |-
          sum(rate(outflank_http_seconds_count{job="outflank", status=~"5.."}[5m]))
          / sum(rate(outflank_http_seconds_count{job="outflank"}[5m])) > 0.05
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "More than 5% of requests fail."
      - alert: OutflankMovesSlow
        expr: |-
          histogram_quantile(0.99, sum by (le) (rate(outflank_command_seconds_bucket{job="outflank", command="move"}[5m]))) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "More than 1% of moves take over 250 ms."
      - alert: OutflankTimersLate
        expr: |-
          histogram_quantile(0.99, sum by (le) (rate(outflank_timer_lateness_seconds_bucket{job="outflank"}[5m]))) > 1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Deadlines are enforced over a second late."
      - alert: OutflankQueueOld
        expr: |-
          max by (queue) (outflank_queue_age_seconds{job="outflank", queue="light"}) > 3
          or max by (queue) (outflank_queue_age_seconds{job="outflank", queue=~"heavy|results2?"}) > 15
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Work waits too long in the {{ $labels.queue }} queue."
      - alert: OutflankExpertHurried
        expr: |-
          sum(rate(outflank_searches_shortened_total{job="outflank"}[5m]))
          / sum(rate(outflank_search_seconds_count{job="outflank", level=~"expert|master"}[5m])) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "Load shortens more than a quarter of Expert's and Master's searches."
      - alert: OutflankLevelFull
        expr: |-
          sum(rate(outflank_level_refusals_total{job="outflank"}[2m])) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "New games against the computer are refused: the heavy pool is full."
      - alert: OutflankSiteBusy
        # A site at its limit opens and closes by turns.
        expr: |-
          max(max_over_time(outflank_shedding{job="outflank"}[2m])) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Moves are slow under load, so study or new games are refused."
      - alert: OutflankSearchesFailing
        expr: |-
          sum(increase(outflank_job_fallbacks_total{job="outflank"}[30m])) > 0
        labels: { severity: warning }
        annotations:
          summary: "A search kept failing, and Normal played in its place."
      - alert: OutflankRedisFilling
        expr: |-
          max(outflank_redis_memory_bytes{job="outflank"}
          / (outflank_redis_max_memory_bytes{job="outflank"} > 0)) > 0.8
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "Redis is over 80% full. When it is full, no move can be stored."
      - alert: OutflankArchiveStalled
        # A replica knows only of its own last try, so one success clears this.
        expr: |-
          min(outflank_handover_failing{job="outflank"}) == 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "The archive takes no games, so they pile up in Redis."
  # These series come from kube-state-metrics.
  - name: outflank-backups
    rules:
      - alert: OutflankBackupFailing
        expr: |-
          max(kube_cronjob_status_last_schedule_time{namespace="outflank", cronjob="outflank-backup"})
          > (max(kube_cronjob_status_last_successful_time{namespace="outflank", cronjob="outflank-backup"}) or vector(0))
        for: 3h
        labels: { severity: warning }
        annotations:
          summary: "The last scheduled backup has not succeeded."
