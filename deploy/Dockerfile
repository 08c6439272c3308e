FROM golang:1.26-alpine AS build
WORKDIR /src
ENV CGO_ENABLED=0 GOWORK=off
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN go build -trimpath -o /intenthub ./cmd/intenthub

FROM alpine:3.22
RUN install -d -o 65532 -g 65532 -m 700 /data
COPY --from=build /intenthub /usr/local/bin/intenthub
USER 65532:65532
ENV INTENTHUB_DATA_DIR=/data \
    INTENTHUB_LISTEN=:8080 \
    INTENTHUB_GRPC_LISTEN=:9090 \
    INTENTHUB_OPS_LISTEN=:9464
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=5s CMD ["wget", "-q", "-O", "/dev/null", "http://127.0.0.1:9464/readyz"]
ENTRYPOINT ["intenthub"]
CMD ["serve"]
