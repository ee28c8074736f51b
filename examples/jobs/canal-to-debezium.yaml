# Canal's messages become Debezium's, one topic for each table, exactly once.
source:
  type: kafka
  properties.bootstrap.servers: ${kafka.bootstrap.servers}
  topic: canal-binlog
  scan.startup.mode: earliest-offset
  value.format: canal-json

sink:
  type: kafka
  properties.bootstrap.servers: ${kafka.bootstrap.servers}
  value.format: debezium-json
  sink.delivery-guarantee: exactly-once

pipeline:
  name: canal-to-debezium
  parallelism: 2
