# Two subtasks share the partitions of one table. Its column holds both values exactly.
source:
  type: kafka
  properties.bootstrap.servers: ${kafka.bootstrap.servers}
  topic: measures
  scan.startup.mode: earliest-offset
  value.format: json
  scan.distributed-tables: true

sink:
  type: kafka
  properties.bootstrap.servers: ${kafka.bootstrap.servers}
  topic: exact-measures

pipeline:
  name: distributed-tables
  parallelism: 2
