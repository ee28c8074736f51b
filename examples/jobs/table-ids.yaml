# One topic that holds several tables: two fields of each message name its table.
source:
  type: kafka
  properties.bootstrap.servers: ${kafka.bootstrap.servers}
  topic: mixed-events
  scan.startup.mode: earliest-offset
  value.format: json
  json.decode.parser-table-id.fields: app,kind

sink:
  type: kafka
  properties.bootstrap.servers: ${kafka.bootstrap.servers}

pipeline:
  name: table-ids
