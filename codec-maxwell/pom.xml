<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.cdccodec</groupId>
    <artifactId>cdc-codec-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>codec-maxwell</artifactId>
  <description>Maxwell's JSON message.</description>

  <dependencies>
    <dependency>
      <groupId>dev.cdccodec</groupId>
      <artifactId>codec-json</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
