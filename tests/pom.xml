<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.cycat</groupId>
    <artifactId>cycat</artifactId>
    <version>0.4.0</version>
  </parent>
  <artifactId>cycat-tests</artifactId>
  <description>What crosses modules: end to end, browser, peers, architecture, benchmarks</description>

  <dependencies>
    <dependency>
      <groupId>org.cycat</groupId>
      <artifactId>cycat-server</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <!-- Version 3 is for Jackson 3. -->
      <version>2.0.8</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-support</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The slow tests share one catalog and its server. -->
          <forkCount>1</forkCount>
          <environmentVariables>
            <CYCAT_JAVA_OPTIONS>-XX:TieredStopAtLevel=1</CYCAT_JAVA_OPTIONS>
          </environmentVariables>
          <systemPropertyVariables>
            <cycat.distribution>cycat-${project.version}-${native.platform}</cycat.distribution>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <id>default-test</id>
            <configuration>
              <!-- The small catalog is quick enough to build twice, and these tests end before the optimizing compiler pays. -->
              <forkCount>2</forkCount>
              <argLine>${tests.jvmOptions} -XX:TieredStopAtLevel=1</argLine>
              <environmentVariables>
                <!-- So that no command of the inner loop reaches a real cluster. -->
                <PATH>${project.basedir}/src/test/idle-slurm${path.separator}${env.PATH}</PATH>
              </environmentVariables>
              <systemPropertyVariables>
                <cycat.innerLoop>true</cycat.innerLoop>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
