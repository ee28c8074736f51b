# DDL gives a table its first schema and its key. It still widens: the second row brings a new column.
source:
  type: kafka
  properties.bootstrap.servers: ${kafka.bootstrap.servers}
  topic: invoices
  scan.startup.mode: earliest-offset
  value.format: json
  scan.value.initial-schemas.ddls: |
    CREATE TABLE invoices (
      id INT,
      total DECIMAL(10, 2),
      PRIMARY KEY (id) NOT ENFORCED
    );

sink:
  type: kafka
  properties.bootstrap.servers: ${kafka.bootstrap.servers}
  topic: typed-invoices

pipeline:
  name: ddl
