# A server, a worker and PostgreSQL. See docs/deploying.md.
x-rapport: &rapport
  build: .
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    RAPPORT_KEY: ${RAPPORT_KEY:?Set RAPPORT_KEY in .env}
    DATABASE_URL: postgres://rapport:${POSTGRES_PASSWORD}@database/rapport
  volumes:
    - ./workspace:/workspace
    - data:/workspace/.rapport
    - models:/models
  depends_on:
    database: { condition: service_healthy }

services:
  server:
    <<: *rapport
    ports: ["127.0.0.1:4100:4100"]
  worker:
    <<: *rapport
    command: [worker]
  database:
    image: pgvector/pgvector:pg17
    restart: unless-stopped
    environment:
      POSTGRES_USER: rapport
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -U, rapport]
      interval: 5s

volumes:
  data:
  models:
  postgres:
