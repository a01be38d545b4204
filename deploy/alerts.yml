# Prometheus rules for a scrape job named "orguard". They tell the engineer that the alarm is not working;
# the alarms themselves go by chime, MQTT and webhook.
groups:
  - name: orguard
    rules:
      - alert: OrguardDown
        expr: up{job="orguard"} == 0 or absent(up{job="orguard"})
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "orguard on {{ $labels.instance }} does not answer, so its rooms may not be watched"

      - alert: OrguardBlind
        expr: orguard_blind == 1 and orguard_armed == 1
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.room }} is armed, and cannot be seen"

      - alert: OrguardCameraDown
        expr: orguard_camera_fault == 1 and ignoring(camera) (orguard_armed == 1 and orguard_blind == 0)
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.room }} is watched without its camera {{ $labels.camera }}"

      - alert: OrguardFlapping
        expr: increase(orguard_events_total{event="fault"}[30m]) > 5
        labels: {severity: warning}
        annotations:
          summary: "A camera of {{ $labels.room }} keeps failing"

      - alert: OrguardSlow
        expr: rate(orguard_camera_frames_analysed_total[2m]) < 4.5 and orguard_camera_fault == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.camera }} is analysed at under 5 fps, so its alarms come late"

      - alert: OrguardOutputFailing
        expr: orguard_output_up == 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "The {{ $labels.output }} output on {{ $labels.instance }} is failing"

      - alert: OrguardRestarting
        expr: changes(process_start_time_seconds{job="orguard"}[30m]) > 3
        labels: {severity: warning}
        annotations:
          summary: "orguard on {{ $labels.instance }} keeps restarting"
