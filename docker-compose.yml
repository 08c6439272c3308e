# The demo market, with one container for each service. Only the gateway is published, and only
# on loopback. For anything but a trial, set both secrets and INTENTHUB_DEMO=false in .env.
# Any other setting in .env reaches every service.
name: intenthub

x-service: &service
  build:
    context: .
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  stop_grace_period: 20s
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}
  env_file:
    - {path: .env, required: false}
  environment:
    PUBLIC_ORIGIN: ${PUBLIC_ORIGIN:-}
    INTENTHUB_DEMO: ${INTENTHUB_DEMO:-true}
    INTENTHUB_CLUSTER_TOKEN: ${INTENTHUB_CLUSTER_TOKEN:-for-a-trial-on-one-machine}
    INTENTHUB_DATABASE_URL: postgres://intenthub:${POSTGRES_PASSWORD:-for-a-trial}@postgres:5432/intenthub
    INTENTHUB_REDIS_URL: redis://redis:6379
    INTENTHUB_INTENT_ADDR: intent:9090
    INTENTHUB_BROKER_ADDR: broker:9090
    INTENTHUB_LEDGER_ADDR: ledger:9090
    INTENTHUB_LIMITER_ADDR: limiter:9090
    INTENTHUB_SESSION_ADDR: session:9090
    INTENTHUB_DIRECTORY_ADDR: directory:9090
    INTENTHUB_DESK_ADDR: desk:9090
    INTENTHUB_WAITING_ADDR: waiting:9090

services:
  gateway:
    <<: *service
    command: [serve, gateway]
    ports: ["127.0.0.1:8080:8080"]
  intent:
    <<: *service
    command: [serve, intent]
  broker:
    <<: *service
    command: [serve, broker]
  ledger:
    <<: *service
    command: [serve, ledger]
  limiter:
    <<: *service
    command: [serve, limiter]
  session:
    <<: *service
    command: [serve, session]
  directory:
    <<: *service
    command: [serve, directory]
  desk:
    <<: *service
    command: [serve, desk]
  waiting:
    <<: *service
    command: [serve, waiting]

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: intenthub
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-for-a-trial}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=intenthub]
      interval: 2s
      retries: 30
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  postgres:
