# Records are chosen by a header and by their partition, which is a column like any other.
source:
  type: kafka
  properties.bootstrap.servers: ${kafka.bootstrap.servers}
  topic: visits
  scan.startup.mode: earliest-offset
  value.format: json
  metadata.list: partition,offset,timestamp
  scan.header-filter: env:prod

transform:
  - source-table: visits
    projection: \*
    filter: "`partition` = 1"

sink:
  type: kafka
  properties.bootstrap.servers: ${kafka.bootstrap.servers}
  topic: chosen-visits

pipeline:
  name: metadata-filter
