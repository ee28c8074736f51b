# The key's fields become columns too. Prefixes keep the two called id apart.
source:
  type: kafka
  properties.bootstrap.servers: ${kafka.bootstrap.servers}
  topic: readings
  scan.startup.mode: earliest-offset
  key.format: json
  key.fields-prefix: key_
  value.format: json
  value.fields-prefix: value_

sink:
  type: kafka
  properties.bootstrap.servers: ${kafka.bootstrap.servers}
  topic: readings-with-keys

pipeline:
  name: key-prefixes
