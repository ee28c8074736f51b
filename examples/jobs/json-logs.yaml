# JSON logs: nested objects become columns, a transform keeps the errors, and a route names the table.
source:
  type: kafka
  properties.bootstrap.servers: ${kafka.bootstrap.servers}
  topic: app-logs
  scan.startup.mode: earliest-offset
  value.format: json
  json.infer-schema.flatten-nested-columns.enable: true

transform:
  - source-table: app-logs
    projection: \*, UPPER(level) AS severity
    filter: level = 'error'

route:
  - source-table: app-logs
    sink-table: ops.errors

sink:
  type: kafka
  properties.bootstrap.servers: ${kafka.bootstrap.servers}

pipeline:
  name: json-logs
