# A change log becomes a topic fit for compaction: the row as the value, and a tombstone for a delete.
source:
  type: kafka
  properties.bootstrap.servers: ${kafka.bootstrap.servers}
  topic: stock-changes
  scan.startup.mode: earliest-offset
  value.format: debezium-json

sink:
  type: upsert-kafka
  properties.bootstrap.servers: ${kafka.bootstrap.servers}
  topic: stock

pipeline:
  name: upsert
