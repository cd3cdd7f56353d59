<configuration>
  <!-- Standard output belongs to results and protocols. -->
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <charset>UTF-8</charset>
      <pattern>%d{HH:mm:ss} %level %msg%n</pattern>
    </encoder>
  </appender>
  <logger name="org.igroteka" level="INFO"/>
  <!-- The server reports a lost database itself, in one line. -->
  <logger name="com.zaxxer.hikari" level="ERROR"/>
  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
