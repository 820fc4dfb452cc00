# For promtool. In each test all is well for 30 minutes, and then it is not.
tests:
  - interval: 1m
    input_series:
      - series: outflank_site_down{job="outflank"}
        values: 0x30 1x20
    alert_rule_test:
      - { alertname: OutflankSiteDown, eval_time: 30m, exp_alerts: [] }
      - alertname: OutflankSiteDown
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: "Games are paused: a gateway, a timer or Redis is away." }
  - interval: 1m
    input_series:
      # test_monitoring.py adds a healthy series for each other part.
      - series: up{job="outflank",component="room"}
        values: 1x51
      - series: up{job="outflank",component="rules"}
        values: 1x30 0x20
      - series: up{job="outflank",component="timer"}
        values: 1x30 stale
      - series: up{job="outflank",component="room",instance="second"}
        values: 1x30 0x20
    alert_rule_test:
      - { alertname: OutflankServiceMissing, eval_time: 30m, exp_alerts: [] }
      - alertname: OutflankServiceMissing
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: critical, component: rules }
            exp_annotations: { summary: "No rules pod answers." }
          - exp_labels: { severity: critical, component: timer }
            exp_annotations: { summary: "No timer pod answers." }
  - interval: 1m
    input_series:
      - series: outflank_queue_depth{job="outflank",queue="light"}
        values: 0x30 NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN
    alert_rule_test:
      - { alertname: OutflankNatsAway, eval_time: 30m, exp_alerts: [] }
      - alertname: OutflankNatsAway
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: "The queues can't be read, so the computer does not move." }
  - interval: 1m
    input_series:
      - series: outflank_http_seconds_count{job="outflank",status="200"}
        values: 0+60x51
      - series: outflank_http_seconds_count{job="outflank",status="503"}
        values: 0+1x30 60+30x20
    alert_rule_test:
      - { alertname: OutflankRequestsFailing, eval_time: 30m, exp_alerts: [] }
      - alertname: OutflankRequestsFailing
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: "More than 5% of requests fail." }
  - interval: 1m
    input_series:
      - series: outflank_command_seconds_bucket{job="outflank",command="move",le="0.1"}
        values: 0+60x30 1800x20
      - series: outflank_command_seconds_bucket{job="outflank",command="move",le="1.0"}
        values: 0+60x51
      - series: outflank_command_seconds_bucket{job="outflank",command="move",le="+Inf"}
        values: 0+60x51
    alert_rule_test:
      - { alertname: OutflankMovesSlow, eval_time: 30m, exp_alerts: [] }
      - alertname: OutflankMovesSlow
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: "More than 1% of moves take over 250 ms." }
  - interval: 1m
    input_series:
      - series: outflank_timer_lateness_seconds_bucket{job="outflank",le="0.25"}
        values: 0+60x30 1800x20
      - series: outflank_timer_lateness_seconds_bucket{job="outflank",le="2.5"}
        values: 0+60x51
      - series: outflank_timer_lateness_seconds_bucket{job="outflank",le="+Inf"}
        values: 0+60x51
    alert_rule_test:
      - { alertname: OutflankTimersLate, eval_time: 30m, exp_alerts: [] }
      - alertname: OutflankTimersLate
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: "Deadlines are enforced over a second late." }
  - interval: 1m
    input_series:
      - series: outflank_queue_age_seconds{job="outflank",queue="light"}
        values: 1x30 5x20
      - series: outflank_queue_age_seconds{job="outflank",queue="heavy"}
        values: 5x30 20x20
      - series: outflank_queue_age_seconds{job="outflank",queue="reviews"}
        values: 600x51
      - series: outflank_queue_age_seconds{job="outflank",queue="results"}
        values: 0x30 10x20
    alert_rule_test:
      - { alertname: OutflankQueueOld, eval_time: 30m, exp_alerts: [] }
      - alertname: OutflankQueueOld
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: warning, queue: light }
            exp_annotations: { summary: "Work waits too long in the light queue." }
          - exp_labels: { severity: warning, queue: heavy }
            exp_annotations: { summary: "Work waits too long in the heavy queue." }
  - interval: 1m
    input_series:
      - series: outflank_searches_shortened_total{job="outflank"}
        values: 0+6x30 230+50x20
      - series: outflank_search_seconds_count{job="outflank",level="expert"}
        values: 0+60x51
    alert_rule_test:
      - { alertname: OutflankExpertHurried, eval_time: 30m, exp_alerts: [] }
      - alertname: OutflankExpertHurried
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: "Load shortens more than a quarter of Expert's and Master's searches." }
  - interval: 1m
    input_series:
      # A burst that the pool grows to meet, and then refusals that go on.
      - series: outflank_level_refusals_total{job="outflank"}
        values: 0x10 0+20x5 100x14 100+20x20
    alert_rule_test:
      - { alertname: OutflankLevelFull, eval_time: 17m, exp_alerts: [] }
      - { alertname: OutflankLevelFull, eval_time: 30m, exp_alerts: [] }
      - alertname: OutflankLevelFull
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: "New games against the computer are refused: the heavy pool is full."
  - interval: 1m
    input_series:
      - series: outflank_shedding{job="outflank"}
        values: 0x26 3 0x14 3 0 3 2 0 3 1 3
    alert_rule_test:
      - { alertname: OutflankSiteBusy, eval_time: 28m, exp_alerts: [] }
      - alertname: OutflankSiteBusy
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: "Moves are slow under load, so study or new games are refused." }
  - interval: 1m
    input_series:
      - series: outflank_job_fallbacks_total{job="outflank"}
        values: 0x30 1x20
    alert_rule_test:
      - { alertname: OutflankSearchesFailing, eval_time: 30m, exp_alerts: [] }
      - alertname: OutflankSearchesFailing
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: "A search kept failing, and Normal played in its place." }
  - interval: 1m
    input_series:
      - series: outflank_redis_memory_bytes{job="outflank"}
        values: 70x30 90x20
      - series: outflank_redis_max_memory_bytes{job="outflank"}
        values: 100x30 100x20
      - series: outflank_redis_memory_bytes{job="outflank",instance="unlimited"}
        values: 70x30 90x20
      - series: outflank_redis_max_memory_bytes{job="outflank",instance="unlimited"}
        values: 0x30 0x20
    alert_rule_test:
      - { alertname: OutflankRedisFilling, eval_time: 30m, exp_alerts: [] }
      - alertname: OutflankRedisFilling
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: "Redis is over 80% full. When it is full, no move can be stored." }
  - interval: 1m
    input_series:
      - series: outflank_handover_failing{job="outflank"}
        values: 0x30 1x20
      - series: outflank_handover_failing{job="outflank",instance="has not tried since"}
        values: 1x51
    alert_rule_test:
      - { alertname: OutflankArchiveStalled, eval_time: 30m, exp_alerts: [] }
      - alertname: OutflankArchiveStalled
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: "The archive takes no games, so they pile up in Redis." }
  # A backup takes longer: one succeeds after two hours, and the next never does.
  - interval: 1m
    input_series:
      - series: kube_cronjob_status_last_schedule_time{namespace="outflank",cronjob="outflank-backup"}
        values: 1x300 18000x200
      - series: kube_cronjob_status_last_successful_time{namespace="outflank",cronjob="outflank-backup"}
        values: _x120 7200x380
    alert_rule_test:
      - { alertname: OutflankBackupFailing, eval_time: 119m, exp_alerts: [] }
      - { alertname: OutflankBackupFailing, eval_time: 300m, exp_alerts: [] }
      - alertname: OutflankBackupFailing
        eval_time: 500m
        exp_alerts: &backup-failing
          - exp_labels: { severity: warning }
            exp_annotations: { summary: "The last scheduled backup has not succeeded." }
  # None has ever succeeded.
  - interval: 1m
    input_series:
      - series: kube_cronjob_status_last_schedule_time{namespace="outflank",cronjob="outflank-backup"}
        values: 1x200
    alert_rule_test:
      - { alertname: OutflankBackupFailing, eval_time: 200m, exp_alerts: *backup-failing }
