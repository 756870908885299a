# CardDemo's suite, on two workers:
#   PLAINPROOF_WORKER_TOKEN=$(openssl rand -hex 16) docker compose up --build --exit-code-from tests
x-worker: &worker
  build: .
  environment: &token
    PLAINPROOF_WORKER_TOKEN: ${PLAINPROOF_WORKER_TOKEN:?Choose a token for the workers}
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:8080/ping').then((reply) => process.exit(+!reply.ok))"]
    interval: 2s
    retries: 30

services:
  carddemo:
    build: .
    entrypoint: [tini, --, node, /app/carddemo/dist/main.js]
    command: [--host, 0.0.0.0, --port, "8020"]
    ports: ["127.0.0.1:8020:8020"]
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:8020').then((reply) => process.exit(+!reply.ok))"]
      interval: 2s
      retries: 30

  worker-1: *worker
  worker-2: *worker

  tests:
    build: .
    command:
      [run, /app/carddemo/carddemo.yaml, --url, "http://carddemo:8020", --runtime, worker, --parallel, "8", --frozen]
    environment:
      <<: *token
      PLAINPROOF_WORKER_URLS: http://worker-1:8080,http://worker-2:8080
      PLAINPROOF_SECRET_PASSWORD: PASSWORD
    volumes: ["results:/data"]
    depends_on:
      carddemo: { condition: service_healthy }
      worker-1: { condition: service_healthy }
      worker-2: { condition: service_healthy }

volumes:
  results:
