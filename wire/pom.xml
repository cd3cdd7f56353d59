<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.igroteka</groupId>
    <artifactId>igroteka-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>igroteka-wire</artifactId>
  <description>Writes TypeScript's types from the records that the Workers and the server exchange with the page.</description>

  <dependencies>
    <dependency>
      <groupId>org.igroteka</groupId>
      <artifactId>igroteka-browser</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.igroteka</groupId>
      <artifactId>igroteka-server</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.classgraph</groupId>
      <artifactId>classgraph</artifactId>
      <version>4.8.184</version>
    </dependency>
    <dependency>
      <groupId>org.igroteka</groupId>
      <artifactId>igroteka-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>typescript</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-XX:+UseSerialGC</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>org.igroteka.wire.WireTypes</argument>
                <argument>${project.build.directory}/typescript/wire.ts</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
