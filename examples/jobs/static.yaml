# The schema is fixed once, here by the first record. A later field is left out, and named in the log.
source:
  type: kafka
  properties.bootstrap.servers: ${kafka.bootstrap.servers}
  topic: signups
  scan.startup.mode: earliest-offset
  value.format: json
  schema.inference.strategy: static
  scan.max.pre.fetch.records: 0

sink:
  type: kafka
  properties.bootstrap.servers: ${kafka.bootstrap.servers}
  topic: fixed-signups

pipeline:
  name: static
