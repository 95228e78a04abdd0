name: haru

x-haru: &haru
  build: .
  init: true
  env_file:
    - path: .env
      required: false
  environment: &servers
    HARU_REDIS_URL: redis://redis:6379
    HARU_DATABASE_URL: postgresql://haru:${POSTGRES_PASSWORD:-haru}@postgres:5432/haru
    HARU_QDRANT_URL: http://qdrant:6333
    HARU_METRICS_HOST: 0.0.0.0 # if HARU_METRICS_PORT is set; it is never published

x-logging: &logging
  driver: local # rotates

x-server: &server
  restart: unless-stopped
  logging: *logging

x-worker: &worker
  <<: [*haru, *server]
  stop_grace_period: 15s
  depends_on: &prepared
    redis: { condition: service_healthy }
    setup: { condition: service_completed_successfully }

x-probe: &probe
  interval: 15s
  timeout: 10s
  retries: 4
  start_period: 60s

x-server-probe: &server-probe
  <<: *probe
  interval: 3s # the workers wait for the first success

services:
  redis:
    <<: *server
    image: redis:8.2.2-alpine
    command: [redis-server, --appendonly, "yes", --appendfsync, "${HARU_REDIS_FSYNC:-always}"]
    ports: ["127.0.0.1:${REDIS_PORT:-6379}:6379"] # the public streams
    volumes: ["redis:/data"]
    healthcheck:
      <<: *server-probe
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]

  postgres:
    <<: *server
    image: postgres:18.0-alpine
    # Failed statements and their details quote customers' data, so they stay out of the log.
    command:
      - postgres
      - --max_connections=300
      - --log_error_verbosity=terse
      - --log_min_error_statement=panic
    environment:
      POSTGRES_USER: haru
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-haru}
    volumes: ["postgres:/var/lib/postgresql"]
    healthcheck:
      <<: *server-probe
      # Over TCP: the server that runs while the data is first made listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=haru]

  qdrant:
    <<: *server
    image: qdrant/qdrant:v1.19.0
    environment:
      QDRANT__TELEMETRY_DISABLED: "true"
    volumes: ["qdrant:/qdrant/storage"]
    healthcheck:
      <<: *server-probe
      test: [CMD, bash, -c, ": > /dev/tcp/127.0.0.1/6333"] # the image has no curl

  setup:
    <<: *haru
    command: [setup, --shop, /shop]
    volumes:
      - type: bind
        source: ${SHOP_DIR:-./services/haru_services/shops/demo}
        target: /shop
        read_only: true
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }

  # For commands that write or read files. It does not wait for `setup`, so that it can restore.
  files:
    <<: *haru
    profiles: [files]
    working_dir: /files
    volumes:
      - type: bind
        source: ${FILES_DIR:-./files}
        target: /files
        bind: { create_host_path: false } # Docker would make it root's
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }

  supervisor:
    <<: *worker
    command: [worker, supervisor]
    healthcheck:
      <<: *probe
      test: [CMD, haru, status, --worker, supervisor]

  order:
    <<: *worker
    command: [worker, order]
    healthcheck:
      <<: *probe
      test: [CMD, haru, status, --worker, order]

  policy:
    <<: *worker
    command: [worker, policy]
    depends_on:
      <<: *prepared
      qdrant: { condition: service_healthy }
    healthcheck:
      <<: *probe
      test: [CMD, haru, status, --worker, policy]

  action:
    <<: *worker
    command: [worker, action]
    healthcheck:
      <<: *probe
      test: [CMD, haru, status, --worker, action]

  connector: # idle until a platform is connected in the console
    <<: *worker
    command: [worker, connector]
    healthcheck:
      <<: *probe
      test: [CMD, haru, status, --worker, connector]

  gateway:
    <<: *worker
    command: [worker, gateway]
    environment:
      <<: *servers
      HARU_HTTP_HOST: 0.0.0.0
      HARU_HTTP_PORT: 8080
      HARU_PUBLIC_URL: ${HARU_PUBLIC_URL:-http://127.0.0.1:${HARU_HTTP_PORT:-8080}}
    ports: ["127.0.0.1:${HARU_HTTP_PORT:-8080}:8080"]
    healthcheck:
      <<: *probe
      test: [CMD, haru, status, --worker, gateway]

volumes:
  redis:
  postgres:
  qdrant:
