FROM node:24-bookworm-slim AS node

FROM maven:3-eclipse-temurin-25 AS build
COPY --from=node /usr/local/bin/ /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/ /usr/local/lib/node_modules/
WORKDIR /src
COPY . .
RUN mvn -B -ntp -Dquick -Dteavm=full -Dmaven.test.skip -pl app -am package

FROM eclipse-temurin:25-jre
COPY --from=build /src/igroteka /src/LICENSE /src/app/target/igroteka.jar /opt/igroteka/
COPY --from=build /src/app/target/lib/ /opt/igroteka/lib/
# A checkout made on Windows may have lost the launcher's mode.
RUN chmod 755 /opt/igroteka/igroteka \
    && ln -s /opt/igroteka/igroteka /usr/local/bin/igroteka \
    && useradd --uid 10001 --no-create-home --home-dir /data igroteka \
    && install -d -o igroteka -m 700 /data
USER igroteka
WORKDIR /data
VOLUME /data
# Java's usual quarter of the memory suits a machine that it shares, and not a container.
ENV IGROTEKA_HOST=0.0.0.0 \
    IGROTEKA_DB=/data/igroteka.db \
    IGROTEKA_JAVA_OPTS=-XX:MaxRAMPercentage=50
EXPOSE 8080
ENTRYPOINT ["igroteka"]
CMD ["serve"]
