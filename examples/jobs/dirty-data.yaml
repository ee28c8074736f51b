# Up to a hundred bad records are skipped, and each is logged with its cause.
source:
  type: kafka
  properties.bootstrap.servers: ${kafka.bootstrap.servers}
  topic: sensor-feed
  scan.startup.mode: earliest-offset
  value.format: json
  ingestion.ignore-errors: true
  ingestion.error-tolerance.max-count: 100

sink:
  type: kafka
  properties.bootstrap.servers: ${kafka.bootstrap.servers}
  topic: clean-feed

pipeline:
  name: dirty-data
  dirty-data.collector.type: logger
