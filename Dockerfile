# docker build -t parlor . && docker run -p 8080:8080 -v parlor:/data parlor
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --profile dist --locked --bin parlor

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 parlor && install -d -o parlor -m 700 /data
COPY --from=build /source/target/dist/parlor /usr/local/bin/
USER parlor
ENV PARLOR_DB=/data/parlor.db PARLOR_LISTEN=0.0.0.0:8080
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["parlor"]
CMD ["serve"]
