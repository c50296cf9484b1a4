<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.cycat</groupId>
    <artifactId>cycat</artifactId>
    <version>0.4.0</version>
  </parent>
  <artifactId>cycat-import</artifactId>
  <description>Everything that fills the catalog</description>

  <properties>
    <tests.compilerLevel>1</tests.compilerLevel>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.cycat</groupId>
      <artifactId>cycat-catalog</artifactId>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-lang3</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
